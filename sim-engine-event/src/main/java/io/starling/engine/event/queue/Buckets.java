package io.starling.engine.event.queue;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbered lists of chunks. Chunks are reused, so a steady run allocates nothing.
 *
 * <p>All that adding needs is in arrays by bucket. With an object for each bucket, every event
 * would wait for the chain of loads of the one before it.
 */
final class Buckets {
  static final int COUNT = Long.SIZE * Long.SIZE;

  /** The words of each bucket's first chunk, and how many more events fit there. */
  private final long[][] open = new long[COUNT][];

  private final int[] room = new int[COUNT];
  private final long[] minTimes = new long[COUNT];
  private final @Nullable Chunk[] heads = new Chunk[COUNT];
  private final int[] chunkCounts = new int[COUNT];

  /** A bit for each bucket that is not empty, and one for each word of those that is not 0. */
  private final long[] occupied = new long[Long.SIZE];

  private long occupiedWords;

  /** The chunks that are not in use. The last one freed is likely still in the cache. */
  private @Nullable Chunk free;

  void add(
      int index, long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    int left = room[index];
    if (left == 0) {
      extend(index);
      left = Chunk.EVENTS;
    }
    room[index] = left - 1;
    minTimes[index] = Math.min(minTimes[index], time);
    int slot = Chunk.EVENTS - left;
    Event.write(open[index], slot * Event.WORDS, time, key, nodes, tag, value);
    if (object != null) {
      Objects.requireNonNull(heads[index]).setObject(slot, object);
    }
  }

  private void extend(int index) {
    if (chunkCounts[index]++ == 0) {
      occupied[index >>> 6] |= 1L << index;
      occupiedWords |= 1L << (index >>> 6);
      minTimes[index] = Long.MAX_VALUE;
    }
    Chunk chunk = free == null ? new Chunk() : free;
    free = chunk.next;
    chunk.next = heads[index];
    chunk.size = Chunk.EVENTS;
    heads[index] = chunk;
    open[index] = chunk.words;
  }

  boolean isEmpty() {
    return occupiedWords == 0;
  }

  /** The lowest bucket that is not empty. */
  int first() {
    int word = Long.numberOfTrailingZeros(occupiedWords);
    return (word << 6) + Long.numberOfTrailingZeros(occupied[word]);
  }

  long size(int index) {
    return (long) chunkCounts[index] * Chunk.EVENTS - room[index];
  }

  long minTime(int index) {
    return minTimes[index];
  }

  /** Empties a bucket that is not empty, and returns its chunks. */
  Chunk drain(int index) {
    occupied[index >>> 6] &= ~(1L << index);
    if (occupied[index >>> 6] == 0) {
      occupiedWords &= ~(1L << (index >>> 6));
    }
    Chunk head = Objects.requireNonNull(heads[index]);
    head.size -= room[index];
    heads[index] = null;
    room[index] = 0;
    chunkCounts[index] = 0;
    return head;
  }

  /** Takes back a chunk, and returns the one that followed it. */
  @Nullable Chunk recycle(Chunk chunk) {
    Chunk following = chunk.next;
    if (chunk.hasObjects && chunk.objects != null) {
      Arrays.fill(chunk.objects, 0, chunk.size, null);
    }
    chunk.hasObjects = false;
    chunk.next = free;
    free = chunk;
    return following;
  }
}
