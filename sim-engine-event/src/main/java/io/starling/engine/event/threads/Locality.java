package io.starling.engine.event.threads;

import io.starling.api.EventProtocol;
import io.starling.api.PairwiseProtocol;
import io.starling.api.Scheduler;
import io.starling.api.engine.Layer;
import io.starling.engine.event.routing.Stages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a simulation's declarations say about running its nodes side by side. */
public final class Locality {
  private Locality() {}

  /** Why events must be handled on one thread, or null. */
  public static @Nullable String obstacle(List<Layer> layers) {
    String undeclared = undeclared(layers);
    return undeclared == null && Stages.smallestDelay(layers) == 0
        ? "a message may take no time"
        : undeclared;
  }

  /** What may reach beyond the node whose turn it is, or null. */
  public static @Nullable String undeclared(List<Layer> layers) {
    for (Layer layer : layers) {
      String name = "protocols." + layer.name();
      Scheduler scheduler = layer.scheduler();
      if (layer.protocol() instanceof PairwiseProtocol) {
        return name + " exchanges with its peer directly, not by messages";
      }
      boolean acts = scheduler != null || layer.protocol() instanceof EventProtocol;
      if (acts && !layer.protocol().isNodeLocal()) {
        return name + " does not say isNodeLocal()";
      }
      if (scheduler != null && !scheduler.isNodeLocal()) {
        return name + ".schedule does not say isNodeLocal()";
      }
      for (Layer.Stage stage : layer.route()) {
        if (!stage.transport().isNodeLocal()) {
          return stage.name() + " does not say isNodeLocal()";
        }
      }
    }
    return null;
  }
}
