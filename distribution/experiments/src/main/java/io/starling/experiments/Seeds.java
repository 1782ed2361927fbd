package io.starling.experiments;

import io.starling.api.engine.KeyedRng;

/** The seeds of an experiment's repeats. */
public final class Seeds {
  private Seeds() {}

  /**
   * Repeat 0 has the base seed, and so is the plain run. The others are hashed, so that near base
   * seeds share no runs, and cut to 48 bits, which a spreadsheet or R still holds exactly.
   */
  public static long of(long baseSeed, int repeat) {
    return repeat == 0
        ? baseSeed
        : KeyedRng.derive(KeyedRng.derive(baseSeed, "repeat"), repeat) >>> 16;
  }

  public static String override(long seed) {
    return "simulation.seed=" + seed;
  }
}
