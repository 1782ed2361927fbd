package io.starling.gossip.dissemination;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Message;
import io.starling.api.Nodes;
import io.starling.api.ObjectColumn;
import io.starling.api.Param;
import io.starling.api.Timer;
import io.starling.api.Turn;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plumtree (Leitao, Pereira and Rodrigues, "Epidemic broadcast trees", 2007). Payloads go over
 * eager links and announcements over lazy ones. A link that brings a duplicate turns lazy, which
 * leaves a spanning tree: n - 1 payloads a broadcast. A node that is told of a broadcast but
 * doesn't get it in time grafts the announcer's link, which mends the tree.
 *
 * <p>All sources share one tree, so the timeout should exceed the time to cross it. The paper
 * leaves these open: announcements go at once, unbatched; each announcer is grafted once, in order;
 * and a neighbour that the overlay adds is eager. Its optional swap of links for shorter ones is
 * left out.
 */
final class Plumtree extends Broadcasting {
  static final Param<Long> TIMEOUT =
      Param.ticks("timeout", "Wait for a payload after its first announcement").atLeast(1);
  static final Param<Optional<Long>> GRAFT_TIMEOUT =
      Param.ticks("graft-timeout", "Wait after a graft, before the next; left out, 'timeout'")
          .atLeast(1)
          .optional();

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "plumtree",
          "Broadcasts over a spanning tree that announcements on the other links mend",
          Plumtree.class,
          Plumtree::new,
          LINKABLE,
          TIMEOUT,
          GRAFT_TIMEOUT,
          PAYLOAD);
    }
  }

  private enum Kind {
    PRUNE
  }

  private record IHave(Gossip gossip) {}

  private record Graft(Gossip gossip) {}

  /** One node's wait for one broadcast. It is the body of its own timer. */
  private static final class Missing {
    final Gossip gossip;
    final IntArrayList announcers = new IntArrayList(2);
    @Nullable Timer timer;

    Missing(Gossip gossip) {
      this.gossip = gossip;
    }
  }

  private static final class Gossip extends Payload {
    final IHave announcement = new IHave(this);
    final Int2ObjectOpenHashMap<Missing> missingAt = new Int2ObjectOpenHashMap<>();

    Gossip(Plumtree protocol, Turn turn) {
      super(protocol, turn);
    }
  }

  private final long timeoutTicks;
  private final long graftTimeoutTicks;
  private final ObjectColumn<IntOpenHashSet> lazy;

  private Plumtree(Context context) {
    super(context);
    timeoutTicks = context.get(TIMEOUT);
    graftTimeoutTicks = context.get(GRAFT_TIMEOUT).orElse(timeoutTicks);
    lazy = context.objects("lazy", node -> new IntOpenHashSet(4));
  }

  @Override
  public void onOperation(Turn turn) {
    onGossip(turn, new Gossip(this, turn), Nodes.NONE);
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    int sender = message.sender();
    if (message.body() instanceof IHave announcement) {
      onAnnouncement(turn, announcement.gossip, sender);
    } else if (message.body() instanceof Gossip gossip) {
      onGossip(turn, gossip, sender);
    } else if (message.body() instanceof Graft graft) {
      lazy.get(turn.node()).remove(sender);
      send(turn, sender, graft.gossip, 0);
    } else {
      lazy.get(turn.node()).add(sender);
    }
  }

  private void onGossip(Turn turn, Gossip gossip, int sender) {
    int node = turn.node();
    IntOpenHashSet lazyPeers = lazy.get(node);
    if (!deliver(turn, gossip)) {
      lazyPeers.add(sender);
      turn.send(sender, Kind.PRUNE);
      return;
    }
    Missing missing = gossip.missingAt.remove(node);
    if (missing != null && missing.timer != null) {
      missing.timer.cancel();
    }
    lazyPeers.remove(sender);
    int lazyCount = 0;
    for (int index = 0, degree = links.degree(node); index < degree; index++) {
      int peer = links.neighbor(node, index);
      if (lazyPeers.contains(peer)) {
        lazyCount++;
        turn.send(peer, gossip.announcement);
      } else if (peer != sender) {
        send(turn, peer, gossip, 0);
      }
    }
    if (lazyCount < lazyPeers.size()) {
      lazyPeers.removeIf((int peer) -> links.indexOf(node, peer) < 0);
    }
  }

  private void onAnnouncement(Turn turn, Gossip gossip, int sender) {
    if (!gossip.isSeenBy(turn.node())) {
      Missing missing =
          gossip.missingAt.computeIfAbsent(turn.node(), (int node) -> new Missing(gossip));
      missing.announcers.add(sender);
      if (missing.timer == null || !missing.timer.isRunning()) {
        missing.timer = turn.startTimer(timeoutTicks, missing);
      }
    }
  }

  @Override
  public void onTimer(Turn turn, Message timer) {
    Missing missing = (Missing) timer.body();
    if (!missing.announcers.isEmpty()) {
      int announcer = missing.announcers.removeInt(0);
      lazy.get(turn.node()).remove(announcer);
      turn.send(announcer, new Graft(missing.gossip));
      missing.timer = turn.startTimer(graftTimeoutTicks, missing);
    }
  }
}
