package io.starling.engine.cycle;

import io.starling.api.Linkable;
import io.starling.api.Nodes;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import io.starling.api.engine.LikelyPeers;
import java.util.ArrayList;
import java.util.List;

/**
 * The plain loop over a cycle's turns, for one thread. The rows that a batch of turns will need are
 * touched first, so that their cache misses overlap.
 */
final class TurnTaker {
  /** Few enough that the processor still knows their pages when the turns come. */
  private static final int BATCH = 32;

  private final Cycle cycle;
  private final long[] order;
  private final long[] keys = new long[BATCH];
  private final KeyedRng stream = new KeyedRng(0);

  TurnTaker(Cycle cycle, long[] order) {
    this.cycle = cycle;
    this.order = order;
  }

  void takeAll(int start, int end) {
    List<Activity> large = new ArrayList<>();
    for (Activity activity : cycle.due) {
      boolean looksUp = activity != cycle.chooser && activity.layer.referenced().isWorthwhile();
      if (looksUp || (!cycle.isPutOff(activity) && activity.layer.own().isWorthwhile())) {
        large.add(activity);
      }
    }
    int[] nodes = new int[BATCH];
    int[] peers = new int[BATCH];
    for (int from = start, count; from < end; from += count) {
      count = Math.min(BATCH, end - from);
      for (int i = 0; i < large.size(); i++) {
        Turns.unpack(order, from, count, nodes, peers);
        prefetch(large.get(i), nodes, peers, from, count);
      }
      take(from, from + count);
    }
  }

  /**
   * Touches the rows of some nodes and of their likely peers. Those are only likely, as earlier
   * turns may yet change what the real choice will be.
   *
   * @param from the first node's place in the order, which matters only if nodes repeat
   */
  private void prefetch(Activity activity, int[] nodes, int[] peers, int from, int count) {
    Layer layer = activity.layer;
    Linkable overlay = layer.overlay();
    if (!activity.isChoiceDeclared() && overlay != null && LikelyPeers.canGuess(overlay)) {
      for (int i = 0; i < count; i++) {
        keys[i] = activity.peerKey(identity(nodes[i], from + i));
      }
      LikelyPeers.guess(overlay, cycle.network, nodes, keys, count, peers);
      layer.own().touch(nodes, count);
      layer.own().touch(peers, count);
      return;
    }
    if (activity != cycle.chooser) {
      layer.referenced().touch(nodes, count);
    }
    if (cycle.isPutOff(activity)) {
      return;
    }
    layer.own().touch(nodes, count);
    if (activity.isChoiceDeclared()) {
      for (int i = 0; activity != cycle.chooser && i < count; i++) {
        peers[i] = likelyPeer(activity, nodes[i], from + i);
      }
      layer.own().touch(peers, count);
      if (layer.protocol() instanceof Linkable) {
        layer.referenced().touch(peers, count); // An overlay on another reads both nodes' links.
      }
    }
  }

  /** For a protocol whose choice is declared. */
  int likelyPeer(Activity activity, int node, int index) {
    try {
      return cycle.network.isUp(node)
          ? activity.choose(node, identity(node, index), stream)
          : Nodes.NONE;
    } catch (RuntimeException e) {
      return Nodes.NONE; // If the real choice fails too, it does so in its turn.
    }
  }

  void take(int from, int to) {
    for (int index = from; index < to; index++) {
      int node = Turns.node(order[index]);
      for (Activity activity : cycle.due) {
        try {
          if (!cycle.isPutOff(activity)) {
            boolean isChosen = activity == cycle.chooser && activity.arePeersCurrent();
            int peer = isChosen ? Turns.peer(order[index]) : Activity.UNCHOSEN;
            activity.takeTurn(node, identity(node, index), peer, stream);
          } else if (activity != cycle.chooser) {
            int peer = cycle.network.isUp(node) ? activity.choose(node, node, stream) : Nodes.NONE;
            activity.pairs()[index] = Turns.pack(node, peer);
          }
        } catch (RuntimeException | Error e) {
          throw activity.failure(node, e);
        }
      }
    }
  }

  private int identity(int node, int index) {
    return cycle.repeatsNodes ? index : node;
  }
}
