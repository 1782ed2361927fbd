package io.starling.api.measure;

import org.jspecify.annotations.Nullable;

/**
 * Hears what one protocol's nodes report, and what any node reports of that protocol's operations.
 * See {@link io.starling.api.Context#observe}.
 *
 * <p>Calls come one at a time, in the order of a run on one thread, and before the next control
 * runs. On several threads they come a little after the turns that made them. So a listener may ask
 * who is up, which only controls change, but should read columns in a control. It changes nothing,
 * and may throw an {@link io.starling.api.InvariantViolation} or call {@link
 * io.starling.api.Run#requestStop}. To keep something for each broadcast, use a {@link
 * java.util.WeakHashMap}.
 */
public interface MeterListener {
  default void onBegin(Operation operation) {}

  default void onRelay(Operation operation, int copies, int node, long time) {}

  default void onReach(Operation operation, int node, long time) {}

  default void onEnd(
      Operation operation,
      Operation.Outcome outcome,
      @Nullable Object result,
      int node,
      long time) {}

  default void onCount(Measure.Counter counter, long amount, int node, long time) {}

  default void onSample(Measure.Sampler sampler, double value, int node, long time) {}

  /**
   * A listener that has each thread count the repeats among its reports of {@link Meter#reach}. In
   * a flood those are nine reports in ten, which then need not be put in order.
   */
  interface Sifting extends MeterListener {
    /** Makes a sieve for one more thread. */
    Sieve sieve();
  }

  /** Called during turns. The listener is not, so the sieve may read what that has heard so far. */
  interface Sieve {
    /** Whether it has dealt with the report, so that {@link #onReach} is not to get it. */
    boolean takes(Operation operation, int node, long time);
  }
}
