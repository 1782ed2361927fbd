package io.starling.api;

import org.jspecify.annotations.Nullable;

/** A message in the hands of one {@link Transport}. Valid only during that call. */
public interface Packet extends Envelope {
  /** When the message reaches this stage: now, plus the delays that earlier stages added. */
  long time();

  /** This stage's stream for this message. */
  Rng random();

  /** Passes the message on, later by {@code delayTicks}. */
  void forward(long delayTicks);

  /**
   * For {@link Transport.Ordering#order}: passes the message on. Messages of one link that arrive
   * at one tick are handled in ascending {@code sequence}, which is not negative.
   */
  void forwardInOrder(long delayTicks, int sequence);

  /**
   * Keeps the message at this node, in place of forwarding it. Delays that earlier stages added
   * still lie ahead of it.
   */
  HeldPacket hold();

  /**
   * Spares a {@link Transport.Queueing} stage from holding a message for so many ticks, and then
   * forwarding it. If that would come to the same, the message is forwarded now with that delay. If
   * not, as when the node might crash meanwhile, this does nothing and returns false.
   */
  boolean forwardAhead(long waitTicks);

  /** This stage on the node that has the message: the sender or, on arrival, the receiver. */
  Port port();

  /** On arrival, what this stage attached with {@link HeldPacket#attach}, if anything. */
  @Nullable Object attachment();

  /** Whether it is half of a pairwise exchange, which takes no time: delays are then ignored. */
  boolean isExchange();
}
