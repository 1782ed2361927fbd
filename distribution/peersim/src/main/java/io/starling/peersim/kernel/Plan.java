package io.starling.peersim.kernel;

import example.aggregation.AverageFunction;
import example.edaggregation.AverageED;
import example.loadbalance.AvgBalance;
import example.loadbalance.BasicBalance;
import example.newscast.SimpleNewscast;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import peersim.cdsim.CDProtocol;
import peersim.config.Configuration;
import peersim.config.FastConfig;
import peersim.core.GeneralNode;
import peersim.core.IdleProtocol;
import peersim.core.Node;
import peersim.transport.E2ETransport;
import peersim.transport.UniformRandomTransport;
import peersim.vector.SingleValueHolder;

/** Whether a native protocol can stand behind a configured one, and which. */
final class Plan {
  private static final Set<String> SHARED =
      Set.of(
          "peersim.core.OracleIdleProtocol",
          "peersim.cdsim.DaemonProtocol",
          "peersim.transport.UniformRandomTransport",
          "peersim.transport.UnreliableTransport");

  final int pid;
  final String name;
  final Class<?> type;

  /** The transports that carry a native protocol's messages; none unless they are all native. */
  List<Plan> route = List.of();

  /** The inside of the native protocol's HOCON block; empty if there is none. */
  private String settings = "";

  private Plan(int pid, String name) {
    this.pid = pid;
    this.name = name;
    type = Session.classOf(name);
  }

  static boolean hasPlainNodes() {
    return Configuration.getClass("network.node", GeneralNode.class) == GeneralNode.class
        && !ClassIndex.isReplaced(GeneralNode.class);
  }

  /** Decides, from the configuration alone, which protocols are native. */
  static Plan[] all() {
    String[] names = Configuration.getNames(Node.PAR_PROT);
    Plan[] plans = new Plan[names.length];
    Arrays.setAll(plans, pid -> new Plan(pid, names[pid]));
    // Overlays and routers first, as the others are native only on top of native ones.
    for (Plan plan : plans) {
      plan.settings = plan.isOnlyRouter(plans) ? "type = peersim-routers" : plan.overlaySettings();
    }
    for (Plan plan : plans) {
      if (!plan.isNative() && plan.mayBeView()) {
        plan.settings = plan.valueSettings(plans);
      }
    }
    return plans;
  }

  boolean mayBeView() {
    return hasPlainNodes() && ClassIndex.isSealedStock(type);
  }

  /** Several would share the last one's routers. */
  private boolean isOnlyRouter(Plan[] plans) {
    return type == E2ETransport.class
        && mayBeView()
        && Stream.of(plans).filter(plan -> E2ETransport.class.isAssignableFrom(plan.type)).count()
            == 1;
  }

  private String overlaySettings() {
    if (SimpleNewscast.class.isAssignableFrom(type) && View.class.isAssignableFrom(type)) {
      return "type = newscast, schedule.step = 1, cache = " + Stock.atLeast(1, name + ".cache");
    }
    return type == IdleProtocol.class && mayBeView() ? "type = static-links" : "";
  }

  private String valueSettings(Plan[] plans) {
    if (type == SingleValueHolder.class) {
      return "type = peersim-value";
    }
    if (!SingleValueHolder.class.isAssignableFrom(type)
        || !FastConfig.hasLinkable(pid)
        || !plans[FastConfig.getLinkable(pid)].isStockOverlay()) {
      return "";
    }
    String common = ", schedule.step = 1, linkable = p" + FastConfig.getLinkable(pid);
    if (type == AverageFunction.class) {
      return "type = averaging" + common;
    }
    if (type == AverageED.class) {
      route = route(plans);
      return Events.hasOwnQueue() && !route.isEmpty() ? "type = message-averaging" + common : "";
    }
    int limit =
        BasicBalance.class.isAssignableFrom(type) ? Configuration.getInt(name + ".quota", 1) : 0;
    return limit <= 0
        ? ""
        : "type = "
            + (type == AvgBalance.class ? "average" : "basic")
            + "-balancing, quota = "
            + limit
            + common;
  }

  private boolean isStockOverlay() {
    return isNative() && (type == IdleProtocol.class || type == SimpleNewscast.class);
  }

  private List<Plan> route(Plan[] plans) {
    List<Plan> stages = new ArrayList<>();
    for (Plan stage = this; FastConfig.hasTransport(stage.pid) && stages.size() < plans.length; ) {
      stage = plans[FastConfig.getTransport(stage.pid)];
      stages.add(stage);
      if (stage.type == E2ETransport.class
          ? stage.isNative()
          : stage.type == UniformRandomTransport.class && stage.isShared()) {
        return stages;
      }
      if (!stage.isShared()) {
        break;
      }
    }
    return List.of();
  }

  String declaration() {
    return isNative() ? "protocols.p" + pid + " { " + settings + " }\n" : "";
  }

  boolean isNative() {
    return !settings.isEmpty();
  }

  private boolean isShared() {
    return SHARED.contains(type.getName()) && !ClassIndex.isReplaced(type);
  }

  /** Whether each node needs an object of its own from the start. */
  boolean needsObjects() {
    return !isShared() && !(isNative() && mayBeView());
  }

  /** False if no node's protocol can be cycle-driven. */
  boolean mayTakeTurns() {
    return needsObjects() || isCycleDriven();
  }

  boolean isCycleDriven() {
    return CDProtocol.class.isAssignableFrom(type);
  }
}
