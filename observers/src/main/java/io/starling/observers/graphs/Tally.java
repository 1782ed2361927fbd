package io.starling.observers.graphs;

import java.util.Arrays;

/** How often each degree, or distance, occurs. */
final class Tally {
  private long[] counts = new long[0];
  private int max = -1;

  static Tally of(int[] degrees) {
    Tally tally = new Tally();
    for (int degree : degrees) {
      tally.add(degree, 1);
    }
    return tally;
  }

  void add(int value, long times) {
    if (value > max) {
      max = value;
      counts = max < counts.length ? counts : Arrays.copyOf(counts, max + max / 2 + 1);
    }
    counts[value] += times;
  }

  static Tally sum(Tally[] parts) {
    Tally all = new Tally();
    for (Tally part : parts) {
      for (int value = part.max; value >= 0; value--) {
        all.add(value, part.counts[value]);
      }
    }
    return all;
  }

  /** From 0 to the greatest. */
  long[] counts() {
    return Arrays.copyOf(counts, max + 1);
  }
}
