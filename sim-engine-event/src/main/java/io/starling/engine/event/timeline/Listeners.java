package io.starling.engine.event.timeline;

import io.starling.api.Envelope;
import io.starling.api.EventListener;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.Tracer;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All who watch one timeline's messages and turns. Each is blamed for what it throws. */
public final class Listeners {
  /** What happens to a message. */
  public enum Passage {
    SEND,
    DUPLICATE,
    DELIVER,
    DROP
  }

  private String[] names = {};
  private EventListener[] all = {};
  private @Nullable Tracer tracer;
  private long serial;

  public void add(String name, EventListener listener) {
    tracer = listener instanceof Tracer added ? added : tracer;
    names = Arrays.copyOf(names, all.length + 1);
    names[all.length] = name;
    all = Arrays.copyOf(all, all.length + 1);
    all[all.length - 1] = listener;
  }

  public boolean isEmpty() {
    return all.length == 0;
  }

  public boolean areDivisible() {
    for (EventListener listener : all) {
      if (!(listener instanceof EventListener.Divisible)) {
        return false;
      }
    }
    return true;
  }

  /** Gets a counterpart of each of the first timeline's listeners, unless it has one. */
  public void match(Listeners first) {
    for (int index = all.length; index < first.all.length; index++) {
      add(first.names[index], ((EventListener.Divisible) first.all[index]).another());
    }
  }

  public void tell(Passage passage, Envelope message, long time) {
    if (all.length > 0) {
      tellAll(passage, message, time);
    }
  }

  private void tellAll(Passage passage, Envelope message, long time) {
    for (int index = 0; index < all.length; index++) {
      try {
        if (passage == Passage.SEND) {
          all[index].onSend(message, time);
        } else if (passage == Passage.DELIVER) {
          all[index].onDeliver(message, time);
        } else if (passage == Passage.DROP) {
          all[index].onDrop(message, time);
        } else {
          all[index].onDuplicate(message, time);
        }
      } catch (RuntimeException | AssertionError | LinkageError e) {
        int node = passage == Passage.SEND ? message.sender() : message.receiver();
        throw ComponentFailure.of(names[index], node, e);
      }
    }
  }

  public void afterTurn(int node, long time) {
    for (int index = 0; index < all.length; index++) {
      try {
        all[index].afterTurn(node, time);
      } catch (RuntimeException | AssertionError | LinkageError e) {
        throw ComponentFailure.of(names[index], node, e);
      }
    }
  }

  public boolean isTraced() {
    return tracer != null;
  }

  public Object inTransit(Object body) {
    return tracer == null ? body : tracer.inTransit(body);
  }

  public long nextSerial() {
    return isTraced() ? ++serial : 0;
  }

  public void onTurn(String protocol, int node, Tracer.Cause cause, Object subject, long time) {
    if (tracer != null) {
      tracer.onTurn(protocol, node, cause, subject, time);
    }
  }

  public void onArrival(long arrived) {
    if (tracer != null) {
      tracer.onArrival(arrived);
    }
  }

  public void onTimerStart(Object body, long delayTicks) {
    if (tracer != null) {
      tracer.onTimerStart(body, delayTicks);
    }
  }

  void onTimerStop(Object body) {
    if (tracer != null) {
      tracer.onTimerStop(body);
    }
  }

  public void onNote(Supplier<String> text) {
    if (tracer != null) {
      tracer.onNote(text);
    }
  }
}
