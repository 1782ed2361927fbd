package io.starling.membership;

import io.starling.api.Rng;
import java.util.Arrays;

/** The different nodes that two T-Man peers know of, and the room to rank them. One per thread. */
final class Pool {
  /** Up to this many candidates, counting the closer ones beats sorting: it needs no branch. */
  private static final int FEW = 96;

  final int[] nodes;
  int size;

  private final int[] seen;
  private final long[] keys;
  private final long[] ranked;
  private int candidates;

  Pool(int capacity) {
    nodes = new int[capacity];
    seen = new int[4 * Integer.highestOneBit(capacity) * (capacity < FEW ? 2 : 1)];
    keys = new long[capacity];
    ranked = new long[capacity];
  }

  void clear() {
    Arrays.fill(seen, 0);
    size = 0;
  }

  void add(int node) {
    int mask = seen.length - 1;
    int slot = ((node * 0x9e3779b9) >>> 12) & mask;
    while (seen[slot] != 0 && seen[slot] != node + 1) {
      slot = (slot + 1) & mask;
    }
    if (seen[slot] == 0) {
      seen[slot] = node + 1;
      nodes[size++] = node;
    }
  }

  void shuffle(Rng random) {
    for (int i = size - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      int node = nodes[i];
      nodes[i] = nodes[other];
      nodes[other] = node;
    }
  }

  /** Enters the node at {@code index} for the next {@link #takeClosest}, if it is near enough. */
  void offer(int index, int distance, int limit) {
    keys[candidates] = (long) distance << 32 | index;
    candidates += distance <= limit ? 1 : 0;
  }

  /** Writes the closest nodes offered, ties in the pool's order, and returns how many. */
  int takeClosest(int most, long[] into, int offset) {
    int count = candidates;
    candidates = 0;
    if (count > FEW) {
      System.arraycopy(keys, 0, ranked, 0, count);
      Arrays.sort(ranked, 0, count);
    } else {
      for (int i = 0; i < count; i++) {
        ranked[countBelow(keys[i], count)] = keys[i];
      }
    }
    for (int i = 0; i < Math.min(count, most); i++) {
      into[offset + i] = nodes[(int) ranked[i]];
    }
    return Math.min(count, most);
  }

  private int countBelow(long key, int count) {
    long below = 0;
    for (int i = 0; i < count; i++) {
      below += (keys[i] - key) >>> 63;
    }
    return (int) below;
  }
}
