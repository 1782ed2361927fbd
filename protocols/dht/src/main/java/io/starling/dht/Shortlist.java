package io.starling.dht;

import static io.starling.dht.Ids.isBelow;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The nodes that a Kademlia lookup has heard of, closest first. Those that failed stay, so that no
 * later answer brings them back. It takes no new node that has many live ones before it.
 *
 * <p>Most of a lookup's work is to find places in this list, so it is one array: for each node its
 * distance, and then its number, hops and state in one long. A lookup closes in, so most newcomers
 * are among the closest. Those lie at the array's end, where few have to make room.
 */
final class Shortlist {
  static final int NEW = 0;
  static final int ASKED = 1;
  static final int ANSWERED = 2;
  static final int FAILED = 3;

  private static final int STATE_BITS = 2;
  private static final int STATE_MASK = 3;

  private final int capacity;
  private long[] words;
  private int size;
  private int failed;

  Shortlist(int capacity) {
    this.capacity = capacity;
    words = new long[2 * capacity];
  }

  int size() {
    return size;
  }

  int node(int index) {
    return (int) (words[offset(index) + 1] >>> Integer.SIZE);
  }

  long distance(int index) {
    return words[offset(index)];
  }

  int hops(int index) {
    return (int) words[offset(index) + 1] >>> STATE_BITS;
  }

  int state(int index) {
    return (int) words[offset(index) + 1] & STATE_MASK;
  }

  void setState(int index, int state) {
    failed += state == FAILED ? 1 : 0;
    words[offset(index) + 1] = (words[offset(index) + 1] & ~STATE_MASK) | state;
  }

  private int offset(int index) {
    return 2 * (size - 1 - index);
  }

  /** The place of the node at that distance. */
  int placeOf(long distance) {
    int at = 0;
    while (at < size && isBelow(distance(at), distance)) {
      at++;
    }
    return at;
  }

  /** Does nothing if the node is listed already. */
  void add(int node, long distance, int hops, int state) {
    int at = placeOf(distance);
    if (at < size && distance(at) == distance) {
      return;
    }
    if (state == NEW && at - failed >= capacity) {
      return;
    }
    if (2 * size == words.length) {
      words = Arrays.copyOf(words, 2 * (size + size / 4 + 1));
    }
    size++;
    for (int word = 2 * size - 1; word > offset(at) + 1; word--) {
      words[word] = words[word - 2];
    }
    words[offset(at)] = distance;
    words[offset(at) + 1] = (long) node << Integer.SIZE | (long) hops << STATE_BITS | state;
  }

  /** The place of the closest node that has answered. There must be one. */
  int firstAnswered() {
    int at = 0;
    while (state(at) != ANSWERED) {
      at++;
    }
    return at;
  }

  /** The closest nodes that have answered, up to so many. */
  int[] answered(int count) {
    return IntStream.range(0, size)
        .filter(at -> state(at) == ANSWERED)
        .limit(count)
        .map(this::node)
        .toArray();
  }
}
