package io.starling.adversaries.nemesis;

import io.starling.api.Rng;
import java.util.List;

/**
 * The character of one storm. It has few tactics, since a protocol that can do nothing at all can
 * do nothing wrong.
 *
 * @param paceTicks the mean time between a tactic's faults
 */
record Mix(long paceTicks, List<Tactic> tactics) {
  /**
   * The protocol's timeouts are not known. They are longer than a few messages take, and much
   * shorter than the run, so the pace is drawn between those. Quick ones, which fit more faults in,
   * are likelier.
   */
  static Mix draw(Tuning tuning, Watch watch, long runTicks, Rng random) {
    long delayTicks = watch.delayTicks();
    double longest = Math.max(runTicks / 16.0, Math.min(runTicks / 4.0, 32.0 * delayTicks));
    double shortest = Math.min(6.0 * delayTicks, longest);
    double place = tuning.isSteady ? 0.5 : Math.min(random.nextDouble(), 2 * random.nextDouble());
    long pace = tuning.pace.orElse(Math.max(1, Math.round(between(shortest, longest, place))));
    if (tuning.isSteady) {
      return new Mix(pace, List.of(Tactic.steady(tuning)));
    }
    Tactic first =
        random.chance(0.1) ? Tactic.scatter(tuning, random) : Tactic.topple(tuning, watch, random);
    return new Mix(
        pace,
        random.nextBoolean()
            ? List.of(first)
            : List.of(first, Tactic.ambush(tuning, watch, random)));
  }

  /** On a logarithmic scale, from {@code low} at 0 to {@code high} at 1. */
  static double between(double low, double high, double place) {
    return low * StrictMath.pow(high / low, place);
  }
}
