package io.starling.engine.event.timeline;

import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.Named;
import io.starling.api.engine.Tracer;
import io.starling.api.measure.MeterListener;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All who hear what one protocol reports. */
public final class Audience {
  private final String[] names;
  private final MeterListener[] listeners;

  public Audience(List<Named<MeterListener>> observers, @Nullable Tracer tracer) {
    List<Named<MeterListener>> all = new ArrayList<>(observers);
    if (tracer != null) {
      all.add(0, new Named<>("the trace", tracer));
    }
    names = new String[all.size()];
    listeners = new MeterListener[all.size()];
    for (int index = 0; index < names.length; index++) {
      names[index] = all.get(index).name();
      listeners[index] = all.get(index).value();
    }
  }

  boolean isEmpty() {
    return listeners.length == 0;
  }

  /** A sieve for each listener, for one thread. */
  MeterListener.Sieve[] sieves() {
    MeterListener.Sieve[] sieves = new MeterListener.Sieve[listeners.length];
    for (int index = 0; index < sieves.length; index++) {
      sieves[index] =
          listeners[index] instanceof MeterListener.Sifting sifting
              ? sifting.sieve()
              : (operation, node, time) -> false;
    }
    return sieves;
  }

  void tell(Fact fact, Object subject, long number, int node, long time) {
    for (int index = 0; index < listeners.length; index++) {
      tellOne(index, fact, subject, number, node, time);
    }
  }

  void tellOne(int index, Fact fact, Object subject, long number, int node, long time) {
    try {
      fact.tell(listeners[index], subject, number, node, time);
    } catch (RuntimeException | AssertionError e) {
      throw ComponentFailure.of(names[index], node, e);
    }
  }
}
