package io.starling.gossip.dissemination;

/** The tally of one broadcast, or of several. It is for observers only: no node acts on it. */
final class Spread {
  long broadcasts;

  /** The nodes that should get them, and those of them that have, sources included. */
  long audience;

  long reached;

  /** Nodes that got one from another, in the audience or not, and the copies sent to any node. */
  long receivers;

  long payloads;

  double latencySum;
  long maxLatency;

  /** Whether it is known to have come as far as it will. */
  boolean isOver;

  void addReceiver(long latency) {
    receivers++;
    latencySum += (double) latency;
    maxLatency = Math.max(maxLatency, latency);
  }
}
