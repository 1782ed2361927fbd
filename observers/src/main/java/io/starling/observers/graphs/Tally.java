package io.starling.observers.graphs;

import java.util.Arrays;

/** How often each degree occurs. */
final class Tally {
  private int[] counts = new int[0];
  private int max = -1;

  static Tally of(int[] degrees) {
    Tally tally = new Tally();
    for (int degree : degrees) {
      tally.add(degree, 1);
    }
    return tally;
  }

  void add(int degree, int times) {
    if (degree > max) {
      max = degree;
      counts = max < counts.length ? counts : Arrays.copyOf(counts, max + max / 2 + 1);
    }
    counts[degree] += times;
  }

  void addAll(Tally other) {
    for (int degree = other.max; degree >= 0; degree--) {
      add(degree, other.counts[degree]);
    }
  }

  /** From degree 0 to the greatest. */
  int[] counts() {
    return Arrays.copyOf(counts, max + 1);
  }
}
