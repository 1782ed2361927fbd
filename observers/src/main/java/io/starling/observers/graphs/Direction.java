package io.starling.observers.graphs;

import io.starling.api.Param;
import java.util.Arrays;

/** Which of a node's links make its degree. */
enum Direction {
  OUT,
  IN,
  EITHER;

  static final Param<Direction> PARAM =
      Param.choice(
              "direction",
              Direction.class,
              "Count the nodes it links to, that link to it, or either")
          .orElse(OUT);

  /** How many vertices have each degree, from 0 to the greatest; empty with no vertices. */
  int[] histogram(Overlay overlay) {
    int[] degrees =
        switch (this) {
          case OUT -> overlay.outDegrees();
          case IN -> overlay.snapshot().inDegrees();
          case EITHER -> overlay.snapshot().undirected().outDegrees();
        };
    int[] counts = new int[0];
    int max = -1;
    for (int degree : degrees) {
      if (degree > max) {
        max = degree;
        counts = max < counts.length ? counts : Arrays.copyOf(counts, max + max / 2 + 1);
      }
      counts[degree]++;
    }
    return Arrays.copyOf(counts, max + 1);
  }
}
