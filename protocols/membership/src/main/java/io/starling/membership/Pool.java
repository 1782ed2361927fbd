package io.starling.membership;

import java.util.Arrays;

/** The different nodes that two T-Man peers know of, and the room to rank them. One per thread. */
final class Pool {
  /** Up to this many candidates, dealing them into buckets beats the library's sort. */
  private static final int FEW = 96;

  private static final int BUCKETS = 64;

  /** A key is a distance, above random bits that settle ties, above an index into the pool. */
  private static final int INDEX_BITS = 19;

  private final Space space;
  private final int[] nodes;
  private final int[] ages;
  private final long[] positions;

  /** A hash table of indexes into the pool, plus one. */
  private final int[] slots;

  private final long[] keys;
  private final long[] ranked;
  private final int[] bucketEnds = new int[BUCKETS + 1];
  private int size;
  private long centre;
  private long reach;

  Pool(int capacity, Space space) {
    this.space = space;
    nodes = new int[capacity];
    ages = new int[capacity];
    positions = new long[capacity];
    slots = new int[Integer.highestOneBit(capacity) * (capacity < FEW ? 8 : 4)];
    keys = new long[capacity];
    ranked = new long[capacity];
  }

  /** Empties it. It will then take only samples within {@code radius} of a node. */
  void clear(int node, long radius) {
    Arrays.fill(slots, 0);
    size = 0;
    centre = space.position(node);
    reach = radius;
  }

  /** Adds a random sample as new, unless it is too far away to matter, as nearly all are. */
  void offer(int sample) {
    if (space.distance(centre, space.position(sample)) <= reach) {
      add(sample, 0);
    }
  }

  /** Adds a node, or keeps the lower of its two ages. */
  void add(int node, int age) {
    int mask = slots.length - 1;
    int slot = ((node * 0x9e3779b9) >>> 12) & mask;
    for (int index; (index = slots[slot] - 1) >= 0; slot = (slot + 1) & mask) {
      if (nodes[index] == node) {
        ages[index] = Math.min(ages[index], age);
        return;
      }
    }
    nodes[size] = node;
    ages[size] = age;
    positions[size] = space.position(node);
    slots[slot] = ++size;
  }

  /**
   * Fills a node's view with the {@code most} others that are closest to it, in order. It must have
   * been added to the pool, with its view, and {@code limit} is that view's {@link #radius}. Of the
   * entries as old as {@code staleAge}, it takes only those that it has already. {@code salt}
   * settles ties.
   */
  void keepClosest(int node, View view, int most, int limit, int staleAge, int salt) {
    long own = space.position(node);
    int near = 0;
    for (int index = 0; index < size; index++) {
      int distance = space.distance(own, positions[index]);
      keys[near] = (long) distance << Integer.SIZE | index;
      near += ((limit - distance) >>> 31) ^ 1; // 1 if it is within the limit, with no branch.
    }
    int count = 0;
    long highest = 0;
    for (int i = 0; i < near; i++) {
      int other = nodes[(int) keys[i]];
      if (other != node && (ages[(int) keys[i]] < staleAge || view.indexOf(other) >= 0)) {
        int coin = ((other ^ salt) * 0x9e3779b9) >>> INDEX_BITS;
        keys[count] = keys[i] | (long) coin << INDEX_BITS;
        highest = Math.max(highest, keys[count++]);
      }
    }
    rank(count, highest);
    view.setSize(Math.min(count, most));
    for (int place = 0; place < Math.min(count, most); place++) {
      int index = (int) ranked[place] & ((1 << INDEX_BITS) - 1);
      view.set(place, nodes[index], ages[index]);
    }
  }

  /** How far away a node may be, and still get into a view that has room for {@code most}. */
  int radius(int node, View view, int most) {
    if (view.size() < most) {
      return Integer.MAX_VALUE;
    }
    long own = space.position(node);
    int furthest = 0;
    for (int index = view.size() - 1; index >= 0; index--) {
      furthest = Math.max(furthest, space.distance(own, space.position(view.node(index))));
    }
    return furthest;
  }

  private void rank(int count, long highest) {
    if (count > FEW) {
      System.arraycopy(keys, 0, ranked, 0, count);
      Arrays.sort(ranked, 0, count);
      return;
    }
    int shift =
        Math.max(0, Long.numberOfLeadingZeros(BUCKETS - 1) - Long.numberOfLeadingZeros(highest));
    Arrays.fill(bucketEnds, 0);
    for (int i = 0; i < count; i++) {
      bucketEnds[(int) (keys[i] >>> shift) + 1]++;
    }
    for (int bucket = 1, sum = 0; bucket < BUCKETS; bucket++) {
      sum += bucketEnds[bucket];
      bucketEnds[bucket] = sum;
    }
    for (int i = 0; i < count; i++) {
      ranked[bucketEnds[(int) (keys[i] >>> shift)]++] = keys[i];
    }
    // Only keys of one bucket can still be out of order.
    for (int i = 1; i < count; i++) {
      long key = ranked[i];
      int place = i;
      for (; place > 0 && ranked[place - 1] > key; place--) {
        ranked[place] = ranked[place - 1];
      }
      ranked[place] = key;
    }
  }
}
