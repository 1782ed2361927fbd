package io.starling.observers.graphs;

/** Strikes the loops and repeats from one vertex's links. Each thread needs its own. */
final class Repeats {
  /** A bit a vertex stays in the cache, where a stamp a vertex would not. */
  private final long[] seen;

  Repeats(int vertexCount) {
    seen = new long[(vertexCount >> 6) + 1];
  }

  /** Moves the links that stay down to {@code start}, and returns where they end. */
  int strike(int vertex, int[] targets, int from, int to, int start) {
    int kept = start;
    for (int link = from; link < to; link++) {
      int target = targets[link];
      if (target != vertex && (seen[target >> 6] & (1L << target)) == 0) {
        seen[target >> 6] |= 1L << target;
        targets[kept++] = target;
      }
    }
    for (int link = start; link < kept; link++) {
      seen[targets[link] >> 6] = 0;
    }
    return kept;
  }
}
