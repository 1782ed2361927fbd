package io.starling.engine.event.queue;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of events that costs O(1) an event in practice, and reads memory in sequence.
 *
 * <p>Far events wait unsorted in the {@link Wheel}. When its first bucket falls due it is split if
 * it is large, and otherwise sorted into the {@link Batch}. An event added within the batch's range
 * goes to the {@link NearHeap}. If that grows, the range was too wide for what is happening now,
 * and both go back into the wheel. A queue of a few events lives in the heap alone. Timeouts wait
 * apart, among the {@link Deadlines}, until they are next.
 */
public final class EventQueue {
  private static final int MIN_BATCH = 32;
  private static final int MAX_BATCH = 16_384;

  private final Wheel wheel = new Wheel();
  private final Batch batch = new Batch();
  private final NearHeap near = new NearHeap();
  private final Mailbox spilled = new Mailbox();
  private final Deadlines deadlines = new Deadlines();
  private long size;
  private int nearLimit = 2 * MIN_BATCH;

  /** How many of the batch's remaining events {@link #preview} has not shown. */
  private int unseen;

  public long size() {
    return size;
  }

  /** Adds an event, which must not be at an earlier time than the last one polled. */
  public void add(long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    size++;
    if (wheel.accepts(time, key)) {
      wheel.add(time, key, nodes, tag, value, object);
    } else {
      near.add(time, key, nodes, tag, value, object);
      if (near.size() > nearLimit) {
        spill();
      }
    }
  }

  /**
   * Adds an event that is likely to be withdrawn, and returns its ticket. Its object is in no other
   * event.
   */
  public int addDeadline(long time, long key, long nodes, long tag, Object object) {
    if (!deadlines.accepts(time)) {
      add(time, key, nodes, tag, 0, object);
      return 0;
    }
    size++;
    return deadlines.add(time, key, nodes, tag, object);
  }

  /**
   * Takes such an event out, if that is still cheap. If not, it returns false and the event stays.
   */
  public boolean withdraw(int ticket, Object object) {
    boolean isOut = deadlines.withdraw(ticket, object);
    size -= isOut ? 1 : 0;
    return isOut;
  }

  /** The time of the first event, or {@link Long#MAX_VALUE}. */
  public long nextTime() {
    return Math.min(deadlines.firstTime(), nextOrdinaryTime());
  }

  private long nextOrdinaryTime() {
    long time = near.size() > 0 ? near.peek(Event.TIME) : Long.MAX_VALUE;
    if (batch.remaining() > 0) {
      return Math.min(time, batch.peek(0, Event.TIME));
    }
    return near.size() > 0 || wheel.isEmpty() ? time : wheel.firstTime();
  }

  /** Takes out the first event, if there is one before {@code limit}. */
  public boolean poll(long limit, Event into) {
    while (deadlines.firstTime() < limit && deadlines.firstTime() <= nextOrdinaryTime()) {
      admitDeadline(into);
    }
    if (batch.remaining() == 0 && near.size() == 0 && !refill(limit)) {
      return false;
    }
    if (near.size() == 0 || (batch.remaining() > 0 && isBatchFirst())) {
      if (batch.peek(0, Event.TIME) >= limit) {
        return false;
      }
      batch.poll(into);
    } else {
      if (near.peek(Event.TIME) >= limit) {
        return false;
      }
      near.poll(into);
    }
    size--;
    return true;
  }

  private void admitDeadline(Event spare) {
    deadlines.poll(spare);
    size--;
    add(spare.time, spare.key, spare.nodes, spare.tag, spare.value, spare.object);
  }

  /** Hands over every event, in no order. The queue is not to be used again. */
  public void drain(Consumer<Event> receiver) {
    Event event = new Event();
    while (deadlines.firstTime() != Long.MAX_VALUE) {
      deadlines.poll(event);
      receiver.accept(event);
    }
    @Nullable Object[] none = new Object[Chunk.EVENTS];
    while (takeSorted(event)) {
      receiver.accept(event);
    }
    while (!wheel.isEmpty()) {
      for (Chunk chunk = wheel.takeFirst(); chunk != null; chunk = chunk.next) {
        @Nullable Object[] objects = chunk.objects == null ? none : chunk.objects;
        for (int slot = 0; slot < chunk.size; slot++) {
          event.take(chunk.words, objects, slot);
          receiver.accept(event);
        }
      }
    }
  }

  /** Takes any event that is not in the wheel. False if there is none. */
  private boolean takeSorted(Event into) {
    if (near.size() > 0) {
      near.poll(into);
    } else if (batch.remaining() > 0) {
      batch.poll(into);
    } else {
      return false;
    }
    return true;
  }

  /** Whether sorted events are next that {@link #preview} has not shown. */
  public boolean canPreview() {
    return batch.remaining() <= unseen && batch.remaining() > 0;
  }

  /** Shows up to {@code most} of the next sorted events to {@link #peek}, and returns how many. */
  public int preview(int most) {
    int count = Math.min(most, batch.remaining());
    unseen = batch.remaining() - count;
    return count;
  }

  /** A word, such as {@link Event#TIME}, of an event in the preview. */
  public long peek(int ahead, int word) {
    return batch.peek(ahead, word);
  }

  /** False if no event in the preview has an object. */
  public boolean mayShowObjects() {
    return batch.hasObjects();
  }

  /** The object of an event in the preview. */
  public @Nullable Object peekObject(int ahead) {
    return batch.peekObject(ahead);
  }

  private boolean isBatchFirst() {
    return Event.precedes(
        batch.peek(0, Event.TIME),
        batch.peek(0, Event.KEY),
        near.peek(Event.TIME),
        near.peek(Event.KEY));
  }

  private boolean refill(long limit) {
    // Splitting a bucket that is not yet due would have to be undone if earlier events came.
    if (wheel.isEmpty() || wheel.firstTime() >= limit) {
      return false;
    }
    // A small share of the queue, so that few new events fall within the batch.
    int most = (int) Math.max(MIN_BATCH, Math.min(MAX_BATCH, size / 8));
    nearLimit = Math.max(2 * MIN_BATCH, most / 4);
    while (near.size() == 0 && wheel.firstSize() > most && wheel.isFirstWide()) {
      wheel.spread(wheel.openFirst(), near);
    }
    if (near.size() > 0) {
      return true;
    }
    batch.clear();
    int enough = Math.max(MIN_BATCH, most / 8);
    do {
      for (Chunk chunk = wheel.takeFirst(); chunk != null; chunk = wheel.buckets.recycle(chunk)) {
        batch.append(chunk);
      }
    } while (batch.remaining() < enough && !wheel.isEmpty() && wheel.firstSize() <= most);
    if (wheel.isEmpty() && size <= 2 * MIN_BATCH) {
      wheel.close();
    }
    batch.sort();
    unseen = batch.remaining();
    return true;
  }

  private void spill() {
    wheel.rewind(nextTime());
    size -= batch.remaining() + near.size();
    Event e = new Event();
    while (takeSorted(e)) {
      spilled.add(e.time, e.key, e.nodes, e.tag, e.value, e.object);
    }
    int limit = nearLimit;
    nearLimit = Integer.MAX_VALUE;
    spilled.emptyInto(this);
    // Only events with the very position of the base stay; don't try again for each one more.
    nearLimit = Math.max(limit, 2 * near.size());
  }
}
