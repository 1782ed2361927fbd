package io.starling.engine.event;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.engine.event.queue.Event;
import org.jspecify.annotations.Nullable;

/** Equal pulses and no idle time. Transports may lose or copy a message, but can't delay it. */
final class Synchronous extends Pulsed {
  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "synchronous",
          "Equal pulses: what is sent in one is handled in the next",
          Synchronous.class,
          Synchronous::new,
          PULSE);
    }
  }

  private Synchronous(Context context) {
    super(context);
  }

  @Override
  boolean add(long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    if (object instanceof Parcel parcel && parcel.isStamped()) {
      return super.add(parcel.dueTime, parcel.dueKey, nodes, tag, value, object);
    }
    long wait = Math.floorMod(-time, pulseTicks);
    return super.add(Timeline.after(time, wait), key, nodes, tag, value, object);
  }

  @Override
  void handle(Event event) {
    station(event.tag).handle(event);
  }
}
