package io.starling.membership;

import java.util.Arrays;

/**
 * The places of a {@link Shape}, from 0 to {@code size - 1}, and the distances between them. A
 * node's place is its number, modulo the size. A torus has {@code height} rows of {@code width}.
 */
record Space(Shape shape, int size, int width, int height) {
  int place(int node) {
    return node < size ? node : node % size;
  }

  /** What {@link #distance} takes: a place, or on a torus its row above its column. */
  long position(int node) {
    int place = place(node);
    if (shape != Shape.TORUS) {
      return place;
    }
    int row = place / width;
    return (long) row << Integer.SIZE | (place - row * width);
  }

  int distance(long a, long b) {
    if (shape == Shape.TORUS) {
      return onTorus(a, b);
    }
    if (shape == Shape.TREE) {
      return throughAncestor((int) a, (int) b);
    }
    return shape == Shape.RING ? around((int) a, (int) b, size) : Math.abs((int) (a - b));
  }

  private int onTorus(long a, long b) {
    return around((int) a, (int) b, width)
        + around((int) (a >>> Integer.SIZE), (int) (b >>> Integer.SIZE), height);
  }

  private static int around(int a, int b, int length) {
    return Math.min(Math.abs(a - b), length - Math.abs(a - b));
  }

  /** Counted from 1, a place's bits spell its path from the root. */
  private static int throughAncestor(int a, int b) {
    int shallow = Math.min(a, b) + 1;
    int deep = Math.max(a, b) + 1;
    int levels = Integer.numberOfLeadingZeros(shallow) - Integer.numberOfLeadingZeros(deep);
    return levels + 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(shallow ^ (deep >>> levels)));
  }

  /** The places at distance 1. */
  int[] adjacent(int place) {
    int rowStart = place - place % width;
    int[] near =
        switch (shape) {
          case RING -> new int[] {Math.floorMod(place - 1, size), (place + 1) % size};
          case LINE -> new int[] {place - 1, place + 1};
          case TREE -> new int[] {(place - 1) / 2, 2 * place + 1, 2 * place + 2};
          case TORUS ->
              new int[] {
                rowStart + (place + 1) % width,
                rowStart + Math.floorMod(place - 1, width),
                (place + width) % size,
                Math.floorMod(place - width, size)
              };
        };
    Arrays.sort(near);
    int count = 0;
    for (int other : near) {
      if (other >= 0
          && other < size
          && other != place
          && (count == 0 || other != near[count - 1])) {
        near[count++] = other;
      }
    }
    return Arrays.copyOf(near, count);
  }
}
