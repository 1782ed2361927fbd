package io.starling.engine.event.queue;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The events after a base position, in a hierarchical timing wheel (Varghese and Lauck, 1987).
 *
 * <p>Time and key are read as one number of 16 bytes. An event's level is the highest byte in which
 * it differs from the base, and its bucket there is that byte. So buckets in ascending index hold
 * ascending ranges, narrow near the base and wide far from it, with no width to choose; and events
 * of one tick spread by key just as others do by time. Adding is O(1).
 */
final class Wheel {
  private static final int KEY_LEVELS = 8;

  final Buckets buckets = new Buckets();
  private long baseTime = Long.MAX_VALUE;
  private long baseKey = Long.MAX_VALUE;

  /** Whether an event here would be after the base. */
  boolean accepts(long time, long key) {
    return Event.precedes(baseTime, baseKey, time, key);
  }

  void add(long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    buckets.add(indexOf(time, key), time, key, nodes, tag, value, object);
  }

  private int indexOf(long time, long key) {
    if (time != baseTime) {
      int shift = (63 - Long.numberOfLeadingZeros(time ^ baseTime)) & ~7;
      return (KEY_LEVELS << 8) + (shift << 5) + ((int) (time >>> shift) & 0xff);
    }
    int shift = (63 - Long.numberOfLeadingZeros(key ^ baseKey)) & ~7;
    return (shift << 5) + ((int) (key >>> shift) & 0xff);
  }

  boolean isEmpty() {
    return buckets.isEmpty();
  }

  /** The time of the earliest event. */
  long firstTime() {
    return buckets.minTime(buckets.first());
  }

  /** How many events are in the earliest one's bucket. */
  long firstSize() {
    return buckets.size(buckets.first());
  }

  /** Whether the first bucket covers more than one position, so that it can be split. */
  boolean isFirstWide() {
    return buckets.first() >>> 8 > 0;
  }

  /** Takes out the first bucket's events, and moves the base to the end of its range. */
  Chunk takeFirst() {
    int index = buckets.first();
    moveBase(index, -1);
    return buckets.drain(index);
  }

  /** Takes out the first bucket's events, and moves the base to where they start. */
  Chunk openFirst() {
    int index = buckets.first();
    moveBase(index, 0);
    baseTime = buckets.minTime(index);
    return buckets.drain(index);
  }

  /** With no event left here, makes the wheel accept none. */
  void close() {
    baseTime = Long.MAX_VALUE;
    baseKey = Long.MAX_VALUE;
  }

  /** Moves the base back to the start of a tick. */
  void rewind(long time) {
    List<Chunk> misplaced = new ArrayList<>();
    if (Event.precedes(time, 0, baseTime, baseKey)) {
      int level = indexOf(time, 0) >>> 8;
      while (!isEmpty() && buckets.first() >>> 8 < level) {
        misplaced.add(buckets.drain(buckets.first()));
      }
    }
    baseTime = time;
    baseKey = 0;
    for (Chunk chunks : misplaced) {
      spread(chunks, null);
    }
  }

  /** Puts events back, each in its bucket for the present base; those at the base go to a heap. */
  void spread(Chunk chunks, @Nullable NearHeap atBase) {
    for (Chunk chunk = chunks; chunk != null; chunk = buckets.recycle(chunk)) {
      spreadChunk(chunk, atBase);
    }
  }

  private void spreadChunk(Chunk chunk, @Nullable NearHeap atBase) {
    long[] words = chunk.words;
    @Nullable Object[] objects = chunk.hasObjects ? chunk.objects : null;
    for (int slot = 0, at = 0; slot < chunk.size; slot++, at += Event.WORDS) {
      long time = words[at + Event.TIME];
      long key = words[at + Event.KEY];
      long nodes = words[at + Event.NODES];
      long tag = words[at + Event.TAG];
      long value = words[at + Event.VALUE];
      Object object = objects == null ? null : objects[slot];
      if (key != baseKey || time != baseTime) {
        add(time, key, nodes, tag, value, object);
      } else {
        Objects.requireNonNull(atBase).add(time, key, nodes, tag, value, object);
      }
    }
  }

  /** Sets the base's byte for a bucket, and all lower bits to those of {@code fill}. */
  private void moveBase(int index, long fill) {
    int shift = (index >>> 5) & 56;
    long low = (long) (index & 0xff) << shift | (fill & ((1L << shift) - 1));
    long highMask = -256L << shift;
    if (index >>> 8 >= KEY_LEVELS) {
      baseTime = (baseTime & highMask) | low;
      baseKey = fill >>> 1;
    } else {
      baseKey = (baseKey & highMask) | low;
    }
  }
}
