package io.starling.engine.event;

import io.starling.api.Packet;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One call of one transport on a {@link Route}, and the packet that the transport sees. */
final class Hop implements Packet {
  static final int UNORDERED = -1;

  enum Phase {
    SEND,
    ORDER,
    ARRIVE
  }

  private final Route route;
  private final Letter letter;
  private final Layer.Stage stage;
  private final Transport transport;
  private final Phase phase;
  private final @Nullable Hop next;
  private final int arrivals;
  private final long stageKey;
  private final long minDelay;
  private final long maxDelay;
  private final KeyedRng random = new KeyedRng(0);
  private long time;
  private long key;
  private int sequence;
  private int copies;

  /** When the last copy leaves, and its place in the link's order. */
  private long leaving;

  private int lastSequence;

  /** The same two numbers for each earlier copy. */
  private long[] earlier = new long[0];

  /** Without a next hop, what it forwards is queued as having passed {@code arrivals} receivers. */
  Hop(
      Route route,
      Letter letter,
      Layer.Stage stage,
      Phase phase,
      @Nullable Hop next,
      int arrivals) {
    this.route = route;
    this.letter = letter;
    this.stage = stage;
    this.phase = phase;
    this.next = next;
    this.arrivals = arrivals;
    transport = stage.transport();
    stageKey = KeyedRng.derive(stage.key(), phase.name());
    minDelay = phase == Phase.SEND ? transport.minDelayTicks() : 0;
    maxDelay = phase == Phase.SEND ? transport.maxDelayTicks() : Long.MAX_VALUE;
  }

  /**
   * Takes a message through this hop and the later ones. It is a loop, since the compiler would
   * unroll a recursion into several copies of the whole way to the queue.
   */
  void pass(long reachedAt, long messageKey, int linkSequence) {
    long at = reachedAt;
    int place = linkSequence;
    for (Hop hop = this; hop != null; hop = hop.next) {
      hop.call(at, messageKey, place);
      if (hop.copies != 1) {
        hop.passCopies();
        return;
      }
      at = hop.leaving;
      place = hop.lastSequence;
    }
    route.enqueue(letter, at, messageKey, place, arrivals);
  }

  private void passCopies() {
    if (copies == 0) {
      route.drop(letter);
    }
    for (int copy = 0; copy < copies; copy++) {
      long copyKey = copy == 0 ? key : KeyedRng.derive(key ^ stageKey, copy + 1);
      long at = copy == copies - 1 ? leaving : earlier[2 * copy];
      int place = copy == copies - 1 ? lastSequence : (int) earlier[2 * copy + 1];
      if (next != null) {
        next.pass(at, copyKey, place);
      } else {
        route.enqueue(letter, at, copyKey, place, arrivals);
      }
    }
  }

  private void call(long reachedAt, long messageKey, int linkSequence) {
    time = reachedAt;
    key = messageKey;
    sequence = linkSequence;
    copies = 0;
    random.restart(messageKey ^ stageKey);
    try {
      if (phase == Phase.SEND) {
        transport.send(this);
      } else if (phase == Phase.ORDER) {
        ((Transport.Ordering) transport).order(this);
      } else {
        ((Transport.Receiving) transport).arrive(this);
      }
    } catch (RuntimeException | LinkageError e) {
      throw ComponentFailure.of(stage.name(), phase == Phase.ARRIVE ? receiver() : sender(), e);
    }
  }

  @Override
  public void forward(long delayTicks) {
    if (delayTicks < minDelay || delayTicks > maxDelay) {
      throw new IllegalArgumentException(
          "a delay of "
              + delayTicks
              + " is outside its stated range, "
              + minDelay
              + " to "
              + maxDelay);
    }
    if (copies++ > 0) {
      keepEarlierCopy();
    }
    leaving = Timeline.after(time, delayTicks);
    lastSequence = sequence;
  }

  private void keepEarlierCopy() {
    if (earlier.length < 2 * copies) {
      earlier = Arrays.copyOf(earlier, 4 * copies);
    }
    earlier[2 * copies - 4] = leaving;
    earlier[2 * copies - 3] = lastSequence;
  }

  @Override
  public void forwardInOrder(long delayTicks, int linkSequence) {
    if (phase != Phase.ORDER || linkSequence < 0) {
      throw new IllegalArgumentException("forwardInOrder is for order(), with a sequence from 0");
    }
    sequence = linkSequence;
    forward(delayTicks);
  }

  @Override
  public long time() {
    return time;
  }

  @Override
  public Rng random() {
    return random;
  }

  @Override
  public int sender() {
    return letter.sender();
  }

  @Override
  public int receiver() {
    return letter.receiver();
  }

  @Override
  public Object body() {
    return letter.body();
  }

  @Override
  public long longValue() {
    return letter.longValue();
  }

  @Override
  public double doubleValue() {
    return letter.doubleValue();
  }

  @Override
  public String protocol() {
    return letter.protocol();
  }

  @Override
  public String kind() {
    return letter.kind();
  }

  @Override
  public int sizeBytes() {
    return letter.sizeBytes();
  }

  @Override
  public long sentAt() {
    return letter.sentAt();
  }

  @Override
  public long serial() {
    return letter.serial();
  }

  @Override
  public @Nullable Number number() {
    return letter.number();
  }
}
