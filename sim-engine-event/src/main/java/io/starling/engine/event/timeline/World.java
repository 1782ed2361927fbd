package io.starling.engine.event.timeline;

import io.starling.api.Network;
import io.starling.api.Run;
import io.starling.api.Scheduler;

/**
 * What all timelines of a run share. Threads may read it, since only controls change it, apart from
 * the requests, which guard themselves.
 *
 * @param endTime the first tick that is not simulated
 * @param stopDelayTicks how long nodes go on after one has requested a stop; 0 for not at all
 */
public record World(
    Run run,
    Network network,
    Lives lives,
    Skews skews,
    Requests requests,
    long endTime,
    long stopDelayTicks) {

  /** Whether an event at that time is to be kept. */
  public boolean isBeforeEnd(long time) {
    if (time < endTime) {
      return true;
    }
    if (endTime == Scheduler.NEVER) {
      throw new ArithmeticException("time overflow: an event falls beyond tick " + endTime);
    }
    return false;
  }

  public void requireNode(int id) {
    if (id < 0 || id >= network.born()) {
      throw new IllegalArgumentException("there is no node " + id);
    }
  }
}
