package io.starling.membership;

/**
 * Merges two Newscast views, newest first, without repeats. This is where a Newscast run spends its
 * time. Views hold few distinct stamps, so most entries tie and are taken a pair at a time. Repeats
 * are found in a sparse hash table whose entries expire with each merge.
 */
final class ViewMerger {
  /** The result of the last merge, and room for the other half of a last pair. */
  final long[] merged;

  private final int capacity;
  private final long[] seen;
  private long round;

  ViewMerger(int capacity) {
    this.capacity = capacity;
    merged = new long[capacity + 1];
    seen = new long[Integer.highestOneBit(capacity + 2) * (capacity < 256 ? 64 : 4)];
  }

  static long entry(int node, int stamp) {
    return (long) stamp << 32 | node;
  }

  static int stamp(long entry) {
    return (int) (entry >>> 32);
  }

  /**
   * Merges the views that start, with their sizes, at two offsets, leaving out the two nodes
   * themselves. Ties go to the views in turn. Returns the number of entries.
   */
  int merge(long[] views, int own, int other, int node, int peer, boolean peerFirst) {
    round += 1L << 33; // So that marks of two rounds always differ by more than 2^32.
    novelty(node);
    novelty(peer);
    // The first view is the one that the next tie goes to.
    int first = (peerFirst ? other : own) + 1;
    int second = (peerFirst ? own : other) + 1;
    int firstEnd = first + (int) views[first - 1];
    int secondEnd = second + (int) views[second - 1];
    int count = 0;
    while (count < capacity && first < firstEnd && second < secondEnd) {
      int stamp = stamp(views[first]);
      if (stamp != stamp(views[second])) {
        count = take(views[stamp > stamp(views[second]) ? first++ : second++], count);
        continue;
      }
      count = take(views[second++], take(views[first++], count));
      if (first == firstEnd || stamp(views[first]) != stamp) {
        // The pair's second entry won no tie, so the next is its view's.
        int position = first;
        first = second;
        second = position;
        int end = firstEnd;
        firstEnd = secondEnd;
        secondEnd = end;
      }
    }
    return first < firstEnd
        ? takeRest(views, first, firstEnd, count)
        : takeRest(views, second, secondEnd, count);
  }

  private int takeRest(long[] views, int from, int to, int taken) {
    int count = taken;
    for (int i = from; i < to && count < capacity; i++) {
      count = take(views[i], count);
    }
    return Math.min(count, capacity);
  }

  private int take(long entry, int count) {
    merged[count] = entry;
    return count + novelty((int) entry);
  }

  /** 1 if this merge has not met the node before, and otherwise 0. */
  private int novelty(int node) {
    long[] table = seen;
    int slot = (node * 0x9e3779b9) >>> 12;
    long mark = round | node;
    long difference;
    // One branch, and a rare one: the slot has this round's mark of another node.
    while (((difference = table[slot & (table.length - 1)] ^ mark) - 1) >>> 32 == 0) {
      slot++;
    }
    table[slot & (table.length - 1)] = mark;
    return (int) (-difference >>> 63);
  }
}
