package io.starling.engine.event;

import io.starling.api.Nodes;
import io.starling.api.Timer;

/**
 * A timer with a handle. The timeout of a request is one whose body is its handler. No protocol
 * holds such a one, so it serves round after round, and a message says which round it belongs to.
 */
final class PendingTimer implements Timer {
  Object body = this;

  /** Whom a request went to; for a plain timer, {@link Nodes#NONE}. */
  int peer;

  int round;
  private final Timeline timeline;
  private int node;
  private int life;
  private boolean isQueued;
  private boolean isOver;

  PendingTimer(Timeline timeline) {
    this.timeline = timeline;
  }

  /** Starts it for the node whose turn it is. */
  PendingTimer start(int station, Object newBody, int newPeer, long delayTicks) {
    body = newBody;
    peer = newPeer;
    node = timeline.node;
    life = timeline.lives.current(node);
    isOver = false;
    long time = Timeline.after(timeline.timeAt(node), delayTicks);
    long tag = Tag.of(Tag.TIMER, station);
    isQueued = timeline.add(time, timeline.nextKey(), Tag.nodes(node, node), tag, 0, this);
    count(1);
    timeline.listeners.onTimerStart(subject(), delayTicks);
    return this;
  }

  /** Its event has been handled on {@code handler}. If that is its own, it can serve again. */
  void retire(Timeline handler) {
    if (peer != Nodes.NONE && handler == timeline) {
      round++;
      body = this;
      timeline.timeouts.keep(this);
    }
  }

  boolean isRunning(int inRound) {
    return round == inRound && isRunning();
  }

  /** What a trace calls it. */
  Object subject() {
    return peer == Nodes.NONE ? body : "timeout";
  }

  /** It has fallen due, and waits at its node. It runs until it is served. */
  void leaveQueue() {
    isQueued = false;
  }

  private void count(int change) {
    if (timeline.timing != null && isRunning()) {
      timeline.timing.countTimer(node, change);
    }
  }

  /** For a timer that is still queued. */
  boolean isCancelled() {
    return isOver;
  }

  /** Its time has come. False if it is not to fire. */
  boolean expire() {
    boolean fires = isRunning();
    timeline.partitions.timelineOf(node).cancelledTimers -= isQueued && isOver ? 1 : 0;
    count(-1);
    isOver = true;
    return fires;
  }

  @Override
  public void cancel() {
    timeline.partitions.timelineOf(node).cancelledTimers += isQueued && !isOver ? 1 : 0;
    count(-1);
    if (!isOver) {
      timeline.listeners.onTimerStop(subject());
    }
    isOver = true;
  }

  @Override
  public boolean isRunning() {
    return !isOver && timeline.lives.lasts(node, life);
  }
}
