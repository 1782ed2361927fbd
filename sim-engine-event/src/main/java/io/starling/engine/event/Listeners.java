package io.starling.engine.event;

import io.starling.api.Envelope;
import io.starling.api.EventListener;
import io.starling.api.engine.Tracer;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All who watch a run's messages and turns. */
final class Listeners implements EventListener {
  private EventListener[] all = new EventListener[0];
  private @Nullable Tracer tracer;
  private long serial;

  void add(EventListener listener) {
    tracer = listener instanceof Tracer added ? added : tracer;
    all = Arrays.copyOf(all, all.length + 1);
    all[all.length - 1] = listener;
  }

  boolean isEmpty() {
    return all.length == 0;
  }

  boolean areDivisible() {
    for (EventListener listener : all) {
      if (!(listener instanceof Divisible)) {
        return false;
      }
    }
    return true;
  }

  /** Gets a counterpart of each of the first partition's listeners, unless it has one. */
  void match(Listeners first) {
    while (all.length < first.all.length) {
      add(((Divisible) first.all[all.length]).another());
    }
  }

  @Override
  public void onSend(Envelope message, long time) {
    for (EventListener listener : all) {
      listener.onSend(message, time);
    }
  }

  @Override
  public void onDeliver(Envelope message, long time) {
    for (EventListener listener : all) {
      listener.onDeliver(message, time);
    }
  }

  @Override
  public void onDrop(Envelope message, long time) {
    for (EventListener listener : all) {
      listener.onDrop(message, time);
    }
  }

  @Override
  public void afterTurn(int node, long time) {
    for (EventListener listener : all) {
      listener.afterTurn(node, time);
    }
  }

  boolean isTraced() {
    return tracer != null;
  }

  long nextSerial() {
    return isTraced() ? ++serial : 0;
  }

  void onTurn(String protocol, int node, Tracer.Cause cause, Object subject, long time) {
    if (tracer != null) {
      tracer.onTurn(protocol, node, cause, subject, time);
    }
  }

  void onArrival(long arrived) {
    if (tracer != null) {
      tracer.onArrival(arrived);
    }
  }

  void onTimerStart(Object body, long delayTicks) {
    if (tracer != null) {
      tracer.onTimerStart(body, delayTicks);
    }
  }

  void onTimerStop(Object body) {
    if (tracer != null) {
      tracer.onTimerStop(body);
    }
  }

  void onNote(Supplier<String> text) {
    if (tracer != null) {
      tracer.onNote(text);
    }
  }
}
