package io.starling.peersim.kernel;

import io.starling.peersim.format.Parameters;
import java.util.List;
import peersim.cdsim.CDState;
import peersim.cdsim.FullNextCycle;
import peersim.config.Configuration;

/** PeerSim's order of controls in a cycle. */
public final class Cycles {
  private Cycles() {}

  /** Runs a cycle-driven experiment on a network that has been built. */
  public static void run(long cycles) {
    Controls.initialize();
    List<Controls.Scheduled> controls = Controls.make(true);
    if (!Configuration.contains("simulation.nodefaultcycle")) {
      controls.add(
          new Controls.Scheduled(
              "the cycle",
              new FullNextCycle(Parameters.NOWHERE),
              new peersim.core.Scheduler(Parameters.NOWHERE)));
    }
    if (Controls.isOnlyChecking()) {
      return;
    }
    Controls.Scheduled stopper = null;
    for (int cycle = 0; cycle < cycles && stopper == null && !Time.isHalted(); cycle++) {
      CDState.setCycle(cycle);
      for (Controls.Scheduled control : controls) {
        if (control.schedule().active(cycle) && control.control().execute()) {
          stopper = control;
          break;
        }
      }
    }
    Controls.finish(controls, stopper);
  }
}
