package peersim.edsim;

import io.starling.peersim.kernel.EventLoop;
import io.starling.peersim.kernel.Events;
import io.starling.peersim.kernel.Stage;
import peersim.config.Configuration;
import peersim.core.CommonState;
import peersim.core.Node;

/** The event engine. */
public class EDSimulator {
  public static final String PAR_ENDTIME = "simulation.endtime";

  private EDSimulator() {}

  public static boolean isConfigurationEventDriven() {
    return Configuration.contains(PAR_ENDTIME);
  }

  public static void nextExperiment() {
    long end = Configuration.getLong(PAR_ENDTIME);
    Events.open(end);
    CommonState.setEndTime(end);
    CommonState.setPhase(CommonState.PHASE_UNKNOWN);
    CommonState.setTime(0);
    Stage.run(EventLoop::run);
  }

  /** Queues an event for a node's protocol, unless it would come at or after the end. */
  public static void add(long delay, Object event, Node node, int pid) {
    Events.add(delay, event, node, pid);
  }
}
