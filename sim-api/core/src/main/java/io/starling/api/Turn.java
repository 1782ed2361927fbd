package io.starling.api;

import io.starling.api.measure.Meter;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One node's turn to handle an event. Valid only during the call that it was given to.
 *
 * <p>A message's body is a value, such as a record: it is not copied, so it must never change, nor
 * refer to a node's state. An enum constant as the body, with a long or double beside it, allocates
 * nothing.
 */
public interface Turn extends Meter {
  /** The answer that a node still owes to a request. See {@link #defer}. */
  interface Reply {
    /** Sends it, in any later turn of that node. */
    void send(Turn turn, Object body);
  }

  int node();

  /** The time by this node's clock, which is the run's unless a fault has skewed it. */
  long time();

  Rng random();

  /** The node's current step under {@code simulation.timing}; without that, 1. */
  default long stepTicks() {
    return 1;
  }

  /** The limits of steps, and of this protocol's delays. */
  default TimingBounds bounds() {
    return new TimingBounds(1, 1, 0, Long.MAX_VALUE);
  }

  /** Adds a remark to the trace. The text is made only if the run is traced. */
  default void note(Supplier<String> text) {}

  /** Sends to the same protocol on another node, through the protocol's transport. */
  void send(int to, Object body);

  void send(int to, Object body, long value);

  void send(int to, Object body, double value);

  /**
   * Sends a message that the receiver answers with {@link #reply}. Exactly one of the handler's
   * methods is then called, unless this node crashes first. A late reply is dropped.
   */
  void request(int to, Object body, long timeoutTicks, ReplyHandler handler);

  /** Sends to another protocol, as a client does to a store, through this protocol's transport. */
  void sendTo(EventProtocol protocol, int to, Object body);

  /** As {@link #request}, to another protocol. The reply comes through that one's transport. */
  void requestOf(
      EventProtocol protocol, int to, Object body, long timeoutTicks, ReplyHandler handler);

  /** Puts off the answer to the request that this turn is handling. */
  Reply defer();

  /**
   * Takes back this protocol's messages to a node that still wait at this node's uplink, if their
   * bodies match. They count as dropped. Returns how many there were. The protocol must implement
   * {@link EventProtocol.Withdrawing}.
   */
  int withdraw(int to, Predicate<Object> bodies);

  /** Answers the request that this turn is handling. */
  void reply(Object body);

  /** Has {@link EventProtocol#onTimer} called later, unless the timer is cancelled. */
  Timer startTimer(long delayTicks, Object body);

  /** A timer that can't be cancelled and, with an enum as its body, allocates nothing. */
  void remind(long delayTicks, Object body, long value);

  /** This turn, acting for another protocol of the same node: for calling into a lower layer. */
  Turn as(EventProtocol protocol);

  /**
   * Ends the run at this time, with the outcome {@code stopped}. Nodes first finish what they do
   * before a message could arrive that was sent now, so the result is the same on any number of
   * threads. If a message may take no time, or under a timing model, this turn is the last.
   */
  void requestStop(String reason);
}
