package io.starling.engine.event.routing;

import io.starling.api.HeldPacket;
import io.starling.api.Packet;
import io.starling.api.Port;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.KeyedRng;
import io.starling.engine.event.timeline.Timeline;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One call of one transport on a {@link Route}, and the packet that the transport sees. */
final class Hop extends LetterView implements Packet {
  enum Phase {
    SEND,
    ORDER,
    ARRIVE
  }

  final Route route;
  final StagePort port;
  final Phase phase;

  /** Its place among the route's hops, which is the same on every thread. */
  final int index;

  private final Transport transport;
  private final @Nullable Hop next;
  private final long stageKey;
  private final long minDelay;
  private final long maxDelay;
  private final KeyedRng random = new KeyedRng(0);

  private Letter letter;
  private long time;
  private long key;
  private int sequence;
  private int copies;
  private int heldCopies;

  /** When the last copy leaves, and its place in the link's order. */
  private long leaving;

  private int lastSequence;

  /** The same two numbers for each earlier copy. */
  private long[] earlier = {};

  /** Without a next hop, what it forwards goes into the queue. */
  Hop(Route route, int index, StagePort port, Phase phase, @Nullable Hop next, Letter usual) {
    this.route = route;
    this.index = index;
    this.port = port;
    this.phase = phase;
    this.next = next;
    letter = usual;
    transport = port.stage.transport();
    stageKey = KeyedRng.derive(port.stage.key(), phase.name());
    minDelay = phase == Phase.SEND ? transport.minDelayTicks() : 0;
    maxDelay = phase == Phase.SEND ? transport.maxDelayTicks() : Long.MAX_VALUE;
  }

  /**
   * Takes a message through this hop and the later ones. It is a loop, since the compiler would
   * unroll a recursion into several copies of the whole way to the queue.
   */
  void pass(Letter message, long reachedAt, long messageKey, int linkSequence) {
    long at = reachedAt;
    int place = linkSequence;
    for (Hop hop = this; hop != null; hop = hop.next) {
      hop.call(message, at, messageKey, place);
      if (hop.copies != 1) {
        hop.passCopies();
        return;
      }
      at = hop.leaving;
      place = hop.lastSequence;
    }
    route.enqueue(message, at, messageKey, place);
  }

  /** Takes a message that has left this hop through the later ones. */
  void passOn(Letter message, long leftAt, long messageKey, int linkSequence) {
    if (next != null) {
      next.pass(message, leftAt, messageKey, linkSequence);
    } else {
      route.enqueue(message, leftAt, messageKey, linkSequence);
    }
  }

  private void passCopies() {
    if (copies + heldCopies == 0) {
      lose();
    }
    for (int copy = 0; copy < copies; copy++) {
      boolean isLast = copy == copies - 1;
      passOn(
          letter,
          isLast ? leaving : earlier[2 * copy],
          copy == 0 ? key : copyKey(key, copy),
          isLast ? lastSequence : (int) earlier[2 * copy + 1]);
    }
  }

  private void lose() {
    if (route.leadTicks == 0) {
      route.drop(letter, port.stage.name());
    } else {
      port.dropLater(route.leadTicks, key, new Held(this, letter, 0, key, sequence));
    }
  }

  long copyKey(long original, int copy) {
    return KeyedRng.derive(original ^ stageKey, copy + 1);
  }

  private void call(Letter message, long reachedAt, long messageKey, int linkSequence) {
    if (letter != message) {
      letter = message;
    }
    time = reachedAt;
    key = messageKey;
    sequence = linkSequence;
    copies = 0;
    heldCopies = 0;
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
      throw ComponentFailure.of(port.stage.name(), holderOf(message), e);
    }
  }

  /** The node at which this hop has a message. */
  int holderOf(Letter message) {
    return phase == Phase.ARRIVE ? message.receiver() : message.sender();
  }

  @Override
  public void forward(long delayTicks) {
    requireInRange(delayTicks);
    if (copies + heldCopies > 0) {
      addCopy();
    }
    copies++;
    leaving = Timeline.after(time, delayTicks);
    lastSequence = sequence;
  }

  void requireInRange(long delayTicks) {
    if (delayTicks < minDelay || delayTicks > maxDelay) {
      throw new IllegalArgumentException(
          ("a delay of " + delayTicks + " is outside its stated range, ")
              + (minDelay + " to " + maxDelay));
    }
  }

  private void addCopy() {
    route.duplicate(letter);
    if (copies > 0) {
      if (earlier.length < 2 * copies) {
        earlier = Arrays.copyOf(earlier, 4 * copies);
      }
      earlier[2 * copies - 2] = leaving;
      earlier[2 * copies - 1] = lastSequence;
    }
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
  public HeldPacket hold() {
    if (copies + heldCopies++ > 0) {
      route.duplicate(letter);
    }
    return new Held(this, letter, time - route.now(), copyKey(key, -heldCopies), sequence);
  }

  /** The message gets the key that it would have if it were held, and so meets the same fate. */
  @Override
  public boolean forwardAhead(long waitTicks) {
    if (copies + heldCopies > 0
        || (phase == Phase.SEND && !port.mayForwardAhead)
        || waitTicks >= route.safeTicks()) {
      return false;
    }
    requireInRange(waitTicks);
    heldCopies++;
    route.leadTicks = waitTicks;
    passOn(letter, Timeline.after(time, waitTicks), copyKey(key, -1), sequence);
    route.leadTicks = 0;
    return true;
  }

  @Override
  public Port port() {
    return port.at(holderOf(letter), random, route.leadTicks);
  }

  @Override
  public @Nullable Object attachment() {
    Letter.Attachment found = letter.attachment;
    while (found != null && !found.owner().equals(transport)) {
      found = found.next();
    }
    return found == null ? null : found.value();
  }

  @Override
  public boolean isExchange() {
    return route instanceof ExchangeRoute;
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
  Letter letter() {
    return letter;
  }
}
