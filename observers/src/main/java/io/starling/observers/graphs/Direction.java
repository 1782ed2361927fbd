package io.starling.observers.graphs;

import io.starling.api.Param;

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
  long[] histogram(Overlay overlay) {
    return switch (this) {
      case OUT -> overlay.outDegrees().counts();
      case IN -> Tally.of(overlay.snapshot().inDegrees()).counts();
      case EITHER -> Tally.of(overlay.snapshot().undirected().outDegrees()).counts();
    };
  }
}
