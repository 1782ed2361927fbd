package io.starling.engine.cycle;

import io.starling.api.CycleProtocol;
import io.starling.api.Linkable;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.PairwiseProtocol;
import io.starling.api.PeerChoice;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One protocol's part in a node's turn. Its streams depend on the cycle and on the turn's identity,
 * which is the node unless nodes are drawn, and not on when they are asked for.
 */
final class Activity {
  /** In place of a peer: none has been chosen ahead. */
  static final int UNCHOSEN = -2;

  final Layer layer;
  final Timetable timetable;
  final boolean isOverlay;

  private final Network network;
  private final @Nullable CycleProtocol plain;
  private final @Nullable PairwiseProtocol pairwise;
  private final PeerChoice choice;

  private long choiceKey;
  private long actionKey;

  /** The overlay that this cycle's peers were chosen from ahead, and its count of changes then. */
  private @Nullable Linkable source;

  private long sourceChanges;
  private long[] room = new long[0];
  private long[] pairs = room;

  Activity(Layer layer, Timetable timetable, Network network) {
    this.layer = layer;
    this.timetable = timetable;
    this.network = network;
    plain = layer.protocol() instanceof CycleProtocol protocol ? protocol : null;
    pairwise = layer.protocol() instanceof PairwiseProtocol protocol ? protocol : null;
    isOverlay = layer.protocol() instanceof Linkable;
    choice = choiceOf(layer);
  }

  static PeerChoice choiceOf(Layer layer) {
    try {
      return layer.protocol() instanceof PairwiseProtocol protocol
          ? protocol.peers()
          : (node, unused) -> Nodes.NONE;
    } catch (RuntimeException e) {
      throw ComponentFailure.of("protocols." + layer.name(), Nodes.NONE, e);
    }
  }

  /** Why a protocol's exchanges must keep their places among all other turns, or null. */
  static @Nullable String obstacle(Layer layer, PeerChoice choice) {
    if (layer.protocol() instanceof CycleProtocol) {
      return "is not pairwise, so it may touch any node";
    }
    if (!layer.protocol().isNodeLocal()) {
      return "does not say isNodeLocal()";
    }
    if (!(choice instanceof PeerChoice.Declared)) {
      return "chooses peers in a way of its own";
    }
    return Objects.requireNonNull(layer.scheduler()).isRandom() ? "has a random schedule" : null;
  }

  @Nullable String obstacle() {
    return obstacle(layer, choice);
  }

  /**
   * Keeps this cycle's pairs for later: in the order itself if that is given, or in room of its
   * own.
   */
  void holdPairs(long @Nullable [] order, int size) {
    if (order == null && room.length < size) {
      room = new long[size + size / 8];
    }
    pairs = order == null ? room : order;
  }

  long[] pairs() {
    return pairs;
  }

  void enter(long cycle) {
    source = null;
    choiceKey = KeyedRng.derive(layer.key(), 2 * cycle);
    actionKey = KeyedRng.derive(layer.key(), 2 * cycle + 1);
  }

  /** Notes the state of the links. False if peers can't be chosen before the cycle runs. */
  boolean beginChoosingAhead(List<Activity> due) {
    if (plain == null
        && !isOverlay
        && choice instanceof PeerChoice.RandomNeighbor declared
        && declared.links().changeCount() != Linkable.UNCOUNTED) {
      for (Activity other : due) {
        if (other.layer.protocol() == declared.links()) {
          return false;
        }
      }
      source = declared.links();
      sourceChanges = source.changeCount();
    }
    return source != null;
  }

  /** False once the links that peers were chosen from ahead have changed. */
  boolean arePeersCurrent() {
    return source == null || source.changeCount() == sourceChanges;
  }

  /** Whether {@link #choose} can be asked without any effect. */
  boolean isChoiceDeclared() {
    return choice instanceof PeerChoice.Declared;
  }

  /** The key of the stream that a turn would draw its peer from. */
  long peerKey(long identity) {
    return plain == null
        ? KeyedRng.derive(choiceKey, identity)
        : KeyedRng.derive(actionKey, ~identity);
  }

  int choose(int node, long identity, KeyedRng stream) {
    return choice.choose(node, stream.restart(KeyedRng.derive(choiceKey, identity)));
  }

  /** Runs the protocol on an up node as often as it is due. */
  void takeTurn(int node, long identity, int chosenPeer, KeyedRng random) {
    int runs = timetable.isPerNode() ? timetable.takeRuns(node) : 1;
    for (int run = 0; run < runs && network.isUp(node); run++) {
      act(node, identity + ((long) run << 32), run == 0 ? chosenPeer : UNCHOSEN, random);
    }
  }

  private void act(int node, long identity, int chosenPeer, KeyedRng random) {
    if (plain != null) {
      plain.onCycle(node, random.restart(KeyedRng.derive(actionKey, ~identity)));
    }
    if (pairwise != null && network.isUp(node)) {
      exchange(
          node,
          identity,
          chosenPeer == UNCHOSEN ? choose(node, identity, random) : chosenPeer,
          random);
    }
  }

  void exchange(int node, long identity, int peer, KeyedRng stream) {
    if (pairwise != null && network.isUp(peer)) {
      pairwise.exchange(node, peer, stream.restart(KeyedRng.derive(actionKey, identity)));
    }
  }

  ComponentFailure failure(int node, Throwable thrown) {
    return ComponentFailure.of("protocols." + layer.name(), node, thrown);
  }
}
