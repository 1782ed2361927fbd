package io.starling.dht;

import io.starling.api.Context;
import io.starling.api.EventProtocol;
import io.starling.api.IntColumn;
import io.starling.api.Linkable;
import io.starling.api.Message;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.PeerChoice;
import io.starling.api.ReplyHandler;
import io.starling.api.Retry;
import io.starling.api.Rng;
import io.starling.api.Turn;
import io.starling.dht.lookup.Dht;
import io.starling.dht.lookup.LookupLog;

/**
 * What Chord and Kademlia share, and their papers leave to the deployment: ids, requests that are
 * repeated before a node is given up on, and the way in.
 *
 * <p>A node that has not joined tries one contact after another until it finds one that has. The
 * first up node founds the overlay: at time 0, or later if it has long found nobody.
 */
abstract class StructuredOverlay
    implements Dht, EventProtocol.Booting, EventProtocol.Periodic, Linkable, NodeListener {
  enum Start {
    CONVERGED,
    JOINS
  }

  static final Param<Start> START =
      Param.choice("start", Start.class, "Whether the first nodes have perfect tables, or join")
          .orElse(Start.CONVERGED);
  static final Param<Long> TIMEOUT =
      Param.ticks("timeout", "How long to wait for a reply").atLeast(1);
  static final Param<Integer> ATTEMPTS =
      Param.integer("attempts", "Unanswered requests before a node is given up on")
          .atLeast(1)
          .orElse(3);

  private static final int TRIES_BEFORE_FOUNDING = 32;

  private enum Reminder {
    JOIN
  }

  final KeySpace keys = new KeySpace();

  private final Network network;
  private final Start start;
  private final PeerChoice contacts;
  private final long timeoutTicks;
  private final int attempts;
  private final double reconnect;
  private final IntColumn joined;
  private final LookupLog log = new LookupLog();

  StructuredOverlay(Context context, double reconnect) {
    this.reconnect = reconnect;
    network = context.network();
    start = context.get(START);
    contacts = context.get(Param.CONTACTS);
    timeoutTicks = context.get(TIMEOUT);
    attempts = context.get(ATTEMPTS);
    joined = context.ints("joined", 0);
  }

  static Param<Double> reconnect(double byDefault) {
    return Param.probability(
            "reconnect", "Chance at each tick of joining again, which mends a healed partition")
        .orElse(byDefault);
  }

  /** A contact is an 8-byte id and a 6-byte address. */
  static int sizeWithContacts(int count) {
    return Message.DEFAULT_SIZE_BYTES + 14 * count;
  }

  /** Fills the tables of these nodes, given by ascending id, as endless upkeep would. */
  abstract void converge(int[] nodes, Rng random);

  /** Looks for the node's place through a contact, and calls {@link #onJoined} with the outcome. */
  abstract void join(Turn turn, int contact, long tries);

  /** One round of upkeep on a node that has joined. */
  abstract void maintain(Turn turn);

  /** All nodes report to the observers of lookups, but those lock, and ignore the order. */
  @Override
  public final boolean isNodeLocal() {
    return true;
  }

  @Override
  public final void start(Rng random) {
    keys.start(network, random);
    if (start == Start.CONVERGED) {
      converge(keys.sorted(), random);
      for (int index = 0; index < network.size(); index++) {
        joined.set(network.get(index), 1);
      }
    }
  }

  @Override
  public final void onBoot(Turn turn) {
    if (!hasJoined(turn.node())) {
      tryToJoin(turn, 0);
    } else if (turn.time() > 0) {
      maintain(turn);
    }
  }

  @Override
  public final void onTick(Turn turn) {
    if (hasJoined(turn.node())) {
      maintain(turn);
      int contact = turn.random().chance(reconnect) ? contact(turn) : Nodes.NONE;
      if (contact != Nodes.NONE) {
        join(turn, contact, 0);
      }
    }
  }

  @Override
  public final void onTimer(Turn turn, Message timer) {
    if (!hasJoined(turn.node())) {
      tryToJoin(turn, timer.longValue());
    }
  }

  private void tryToJoin(Turn turn, long tries) {
    if ((turn.time() == 0 || tries >= TRIES_BEFORE_FOUNDING) && isFirstUp(turn.node())) {
      onJoined(turn, true, tries);
      return;
    }
    int contact = contact(turn);
    if (contact == Nodes.NONE) {
      onJoined(turn, false, tries);
    } else {
      join(turn, contact, tries);
    }
  }

  final void onJoined(Turn turn, boolean succeeded, long tries) {
    if (succeeded) {
      joined.set(turn.node(), 1);
    } else if (!hasJoined(turn.node())) {
      turn.remind(timeoutTicks, Reminder.JOIN, tries + 1);
    }
  }

  /** For a node that has lost every link. */
  final void startOver(Turn turn) {
    if (hasJoined(turn.node())) {
      joined.set(turn.node(), 0);
      onJoined(turn, false, 0);
    }
  }

  final boolean hasJoined(int node) {
    return joined.get(node) != 0;
  }

  final void ask(Turn turn, int peer, Object question, ReplyHandler handler) {
    Retry.request(turn, peer, question, timeoutTicks, attempts, handler);
  }

  private int contact(Turn turn) {
    return contacts.choose(turn.node(), turn.random());
  }

  private boolean isFirstUp(int node) {
    int index = 0;
    while (!network.isUp(network.get(index))) {
      index++;
    }
    return network.get(index) == node;
  }

  @Override
  public final LookupLog log() {
    return log;
  }

  @Override
  public final void onJoin(int node, Rng random) {
    keys.add(node);
  }

  @Override
  public final void onRestart(int node, boolean stateLost, Rng random) {
    keys.add(node);
  }

  @Override
  public final void onCrash(int node) {
    keys.remove(node);
  }

  @Override
  public final void onRemove(int node) {
    keys.remove(node);
  }
}
