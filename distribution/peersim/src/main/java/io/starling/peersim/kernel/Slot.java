package io.starling.peersim.kernel;

import static java.util.Objects.requireNonNull;

import example.aggregation.AverageFunction;
import example.loadbalance.AvgBalance;
import example.loadbalance.BasicBalance;
import io.starling.api.CycleProtocol;
import io.starling.api.DoubleColumn;
import io.starling.api.EventProtocol;
import io.starling.api.Linkable;
import io.starling.api.PairwiseProtocol;
import io.starling.api.PeerChoice;
import io.starling.api.Protocol;
import io.starling.api.Wirable;
import io.starling.api.engine.Layer;
import io.starling.runtime.Simulation;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peersim.config.IllegalParameterException;
import peersim.core.IdleProtocol;
import peersim.core.Node;

/** One protocol id: the native protocol that stands behind it, or else users' objects. */
public final class Slot {
  final int pid;
  final Plan plan;
  private @Nullable Wirable links;
  private @Nullable DoubleColumn value;
  private @Nullable DoubleColumn quota;
  private @Nullable PairwiseProtocol pairwise;
  private @Nullable PeerChoice peers;
  private @Nullable CycleProtocol cyclic;
  private @Nullable NativeTurn messaging;
  private @Nullable Routers routers;
  private @Nullable Layer layer;
  private boolean isMeanUnannounced;

  /** Whether links were added one at a time, so that nobody could say how many would come. */
  boolean isWiredByHand;

  /** Finds the planned protocol in a simulation that has started. */
  Slot(Plan plan, Simulation simulation, List<Layer> layers) {
    this.plan = plan;
    pid = plan.pid;
    isMeanUnannounced = plan.type == AvgBalance.class;
    if (plan.isNative()) {
      connect(simulation, layers);
    }
  }

  public static Slot of(int pid) {
    return Roster.slots[pid];
  }

  private void connect(Simulation simulation, List<Layer> layers) {
    layer = layers.stream().filter(each -> each.name().equals("p" + pid)).findFirst().orElseThrow();
    Protocol protocol = layer.protocol();
    if (protocol instanceof Wirable overlay) {
      links = overlay;
    } else if (protocol instanceof Routers table) {
      routers = table;
    } else if (BasicBalance.class.isAssignableFrom(plan.type)) {
      value = (DoubleColumn) simulation.column("p" + pid + ".load");
      quota = (DoubleColumn) simulation.column("p" + pid + ".quota");
    } else {
      value = (DoubleColumn) simulation.column("p" + pid + ".value");
    }
    // A subclass of Newscast keeps its view in the native rows, but takes its own turns.
    if (plan.mayBeView() && protocol instanceof PairwiseProtocol exchanging) {
      peers = exchanging.peers();
    }
    pairwise = protocol instanceof PairwiseProtocol exchanging ? exchanging : null;
    cyclic = protocol instanceof CycleProtocol acting ? acting : null;
    messaging =
        protocol instanceof EventProtocol.Periodic ticking ? new NativeTurn(this, ticking) : null;
  }

  /** The native overlay, if any. */
  public @Nullable Wirable links() {
    return links;
  }

  /** The native overlay, unless a user's subclass stands in front of it. */
  public @Nullable Wirable unmediatedLinks() {
    return peers != null || plan.type == IdleProtocol.class ? links : null;
  }

  /** The native column behind {@code getValue}, if any. */
  public @Nullable DoubleColumn value() {
    return value;
  }

  public @Nullable DoubleColumn quota() {
    return quota;
  }

  public @Nullable Routers routers() {
    return routers;
  }

  @Nullable NativeTurn messaging() {
    return messaging;
  }

  @Nullable Layer layer() {
    return layer;
  }

  /** Adds a link to the native overlay. False if it is there already. */
  public boolean link(int id, int target) {
    Wirable overlay = requireNonNull(links);
    isWiredByHand = true;
    boolean isNew = overlay.link(id, target);
    if (!isNew && overlay.degree(id) == overlay.maxDegree() && overlay.indexOf(id, target) < 0) {
      throw new IllegalParameterException(
          plan.name + ".cache", "a node was given more than its " + overlay.maxDegree() + " links");
    }
    return isNew;
  }

  /** Adds links to the first {@code count} targets, which differ. */
  public void linkAll(int id, int[] targets, int count) {
    Wirable overlay = requireNonNull(links);
    if (overlay.degree(id) + count <= overlay.maxDegree()) {
      overlay.linkAll(id, targets, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      link(id, targets[i]);
    }
  }

  /** A node's neighbours in the native overlay. */
  public Node[] neighbors(int id) {
    Wirable overlay = requireNonNull(links);
    Node[] neighbors = new Node[overlay.degree(id)];
    Arrays.setAll(neighbors, i -> Roster.node(overlay.neighbor(id, i)));
    return neighbors;
  }

  /** Empties a node's row, unless that is about to go anyway. */
  public void unlinkAll(int id) {
    Wirable overlay = requireNonNull(links);
    if (Roster.isLeaving(id) && unmediatedLinks() != null) {
      return;
    }
    for (int i = overlay.degree(id) - 1; i >= 0; i--) {
      overlay.unlink(id, overlay.neighbor(id, i));
    }
  }

  /** The overlay of its random peers, if exchanges draw nothing and change no links. Else null. */
  @Nullable Linkable linksToDrawAhead() {
    return plan.type == AverageFunction.class && peers instanceof PeerChoice.RandomNeighbor choice
        ? choice.links()
        : null;
  }

  void exchangeAll(int[] ids, int[] chosen, int count) {
    PairwiseProtocol protocol = requireNonNull(pairwise);
    for (int i = 0; i < count; i++) {
      protocol.exchange(ids[i], chosen[i], SharedStream.INSTANCE);
    }
  }

  /** Has the native protocol run one exchange. */
  public void exchange(int id, int peer) {
    requireNonNull(pairwise).exchange(id, peer, SharedStream.INSTANCE);
  }

  /** Gives a node that is up its turn in this protocol, if that is cycle-driven. */
  void takeTurn(int id) {
    if (peers != null) {
      int peer = peers.choose(id, SharedStream.INSTANCE);
      if (Roster.network.isUp(peer)) {
        exchange(id, peer);
      }
    } else if (messaging != null) {
      messaging.tick(id);
    } else if (cyclic != null) {
      if (isMeanUnannounced) {
        isMeanUnannounced = false;
        Gauge.announceMean(pid);
      }
      cyclic.onCycle(id, SharedStream.INSTANCE);
    } else {
      Turns.takeTurn(Roster.node(id), pid);
    }
  }
}
