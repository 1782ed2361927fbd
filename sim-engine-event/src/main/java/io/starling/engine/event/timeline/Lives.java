package io.starling.engine.event.timeline;

import io.starling.api.IntRows;
import io.starling.api.Network;

/** Counts each node's crashes, so that a timer from an earlier life can be told from a new one. */
public final class Lives {
  private final Network network;

  /** It has no width, and takes no memory, until the first crash. */
  private final IntRows crashes;

  private long safeUntil;

  public Lives(Network network, IntRows crashes) {
    this.network = network;
    this.crashes = crashes;
  }

  public int current(int node) {
    return crashes.width() == 0 || !network.contains(node) ? 0 : crashes.get(node, 0);
  }

  public void end(int node) {
    crashes.widen(1);
    crashes.set(node, 0, current(node) + 1);
  }

  /** No node crashes or is removed before this time. */
  public long safeUntil() {
    return safeUntil;
  }

  public void setSafeUntil(long time) {
    safeUntil = time;
  }

  /** Whether the node is up, and has been since {@link #current} gave {@code life}. */
  public boolean lasts(int node, int life) {
    return network.isUp(node) && current(node) == life;
  }
}
