package io.starling.api;

import java.util.function.Predicate;

/**
 * One stage on a message's way. Every transport takes a {@code transport} key that names the stage
 * it wraps, which gets whatever this one forwards.
 */
public interface Transport extends Component {
  /** Calls {@link Packet#forward} once, or never to lose the message, or more to duplicate it. */
  void send(Packet packet);

  /** The least delay that this stage adds. The engine holds it to that. */
  long minDelayTicks();

  /** The most delay that this stage adds, or {@link Long#MAX_VALUE}. */
  long maxDelayTicks();

  /** A transport that also acts at the receiver, as a downlink queue does. */
  interface Receiving extends Transport {
    /** Called at the time of arrival. Forwards as {@link #send} does, with any delay from 0. */
    void arrive(Packet packet);
  }

  /** A transport that keeps a link's messages in order, wherever it stands among the stages. */
  interface Ordering extends Transport {
    /** Called when all stages have added their delays. Calls {@link Packet#forwardInOrder}. */
    void order(Packet packet);
  }

  /** A transport that sets timers through its {@link Port}. */
  interface Timed extends Transport {
    void onTimer(Port port, long value);
  }

  /** A transport in which messages wait at a node, as at an uplink. Exchanges pass it by. */
  interface Queueing extends Timed {
    /**
     * Drops what waits to go from the port's node to {@code receiver} and matches; says how many.
     */
    int withdraw(Port port, int receiver, Predicate<Envelope> matches);
  }

  /**
   * A queue that must know a message's latency before it sends that, as TCP does. The stages that
   * add delay get the message first, wherever they stand, so that {@link Packet#time} has it.
   */
  interface Streaming extends Queueing {
    /** Called at the receiver for a {@link Port#signal}, after the messages of that tick. */
    default void onSignal(Port port, int sender, long value) {}
  }

  /**
   * A transport that cuts links. Wherever it stands among the stages, it gets a message only when
   * that leaves its sender's queues, so it should judge by {@link Port#now}.
   */
  interface Cutting extends Transport {}

  /**
   * A transport that can be given a message before it has left a queue, so that the queue need not
   * hold it. {@link Port#now} is then the time at which it will leave. The transport forwards it
   * once at most, sets no timer, and reads nothing that a protocol changes.
   */
  interface Predictable extends Transport {
    /** Whether a message's fate depends on the earlier ones of its sender. */
    default boolean hasMemory() {
      return false;
    }
  }

  /** A transport that never loses a message, so that pairwise protocols need not name it. */
  interface Lossless extends Transport {}
}
