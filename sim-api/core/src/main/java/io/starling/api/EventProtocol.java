package io.starling.api;

import java.util.Optional;

/**
 * A protocol that acts on messages and timers, on the event engine. It takes a {@code transport}.
 *
 * <p>Something has to set it going: implement one or more of the interfaces nested here, or have a
 * control give it turns through {@link Run#schedule}.
 */
public interface EventProtocol extends Protocol {
  void onMessage(Turn turn, Message message);

  default void onTimer(Turn turn, Message timer) {
    throw new IllegalStateException("a timer fired, but the protocol doesn't override onTimer");
  }

  /** Acts on every up node as its {@code schedule} says. */
  interface Periodic extends EventProtocol {
    void onTick(Turn turn);

    /** What to take if the experiment gives no {@code schedule}; without one, that is an error. */
    default Optional<Scheduler> defaultSchedule() {
      return Optional.empty();
    }
  }

  /** Acts on each node at time 0, and whenever a node joins or restarts. */
  interface Booting extends EventProtocol {
    void onBoot(Turn turn);
  }

  /** Acts when a control wakes a node. */
  interface Wakeable extends EventProtocol {
    void onWakeUp(Turn turn);
  }

  /** May call {@link Turn#withdraw}, so that queues have to keep its messages within reach. */
  interface Withdrawing extends EventProtocol {}

  /** Acts when a workload asks a node to start one operation, such as a broadcast or a lookup. */
  interface Serving extends EventProtocol {
    void onOperation(Turn turn);
  }
}
