package io.starling.engine.event.timeline;

import io.starling.api.Nodes;
import io.starling.api.ReplyHandler;
import io.starling.api.Timer;

/**
 * A timer with a handle. The timeout of a request is one whose body is its handler. No protocol
 * holds such a one, so it serves round after round, and a message says which round it belongs to.
 */
public final class PendingTimer implements Timer {
  private static final int UNNUMBERED = -1;

  /** A timeout's place among the {@link Requests}. */
  private final int number;

  private Timeline timeline;
  private Object body = this;
  private int peer;
  private int round;
  private int node;
  private int life;
  private int deadline;
  private boolean isQueued;
  private boolean isAfterEnd;
  private boolean isOver;
  private boolean isOfTwin;

  PendingTimer(Timeline timeline, int number) {
    this.number = number;
    this.timeline = timeline;
  }

  /** Starts a timer for the node whose turn it is. */
  public static Timer timer(Timeline timeline, int station, Object body, long delayTicks) {
    return new PendingTimer(timeline, UNNUMBERED).start(station, body, Nodes.NONE, delayTicks);
  }

  /** Starts the timeout of that node's request to {@code peer}, and returns its ticket. */
  public static long timeout(
      Timeline timeline, int station, ReplyHandler handler, int peer, long delayTicks) {
    PendingTimer timeout = timeline.takeTimeout();
    timeout.timeline = timeline;
    timeout.start(station, handler, peer, delayTicks);
    return Requests.ticket(timeout.number, timeout.round);
  }

  private PendingTimer start(int station, Object newBody, int newPeer, long delayTicks) {
    body = newBody;
    peer = newPeer;
    node = timeline.node();
    life = timeline.world().lives().current(node);
    isOver = false;
    long time = timeline.dueAfter(delayTicks);
    long tag = Tag.of(Tag.TIMER, station);
    long key = timeline.nextKey();
    long nodes = timeline.nodes(node, node);
    isOfTwin = (nodes & Tag.BY_TWIN) != 0;
    boolean isDeadline = peer != Nodes.NONE && timeline.pacing() == null;
    isAfterEnd = isDeadline && !timeline.world().isBeforeEnd(time);
    if (isDeadline && !isAfterEnd) {
      deadline = timeline.queue().addDeadline(time, key >>> 1, nodes, tag, this);
      isQueued = true;
    } else {
      isQueued = timeline.add(time, key, nodes, tag, 0, this);
    }
    count(1);
    timeline.listeners().onTimerStart(subject(), delayTicks);
    return this;
  }

  public Object body() {
    return body;
  }

  /** Whom a request went to; for a plain timer, {@link Nodes#NONE}. */
  public int peer() {
    return peer;
  }

  /** Whether the second of its node's twins started it. */
  public boolean isOfTwin() {
    return isOfTwin;
  }

  /** It is in no event any more, so a timeout can serve again on {@code handler}. */
  public void retire(Timeline handler) {
    if (peer != Nodes.NONE) {
      round = (round + 1) & Integer.MAX_VALUE;
      body = this;
      handler.keepTimeout(this);
    }
  }

  /**
   * Its request has been answered on {@code handler}. Stops it, and returns who hears the answer.
   */
  public ReplyHandler answer(Timeline handler) {
    ReplyHandler waiting = (ReplyHandler) body;
    boolean isOut = isAfterEnd || handler.queue().withdraw(deadline, this);
    isQueued &= !isOut;
    cancel();
    if (isOut) {
      retire(handler);
    }
    return waiting;
  }

  boolean isRunning(int inRound) {
    return round == inRound && isRunning();
  }

  /** What a trace calls it. */
  public Object subject() {
    return peer == Nodes.NONE ? body : "timeout";
  }

  /** It has fallen due, and waits at its node. It runs until it is served. */
  public void leaveQueue() {
    if (isQueued && isOver) {
      timeline.countCancelled(node, -1);
    }
    isQueued = false;
  }

  private void count(int change) {
    Pacing pacing = timeline.pacing();
    if (pacing != null && isRunning()) {
      pacing.countTimer(node, change);
    }
  }

  /** Its time has come. False if it is not to fire. */
  public boolean expire() {
    boolean fires = isRunning();
    leaveQueue();
    count(-1);
    isOver = true;
    return fires;
  }

  @Override
  public void cancel() {
    if (!isOver) {
      if (isQueued) {
        timeline.countCancelled(node, 1);
      }
      count(-1);
      timeline.listeners().onTimerStop(subject());
      isOver = true;
    }
  }

  @Override
  public boolean isRunning() {
    return !isOver && timeline.world().lives().lasts(node, life);
  }

  @Override
  public String toString() {
    return isRunning() ? "running" : "stopped";
  }
}
