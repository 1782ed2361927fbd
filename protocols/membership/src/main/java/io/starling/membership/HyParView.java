package io.starling.membership;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.EventProtocol;
import io.starling.api.Linkable;
import io.starling.api.Message;
import io.starling.api.Nodes;
import io.starling.api.NumericColumn;
import io.starling.api.ObjectColumn;
import io.starling.api.Param;
import io.starling.api.ReplyHandler;
import io.starling.api.Retry;
import io.starling.api.Rng;
import io.starling.api.Turn;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * HyParView (Leitao, Pereira and Rodrigues, "HyParView: a membership protocol for reliable
 * gossip-based broadcast", 2007). A small symmetric active view is the overlay. A larger passive
 * view, shuffled at each tick, replaces neighbours as soon as they fail. Walk lengths and shuffle
 * sizes default to the paper's.
 *
 * <p>The paper learns of failures from TCP. Here a node pings its neighbours at each tick and drops
 * those that are silent or deny the link, which also undoes what a lost message leaves one-sided. A
 * node with room asks one passive node at each tick. The paper joins nodes one by one; here they
 * may all start at once, so a contact ignores a join until it has joined itself, or the request is
 * the 32nd. Node 0 needs no join. With {@code reconnect}, a node that knows nobody joins again, one
 * with under half its neighbours insists, which ends islands of two or three, and any node now and
 * then retries the neighbour that it lost last.
 */
final class HyParView implements EventProtocol.Periodic, EventProtocol.Booting, Linkable {
  static final Param<Integer> ACTIVE = count("active", "Size of the active view", 2, 5);
  static final Param<Integer> PASSIVE = count("passive", "Size of the passive view", 1, 30);
  static final Param<Integer> ACTIVE_WALK =
      count("active-walk", "Hops of a join or a shuffle", 0, 6);
  static final Param<Integer> PASSIVE_WALK =
      count("passive-walk", "Hops left where a join enters a passive view", 0, 3);
  static final Param<Integer> SHUFFLE_ACTIVE =
      count("shuffle-active", "Active nodes in a shuffle", 0, 3);
  static final Param<Integer> SHUFFLE_PASSIVE =
      count("shuffle-passive", "Passive nodes in a shuffle", 0, 4);
  static final Param<Integer> ATTEMPTS =
      count("attempts", "Unanswered pings before a neighbour is dropped", 1, 3);
  static final Param<Long> TIMEOUT =
      Param.ticks("timeout", "How long to wait for a reply").atLeast(1);

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "hyparview",
          "Membership with a small symmetric view that a larger one of spares repairs",
          HyParView.class,
          HyParView::new,
          TIMEOUT,
          ACTIVE,
          PASSIVE,
          ACTIVE_WALK,
          PASSIVE_WALK,
          SHUFFLE_ACTIVE,
          SHUFFLE_PASSIVE,
          ATTEMPTS,
          Param.CONTACTS,
          Contacts.RECONNECT);
    }
  }

  private enum Kind {
    JOIN,
    /** Tells a joining node that it has been added. */
    CONNECT,
    DISCONNECT,
    NEIGHBOR,
    URGENT_NEIGHBOR,
    PING,
    YES,
    NO
  }

  private record ForwardJoin(int newcomer) {}

  /** The last of its nodes is the one that started it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, or changed once sent.
  private record Shuffle(int[] nodes) implements Message.Sized {
    @Override
    public int sizeBytes() {
      return Contacts.sizeWithEntries(nodes.length);
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared, or changed once sent.
  private record ShuffleReply(int[] nodes, Shuffle shuffle) implements Message.Sized {
    @Override
    public int sizeBytes() {
      return Contacts.sizeWithEntries(nodes.length + shuffle.nodes.length);
    }
  }

  private static final int[] NOBODY = {};
  private static final int PATIENCE = 32;

  private final int activeSize;
  private final int activeWalk;
  private final int passiveWalk;
  private final int shuffleActive;
  private final int shufflePassive;
  private final int attempts;
  private final long timeoutTicks;
  private final Contacts contacts;
  private final ObjectColumn<HybridView> views;
  private final ReplyHandler pinging = new Pinging();

  private HyParView(Context context) {
    activeSize = context.get(ACTIVE);
    activeWalk = context.get(ACTIVE_WALK);
    passiveWalk = context.get(PASSIVE_WALK);
    shuffleActive = context.get(SHUFFLE_ACTIVE);
    shufflePassive = context.get(SHUFFLE_PASSIVE);
    attempts = context.get(ATTEMPTS);
    timeoutTicks = context.get(TIMEOUT);
    contacts = new Contacts(context);
    int passiveSize = context.get(PASSIVE);
    views = context.objects("views", node -> new HybridView(node, passiveSize));
    context.expose("passive", NumericColumn.view(node -> views.get(node).passive.size()));
  }

  private static Param<Integer> count(String name, String help, int least, int byDefault) {
    return Param.integer(name, help).atLeast(least).orElse(byDefault);
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }

  @Override
  public void onBoot(Turn turn) {
    HybridView view = views.get(turn.node());
    view.search = null;
    if (view.hasJoined) {
      pingAll(turn, view);
    } else if (turn.node() == 0 && turn.time() == 0) {
      view.hasJoined = true;
    } else {
      keepJoining(turn, 1);
    }
  }

  @Override
  public void onTimer(Turn turn, Message timer) {
    if (!views.get(turn.node()).hasJoined) {
      keepJoining(turn, timer.longValue() + 1);
    }
  }

  private void keepJoining(Turn turn, long tries) {
    join(turn, tries);
    turn.remind(timeoutTicks, Kind.JOIN, tries);
  }

  private void join(Turn turn, long tries) {
    int contact = contacts.draw(turn);
    if (contact != Nodes.NONE) {
      turn.send(contact, Kind.JOIN, tries);
    }
    // With no founder to be reached, groups form apart. Further contacts tie them together.
    for (int i = 0; i < 2 && tries >= PATIENCE; i++) {
      views.get(turn.node()).remember(contacts.draw(turn), NOBODY, turn.random());
    }
  }

  private void pingAll(Turn turn, HybridView view) {
    for (int i = 0; i < view.active.size(); i++) {
      Retry.request(turn, view.active.getInt(i), Kind.PING, timeoutTicks, attempts, pinging);
    }
  }

  @Override
  public void onTick(Turn turn) {
    HybridView view = views.get(turn.node());
    Rng random = turn.random();
    pingAll(turn, view);
    if (!view.active.isEmpty()) {
      IntArrayList nodes = new IntArrayList(random.sample(view.active.toIntArray(), shuffleActive));
      nodes.addElements(nodes.size(), random.sample(view.passive.toIntArray(), shufflePassive));
      nodes.add(turn.node());
      turn.send(view.activeExcept(Nodes.NONE, random), new Shuffle(nodes.toIntArray()), activeWalk);
    } else if (view.hasJoined && view.passive.isEmpty() && contacts.reconnects()) {
      join(turn, 1);
    }
    if (view.lost != Nodes.NONE && view.search == null && contacts.reconnectsNow(turn)) {
      new Search(new int[] {view.lost}, true).askNext(turn);
    }
    search(turn, 1);
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    HybridView view = views.get(turn.node());
    int sender = message.sender();
    Object body = message.body();
    if (body == Kind.PING) {
      turn.reply(view.active.contains(sender) ? Kind.YES : Kind.NO);
    } else if (body instanceof Shuffle shuffle) {
      onShuffle(turn, shuffle, sender, message.longValue() - 1);
    } else if (body instanceof ShuffleReply reply) {
      for (int other : reply.nodes) {
        view.remember(other, reply.shuffle.nodes, turn.random());
      }
    } else if (body instanceof ForwardJoin forward) {
      onForwardJoin(turn, forward, sender, message.longValue());
    } else if (body == Kind.JOIN) {
      onJoin(turn, sender, message.longValue());
    } else if (body == Kind.CONNECT) {
      connect(turn, sender);
    } else if (body == Kind.DISCONNECT) {
      onDisconnect(turn, sender);
    } else if (body == Kind.NEIGHBOR
        && view.active.size() == activeSize
        && !view.active.contains(sender)) {
      turn.reply(Kind.NO);
    } else {
      connect(turn, sender);
      turn.reply(Kind.YES);
    }
  }

  private void onJoin(Turn turn, int newcomer, long tries) {
    HybridView view = views.get(turn.node());
    if (view.hasJoined || tries >= PATIENCE) {
      for (int i = 0; i < view.active.size(); i++) {
        turn.send(view.active.getInt(i), new ForwardJoin(newcomer), activeWalk);
      }
      welcome(turn, newcomer);
    }
  }

  private void onForwardJoin(Turn turn, ForwardJoin forward, int sender, long hopsLeft) {
    HybridView view = views.get(turn.node());
    int next = view.activeExcept(sender, turn.random());
    if (hopsLeft == 0 || next == Nodes.NONE) {
      welcome(turn, forward.newcomer);
      return;
    }
    if (hopsLeft == passiveWalk) {
      view.remember(forward.newcomer, NOBODY, turn.random());
    }
    turn.send(next, forward, hopsLeft - 1);
  }

  private void onShuffle(Turn turn, Shuffle shuffle, int sender, long hopsLeft) {
    HybridView view = views.get(turn.node());
    int next = view.activeExcept(sender, turn.random());
    int origin = shuffle.nodes[shuffle.nodes.length - 1];
    if (hopsLeft > 0 && next != Nodes.NONE) {
      turn.send(next, shuffle, hopsLeft);
    } else if (origin != turn.node()) {
      int[] answer = turn.random().sample(view.passive.toIntArray(), shuffle.nodes.length);
      turn.send(origin, new ShuffleReply(answer, shuffle));
      for (int other : shuffle.nodes) {
        view.remember(other, answer, turn.random());
      }
    }
  }

  private void onDisconnect(Turn turn, int peer) {
    HybridView view = views.get(turn.node());
    if (view.active.rem(peer)) {
      view.remember(peer, NOBODY, turn.random());
      search(turn, 1);
    }
  }

  private void welcome(Turn turn, int newcomer) {
    if (newcomer != turn.node()) {
      connect(turn, newcomer);
      turn.send(newcomer, Kind.CONNECT);
    }
  }

  private void connect(Turn turn, int peer) {
    HybridView view = views.get(turn.node());
    if (view.active.contains(peer)) {
      return;
    }
    view.passive.rem(peer);
    if (view.active.size() == activeSize) {
      int dropped = view.active.removeInt(turn.random().nextInt(activeSize));
      view.remember(dropped, NOBODY, turn.random());
      turn.send(dropped, Kind.DISCONNECT);
    }
    view.active.add(peer);
    view.hasJoined = true;
    view.lost = peer == view.lost ? Nodes.NONE : view.lost;
  }

  /** Asks up to {@code count} passive nodes, one after another, until the active view is full. */
  private void search(Turn turn, int count) {
    HybridView view = views.get(turn.node());
    if (view.active.size() < activeSize && (view.search == null || count > 1)) {
      new Search(turn.random().sample(view.passive.toIntArray(), count), false).askNext(turn);
    }
  }

  @Override
  public int degree(int node) {
    return views.get(node).active.size();
  }

  @Override
  public int neighbor(int node, int index) {
    return views.get(node).active.getInt(index);
  }

  private final class Pinging implements ReplyHandler {
    @Override
    public void onReply(Turn turn, Message reply) {
      if (reply.body() == Kind.NO) {
        onDisconnect(turn, reply.sender());
      }
    }

    @Override
    public void onTimeout(Turn turn, int peer) {
      HybridView view = views.get(turn.node());
      if (view.active.rem(peer)) {
        view.lost = peer;
        search(turn, Integer.MAX_VALUE);
      }
    }
  }

  /** Requests for a link, to one candidate after another. A newer search ends an older one. */
  private final class Search implements ReplyHandler {
    private final int[] candidates;
    private final boolean isForced;
    private int asked;

    Search(int[] candidates, boolean isForced) {
      this.candidates = candidates;
      this.isForced = isForced;
    }

    void askNext(Turn turn) {
      HybridView view = views.get(turn.node());
      if (asked > 0 && view.search != this) {
        return;
      }
      boolean goesOn = asked < candidates.length && (isForced || view.active.size() < activeSize);
      view.search = goesOn ? this : null;
      if (goesOn) {
        boolean isNeedy =
            contacts.reconnects() ? 2 * view.active.size() < activeSize : view.active.isEmpty();
        Kind kind = isForced || isNeedy ? Kind.URGENT_NEIGHBOR : Kind.NEIGHBOR;
        turn.request(candidates[asked++], kind, timeoutTicks, this);
      }
    }

    @Override
    public void onReply(Turn turn, Message reply) {
      if (reply.body() == Kind.YES) {
        connect(turn, reply.sender());
      }
      askNext(turn);
    }

    @Override
    public void onTimeout(Turn turn, int peer) {
      views.get(turn.node()).passive.rem(peer);
      askNext(turn);
    }
  }
}
