package io.starling.engine.event;

import io.starling.api.Component;
import io.starling.api.Context;
import io.starling.api.TimingBounds;
import io.starling.api.engine.Layer;
import io.starling.api.engine.Model;
import io.starling.engine.event.queue.Event;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A model of when nodes may act: {@code simulation.timing}. It stands between the queue and the
 * stations in both directions. A run without one pays a test for null at each of those places.
 */
abstract class Timing implements Component {
  final Spares<Waiting> waitings = new Spares<>(Waiting::new);
  private @Nullable Dispatcher dispatcher;

  /** Refuses protocols whose transports don't suit the model. */
  void check(List<Layer> layers) {}

  /** The run's protocols, and any of the model's own after them. */
  List<Layer> withOwnLayers(Model model) {
    return model.layers();
  }

  void attach(Dispatcher attached) {
    dispatcher = attached;
  }

  /** Takes an event that has fallen due, or one of the model's own ({@link Tag#TIMING}). */
  abstract void handle(Event event);

  abstract long stepTicks(int node);

  abstract TimingBounds bounds(Layer layer);

  /** The time as the node's protocols know it. */
  long timeAt(int node) {
    return timeline().clock.now();
  }

  /** As {@link Timeline#add}; true only if the event is now in the queue. */
  boolean add(long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    return timeline().push(time, key, nodes, tag, value, object);
  }

  /** Says when a letter that is being sent is due, if that is up to the model and not the route. */
  void stamp(Route route, Letter letter) {}

  /** One more of the node's timers runs, or one fewer. Those lost in a crash are not reported. */
  void countTimer(int node, int change) {}

  /** Has {@link #handle} called with an event of the model's own. */
  final void plan(long time, long key, int node, long value, Object object) {
    timeline().push(time, key, Tag.nodes(node, node), Tag.of(Tag.TIMING, 0), value, object);
  }

  /** Makes a waiting event the one in hand. */
  final void resume(Waiting waiting, Event event) {
    waiting.unload(event);
    waitings.keep(waiting);
  }

  final Station station(long tag) {
    return dispatcher().stations[Tag.station(tag)];
  }

  final Timeline timeline() {
    return dispatcher().timeline;
  }

  final Dispatcher dispatcher() {
    return Objects.requireNonNull(dispatcher);
  }

  /** The bounds of a protocol's transports, with those of the steps. */
  static TimingBounds bounds(Layer layer, long minStepTicks, long maxStepTicks) {
    long min = 0;
    long max = 0;
    for (Layer.Stage stage : layer.route()) {
      min = Timeline.after(min, stage.transport().minDelayTicks());
      max = Timeline.after(max, stage.transport().maxDelayTicks());
    }
    return new TimingBounds(minStepTicks, maxStepTicks, min, max);
  }

  /** The longest delay of any protocol. If there is none, the error is located at the model. */
  static long boundedDelay(List<Layer> layers, Context context) {
    long longest = 0;
    for (Layer layer : layers) {
      for (Layer.Stage stage : layer.route()) {
        if (stage.transport().maxDelayTicks() == Long.MAX_VALUE) {
          throw context.reject(
              "needs bounded delays, but " + stage.name() + " has no longest delay");
        }
      }
      longest = Math.max(longest, bounds(layer, 1, 1).maxDelayTicks());
    }
    return longest;
  }
}
