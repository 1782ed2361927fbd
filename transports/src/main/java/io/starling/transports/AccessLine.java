package io.starling.transports;

import io.starling.api.Context;
import io.starling.api.Envelope;
import io.starling.api.HeldPacket;
import io.starling.api.LongRows;
import io.starling.api.ObjectColumn;
import io.starling.api.Packet;
import io.starling.api.Port;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Predicate;

/**
 * One direction of every node's access link: a queue that serves one message at a time, in order,
 * for its size divided by the rate. Fractions of a tick carry over, so rounding costs no capacity.
 *
 * <p>When a message will leave is known as soon as it comes. So the line holds only those to which
 * something may happen before then, such as a crash.
 */
final class AccessLine {
  /**
   * The line's words in a node's row: the tick at which it is free, the fraction that rounding left
   * over, and 1 if it holds any message.
   */
  static final int WORDS = 3;

  private static final int FREE_AT = 0;
  private static final int CARRY = 1;
  private static final int HOLDS = 2;
  private static final long LAST_TICK = 1L << 62;

  /** A held message, whose service takes {@code work} ticks from {@code start + carry}. */
  private record Waiting(HeldPacket message, long start, double carry, double work, long end) {}

  final Rates rates;
  private final int index;
  private final double bufferBytes;
  private final LongRows lines;
  private final ObjectColumn<Queue<Waiting>> backlogs;

  /** Stands for every empty backlog, as most are. */
  private final Queue<Waiting> none = new ArrayDeque<>(0);

  /** It has the place {@code index} in the rows, and the transport passes back such timers. */
  AccessLine(
      Context context, String name, Rates rates, LongRows lines, int index, double bufferBytes) {
    this.rates = rates;
    this.lines = lines;
    this.index = index;
    this.bufferBytes = bufferBytes;
    // Seldom read, and a transport's durable columns are not prefetched.
    backlogs = context.durable().objects(name + "-backlog", node -> none);
  }

  void accept(Packet packet) {
    Port port = packet.port();
    int node = port.node();
    long now = port.now();
    double bytesPerTick = rates.bytesPerTick(node);
    long start = Math.max(now, get(node, FREE_AT));
    double carry = start > now ? carry(node) : ticksLeft(node, now);
    if (bytesPerTick <= 0 || ticksLeft(node, now) * bytesPerTick > bufferBytes) {
      return;
    }
    double work = packet.sizeBytes() / bytesPerTick;
    long end = book(node, start, carry + work);
    if (end == now) {
      packet.forward(0);
    } else if (get(node, HOLDS) != 0 || !packet.forwardAhead(end - now)) {
      hold(port, new Waiting(packet.hold(), start, carry, work, end));
    }
  }

  private double carry(int node) {
    return Double.longBitsToDouble(get(node, CARRY));
  }

  private double ticksLeft(int node, long now) {
    return Math.max(0, (double) (get(node, FREE_AT) - now) + carry(node));
  }

  /** Makes the line busy for so many ticks from {@code start}, and returns when it is free. */
  private long book(int node, long start, double ticks) {
    long whole = Math.min((long) (ticks + 0.5), LAST_TICK - start);
    setFree(node, start + whole, ticks - (double) whole);
    return start + whole;
  }

  private void hold(Port port, Waiting waiting) {
    boolean isFirst = get(port.node(), HOLDS) == 0;
    Queue<Waiting> backlog = isFirst ? new ArrayDeque<>(3) : backlogs.get(port.node());
    if (isFirst) {
      backlogs.set(port.node(), backlog);
      set(port.node(), HOLDS, 1);
      port.remind(waiting.end - port.now(), index);
    }
    backlog.add(waiting);
  }

  /** The first held message has been served, unless it was withdrawn. */
  void onTimer(Port port) {
    Queue<Waiting> backlog = backlogs.get(port.node());
    int before = backlog.size();
    while (!backlog.isEmpty() && backlog.element().end <= port.now()) {
      backlog.remove().message.forward(0);
    }
    if (backlog.isEmpty()) {
      forgetBacklog(port.node());
    } else if (backlog.size() < before) {
      port.remind(backlog.element().end - port.now(), index);
    }
  }

  /** Drops the messages that match and have not begun to leave. Those behind them move up. */
  int withdraw(Port port, Predicate<Envelope> matches) {
    int node = port.node();
    Queue<Waiting> backlog = backlogs.get(node);
    Waiting first = backlog.peek();
    int count = 0;
    for (int left = backlog.size(); left > 0; left--) {
      Waiting next = backlog.remove();
      if (next.start > port.now() && matches.test(next.message)) {
        next.message.drop();
        if (count++ == 0) {
          setFree(node, next.start, next.carry);
        }
      } else if (count == 0) {
        backlog.add(next);
      } else {
        long start = get(node, FREE_AT);
        double carry = carry(node);
        long end = book(node, start, carry + next.work);
        backlog.add(new Waiting(next.message, start, carry, next.work, end));
      }
    }
    if (backlog.isEmpty()) {
      forgetBacklog(node);
    } else if (!backlog.element().equals(first)) {
      port.remind(backlog.element().end - port.now(), index);
    }
    return count;
  }

  void dropAll(int node) {
    backlogs.get(node).forEach(waiting -> waiting.message.drop());
    forgetBacklog(node);
    setFree(node, 0, 0);
  }

  private void setFree(int node, long tick, double carry) {
    set(node, FREE_AT, tick);
    set(node, CARRY, Double.doubleToRawLongBits(carry));
  }

  private void forgetBacklog(int node) {
    backlogs.set(node, none);
    set(node, HOLDS, 0);
  }

  private long get(int node, int word) {
    return lines.get(node, index * WORDS + word);
  }

  private void set(int node, int word, long value) {
    lines.set(node, index * WORDS + word, value);
  }
}
