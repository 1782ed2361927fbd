package io.starling.engine.event.routing;

import io.starling.api.EventProtocol;
import io.starling.api.Scheduler;
import io.starling.api.TimingBounds;
import io.starling.api.Transport;
import io.starling.api.engine.Layer;
import io.starling.engine.event.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/** What follows from the declarations of a protocol's transports. */
public final class Stages {
  private Stages() {}

  /**
   * The stages as a message meets them. A cut is on the wire, so it comes after every queue at the
   * sender, wherever it was written. An exchange takes no time, and waits in no queue.
   */
  static List<Layer.Stage> inOrderOfPassing(Layer layer) {
    List<Layer.Stage> stages = new ArrayList<>();
    List<Layer.Stage> unplaced = new ArrayList<>();
    for (Layer.Stage stage : withDelaysBeforeStreams(layer.route())) {
      if (!(stage.transport() instanceof Transport.Queueing)) {
        unplaced.add(stage);
      } else if (!ExchangeRoute.isFor(layer)) {
        unplaced.stream().filter(outer -> !cuts(outer)).forEach(stages::add);
        unplaced.removeIf(outer -> !cuts(outer));
        stages.add(stage);
      }
    }
    stages.addAll(unplaced);
    return stages;
  }

  /** A stream is to know a message's latency, so the stages that add that go before it. */
  private static List<Layer.Stage> withDelaysBeforeStreams(List<Layer.Stage> route) {
    List<Layer.Stage> stages = new ArrayList<>();
    List<Layer.Stage> fromStream = new ArrayList<>();
    for (Layer.Stage stage : route) {
      Transport transport = stage.transport();
      boolean delays =
          transport.maxDelayTicks() > 0
              && !cuts(stage)
              && !(transport instanceof Transport.Queueing);
      boolean staysBehind =
          transport instanceof Transport.Streaming || !(fromStream.isEmpty() || delays);
      (staysBehind ? fromStream : stages).add(stage);
    }
    stages.addAll(fromStream);
    return stages;
  }

  private static boolean cuts(Layer.Stage stage) {
    return stage.transport() instanceof Transport.Cutting;
  }

  /**
   * Whether it makes no difference when a queue gives a protocol's messages to the later stages.
   * One with a memory gets them in the same order only if no protocol reaches it past the queue.
   */
  static boolean arePredictableAfter(Layer.Stage queue, Layer layer, List<Layer> all) {
    if (!(queue.transport() instanceof Transport.Queueing)) {
      return false;
    }
    for (Transport later : after(queue.transport(), layer)) {
      if (!(later instanceof Transport.Predictable predictable)) {
        return false;
      }
      for (Layer other : all) {
        if (predictable.hasMemory()
            && passes(other, later)
            && !after(queue.transport(), other).contains(later)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean passes(Layer layer, Transport transport) {
    for (Layer.Stage stage : layer.route()) {
      if (stage.transport().equals(transport)) {
        return true;
      }
    }
    return false;
  }

  /** The stages that get a message from a queue: the inner ones, and all that keep its order. */
  private static List<Transport> after(Transport queue, Layer layer) {
    List<Transport> later = new ArrayList<>();
    boolean isPast = false;
    for (Layer.Stage stage : inOrderOfPassing(layer)) {
      if (isPast || stage.transport() instanceof Transport.Ordering) {
        later.add(stage.transport());
      }
      isPast |= stage.transport().equals(queue);
    }
    return isPast ? later : List.of();
  }

  /** The bounds of a protocol's delays, with those of the steps. */
  public static TimingBounds bounds(Layer layer, long minStepTicks, long maxStepTicks) {
    long min = 0;
    long max = 0;
    for (Layer.Stage stage : layer.route()) {
      min = Timeline.after(min, stage.transport().minDelayTicks());
      max = Timeline.after(max, stage.transport().maxDelayTicks());
    }
    return new TimingBounds(minStepTicks, maxStepTicks, min, max);
  }

  /** No message of any protocol takes less. */
  public static long smallestDelay(List<Layer> layers) {
    long smallest = Scheduler.NEVER;
    for (Layer layer : layers) {
      if (layer.protocol() instanceof EventProtocol) {
        smallest = Math.min(smallest, bounds(layer, 1, 1).minDelayTicks());
      }
    }
    return smallest;
  }
}
