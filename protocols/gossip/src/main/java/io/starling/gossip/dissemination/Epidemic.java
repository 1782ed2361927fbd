package io.starling.gossip.dissemination;

import io.starling.api.Context;
import io.starling.api.Linkable;
import io.starling.api.LongRows;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.NumericColumn;
import io.starling.api.PairwiseProtocol;
import io.starling.api.Param;
import io.starling.api.PeerChoice;
import io.starling.api.Rng;
import io.starling.api.Run;
import java.util.List;
import java.util.function.Supplier;

/**
 * One rumor that spreads in rounds, each node calling a random neighbour. Rounds are synchronous:
 * what a node hears in one, it knows from the next. The rumor starts at time 0 on a random node,
 * unless {@code init} sets the column {@code informed} on some.
 */
abstract class Epidemic implements PairwiseProtocol, Dissemination, NodeListener {
  static final Param<Linkable> LINKABLE =
      Param.linkable("linkable", "Overlay that peers are drawn from");
  static final Param<Integer> SOURCES =
      Param.integer(
              "sources", "Random nodes that start with the rumor; 0 to set 'informed' instead")
          .atLeast(0)
          .orElse(1);

  private static final long NEVER = Long.MAX_VALUE;

  /** In a node's row: {@link #NEVER} less the time from which it knows, so at first 0. */
  private static final int KNOWN = 0;

  /**
   * In a node's row, what has yet to be added to the tally: twice the copies that it got, plus one
   * if the first was news to it. Exchanges run side by side, so they can't write to the tally.
   */
  private static final int UNTALLIED = 1;

  private final Linkable links;
  private final int sources;
  private final Network network;
  private final Run run;
  private final LongRows states;
  private final Spread tally = new Spread();

  Epidemic(Context context) {
    links = context.get(LINKABLE);
    sources = context.get(SOURCES);
    network = context.network();
    run = context.run();
    if (sources > Math.max(1, network.initialSize())) {
      throw context.reject(SOURCES, "is more than the " + network.initialSize() + " nodes");
    }
    states = context.longRows("state", 2);
    context.expose("known-from", NumericColumn.view(node -> (double) knownFrom(node)));
    context.expose(
        "informed",
        NumericColumn.view(
            node -> hasHeard(node) ? 1 : 0,
            (node, value) -> {
              addToTally(node);
              setKnownFrom(node, value == 0 ? NEVER : run.time());
            }));
  }

  /** Whether a node that has the rumor will still pass it on. */
  abstract boolean isSpreading(int node);

  @Override
  public final void start(Rng random) {
    for (int left = Math.min(sources, network.size()); left > 0; ) {
      int node = network.random(random);
      left -= hasHeard(node) ? 0 : 1;
      setKnownFrom(node, 0);
    }
  }

  @Override
  public final PeerChoice peers() {
    return PeerChoice.randomNeighbor(links);
  }

  final boolean knows(int node) {
    return knownFrom(node) <= run.time();
  }

  final void tell(int node) {
    boolean isNews = !hasHeard(node);
    states.set(node, UNTALLIED, states.get(node, UNTALLIED) + (isNews ? 3 : 2));
    if (isNews) {
      setKnownFrom(node, run.time() + 1);
    }
  }

  private void addToTally(int node) {
    long pending = states.get(node, UNTALLIED);
    states.set(node, UNTALLIED, 0);
    tally.payloads += pending / 2;
    if (pending % 2 == 1) {
      tally.addReceiver(knownFrom(node));
    }
  }

  @Override
  public final void onCrash(int node) {
    addToTally(node);
  }

  @Override
  public final void onRemove(int node) {
    addToTally(node);
  }

  @Override
  public final boolean isNodeLocal() {
    return true;
  }

  private long knownFrom(int node) {
    return NEVER - states.get(node, KNOWN);
  }

  private void setKnownFrom(int node, long time) {
    states.set(node, KNOWN, NEVER - time);
  }

  private boolean hasHeard(int node) {
    return knownFrom(node) != NEVER;
  }

  @Override
  public final Supplier<List<Spread>> watch(long since, boolean each) {
    return this::spreads;
  }

  /** The audience is the nodes that are up now. */
  private List<Spread> spreads() {
    int reached = 0;
    boolean isAlive = false;
    for (int index = 0; index < network.size(); index++) {
      int node = network.get(index);
      if (hasHeard(node)) {
        addToTally(node);
        reached += network.isUp(node) ? 1 : 0;
        isAlive = isAlive || isSpreading(node);
      }
    }
    tally.broadcasts = 1;
    tally.audience = network.upCount();
    tally.reached = reached;
    tally.isOver = !isAlive || (reached == tally.audience && !diesOut());
    return List.of(tally);
  }

  /** Whether nodes stop by themselves, so that the traffic after full coverage counts too. */
  boolean diesOut() {
    return false;
  }
}
