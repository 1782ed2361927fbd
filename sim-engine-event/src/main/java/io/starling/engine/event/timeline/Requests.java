package io.starling.engine.event.timeline;

import java.util.ArrayDeque;
import java.util.Arrays;

/**
 * The timeouts of a run's requests, by number. A request and its reply carry a <em>ticket</em> in
 * place of a value, and so need no object of their own. It names a timeout, the round that this was
 * in, and whether the message is the reply.
 */
public final class Requests {
  private static final long REPLY = Long.MIN_VALUE;

  /** Only the asking node's thread reads a timeout's state, but any thread may add one. */
  private volatile PendingTimer[] timeouts = {};

  private final ArrayDeque<PendingTimer> idle = new ArrayDeque<>();
  private int count;

  static long ticket(int number, int round) {
    return (long) round << Integer.SIZE | number;
  }

  /** The ticket of the reply to a request. */
  public static long ofReply(long ticket) {
    return ticket | REPLY;
  }

  /** Whether an event or letter with that tag and value is a reply. */
  public static boolean isReply(long tag, long value) {
    return Tag.valueType(tag) == Tag.TICKET && value < 0;
  }

  /** 1 for a reply and otherwise 0, with no branch. */
  public static int countReply(long tag, long value) {
    return (Tag.valueType(tag) + 1) >>> 2 & (int) (value >>> 63);
  }

  /** Whether it is a reply to a request that has timed out, or has had its answer. */
  public boolean isLateReply(long tag, long value) {
    return isReply(tag, value)
        && !timeoutOf(value).isRunning((int) ((value ^ REPLY) >>> Integer.SIZE));
  }

  /** Whether any node has made a request. */
  public boolean areUsed() {
    return timeouts.length > 0;
  }

  public PendingTimer timeoutOf(long ticket) {
    return timeouts[(int) ticket];
  }

  /** A timeout that is not in use. */
  synchronized PendingTimer take(Timeline timeline) {
    if (!idle.isEmpty()) {
      return idle.removeLast();
    }
    if (count == timeouts.length) {
      timeouts = Arrays.copyOf(timeouts, 2 * count + 16);
    }
    timeouts[count] = new PendingTimer(timeline, count);
    return timeouts[count++];
  }

  /** Takes back those that a thread has kept for itself. */
  synchronized void takeBack(ArrayDeque<PendingTimer> kept) {
    idle.addAll(kept);
    kept.clear();
  }
}
