package io.starling.engine.event.queue;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The next few thousand events, sorted at once.
 *
 * <p>Comparison sorts lose most of their time to mispredicted branches. Here each event gets a rank
 * of a few more bits than it takes to count the events, by scaling its time and key to the range
 * that the batch spans. Two counting passes order the ranks without a branch, and the few events of
 * equal rank are sorted the same way among themselves. O(n) unless times are clustered many levels
 * deep.
 */
final class Batch {
  private static final int SMALL = 12;
  private static final int MAX_DIGIT_BITS = 11;

  private long[] words = new long[0];
  private @Nullable Object[] objects = new Object[0];

  /** The events in order: a rank in the high half, and the event's slot in the low. */
  private long[] order = new long[0];

  private long[] spare = new long[0];
  private final int[] counts = new int[2 << MAX_DIGIT_BITS];
  private int size;
  private int next;
  private boolean hasObjects;

  int remaining() {
    return size - next;
  }

  /** A word of the event that is {@code ahead} places after the first. */
  long peek(int ahead, int word) {
    return word(order[next + ahead], word);
  }

  @Nullable Object peekObject(int ahead) {
    return objects[(int) order[next + ahead]];
  }

  boolean hasObjects() {
    return hasObjects;
  }

  void poll(Event into) {
    into.take(words, objects, (int) order[next++]);
  }

  void clear() {
    size = 0;
    next = 0;
    hasObjects = false;
  }

  void append(Chunk chunk) {
    if (size + chunk.size > order.length) {
      int capacity = 2 * (size + chunk.size);
      words = Arrays.copyOf(words, capacity * Event.WORDS);
      objects = Arrays.copyOf(objects, capacity);
      order = new long[capacity];
      spare = new long[capacity];
    }
    System.arraycopy(chunk.words, 0, words, size * Event.WORDS, chunk.size * Event.WORDS);
    if (chunk.hasObjects && chunk.objects != null) {
      System.arraycopy(chunk.objects, 0, objects, size, chunk.size);
      hasObjects = true;
    }
    size += chunk.size;
  }

  void sort() {
    for (int slot = 0; slot < size; slot++) {
      order[slot] = slot;
    }
    sort(0, size);
  }

  private void sort(int from, int to) {
    if (to - from <= SMALL) {
      insertionSort(from, to);
      return;
    }
    int digitBits = Math.min(MAX_DIGIT_BITS, (bitLength(to - from) + 6) / 2);
    if (!rank(from, to, digitBits)) {
      return;
    }
    distribute(order, spare, from, to, 32, digitBits, 0);
    distribute(spare, order, from, to, 32 + digitBits, digitBits, 1 << digitBits);
    for (int start = tieFrom(from, to), end; start < to; start = tieFrom(end, to)) {
      end = start + 2;
      while (end < to && (order[end] ^ order[start]) >>> 32 == 0) {
        end++;
      }
      sort(start, end);
    }
  }

  /** The first place whose rank equals the next one's, or {@code to}. */
  private int tieFrom(int from, int to) {
    for (int i = from; i < to - 1; i++) {
      if ((order[i] ^ order[i + 1]) >>> 32 == 0) {
        return i;
      }
    }
    return to;
  }

  /** Ranks the events and counts the ranks' two digits. False if all the events are equal. */
  private boolean rank(int from, int to, int digitBits) {
    long minTime = Long.MAX_VALUE;
    long maxTime = 0;
    long keyDifferences = 0;
    long firstKey = word(order[from], Event.KEY);
    for (int i = from; i < to; i++) {
      long time = word(order[i], Event.TIME);
      minTime = Math.min(minTime, time);
      maxTime = Math.max(maxTime, time);
      keyDifferences |= word(order[i], Event.KEY) ^ firstKey;
    }
    if (minTime == maxTime && keyDifferences == 0) {
      return false;
    }
    int timeBits = bitLength(maxTime - minTime);
    int keyBits = Math.max(0, 2 * digitBits - timeBits);
    int timeShift = Math.max(0, timeBits - 2 * digitBits);
    int keyShift = Math.max(0, bitLength(keyDifferences) - keyBits);
    long keyMask = (1L << keyBits) - 1;
    int digits = 1 << digitBits;
    Arrays.fill(counts, 0, 2 * digits, 0);
    for (int i = from; i < to; i++) {
      long item = order[i];
      long rank =
          ((word(item, Event.TIME) - minTime) >>> timeShift) << keyBits
              | ((word(item, Event.KEY) >>> keyShift) & keyMask);
      order[i] = rank << 32 | (int) item;
      counts[(int) rank & (digits - 1)]++;
      counts[digits + (int) (rank >>> digitBits)]++;
    }
    return true;
  }

  private void distribute(long[] in, long[] out, int from, int to, int shift, int bits, int table) {
    int[] places = counts;
    for (int digit = table, place = from; digit < table + (1 << bits); digit++) {
      int count = places[digit];
      places[digit] = place;
      place += count;
    }
    int mask = (1 << bits) - 1;
    for (int i = from; i < to; i++) {
      long item = in[i];
      out[places[table + ((int) (item >>> shift) & mask)]++] = item;
    }
  }

  private void insertionSort(int from, int to) {
    for (int i = from + 1; i < to; i++) {
      long item = order[i];
      long time = word(item, Event.TIME);
      long key = word(item, Event.KEY);
      int place = i;
      for (; place > from; place--) {
        long before = order[place - 1];
        if (!Event.precedes(time, key, word(before, Event.TIME), word(before, Event.KEY))) {
          break;
        }
        order[place] = before;
      }
      order[place] = item;
    }
  }

  private long word(long item, int word) {
    return words[(int) item * Event.WORDS + word];
  }

  private static int bitLength(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }
}
