package io.starling.gossip.dissemination;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Message;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.Turn;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Optional;

/**
 * Flooding: a node passes the first copy of a broadcast to every neighbour but the sender, which on
 * a connected undirected graph takes 2m - n + 1 messages. With {@code ttl} it is Gnutella's search;
 * with {@code fanout}, the push gossip of Kermarrec, Massoulie and Ganesh ("Probabilistic reliable
 * dissemination in large-scale systems", 2003). Only the first copy counts, even if a later one has
 * more hops left.
 */
final class Flooding extends Broadcasting {
  static final Param<Optional<Integer>> FANOUT =
      Param.integer("fanout", "Pass it to this many random neighbours; left out, to all")
          .atLeast(1)
          .optional();
  static final Param<Optional<Integer>> TTL =
      Param.integer("ttl", "Most hops from the source").atLeast(1).optional();

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "flooding",
          "Passes each broadcast on to all neighbours, or to some at random",
          Flooding.class,
          Flooding::new,
          LINKABLE,
          FANOUT,
          TTL,
          PAYLOAD);
    }
  }

  private final int fanout;
  private final int ttl;

  private Flooding(Context context) {
    super(context);
    fanout = context.get(FANOUT).orElse(Integer.MAX_VALUE);
    ttl = context.get(TTL).orElse(Integer.MAX_VALUE);
  }

  @Override
  public void onOperation(Turn turn) {
    receive(turn, new Payload(this, turn), Nodes.NONE, 0);
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    receive(turn, (Payload) message.body(), message.sender(), message.longValue());
  }

  private void receive(Turn turn, Payload payload, int sender, long hops) {
    if (!deliver(turn, payload) || hops == ttl) {
      return;
    }
    int node = turn.node();
    int degree = links.degree(node);
    if (degree <= fanout) {
      for (int index = 0; index < degree; index++) {
        if (links.neighbor(node, index) != sender) {
          send(turn, links.neighbor(node, index), payload, hops + 1);
        }
      }
      return;
    }
    IntOpenHashSet drawn = new IntOpenHashSet(fanout + 1);
    for (int left = fanout; left > 0 && drawn.size() < degree; ) {
      int index = turn.random().nextInt(degree);
      if (drawn.add(index) && links.neighbor(node, index) != sender) {
        send(turn, links.neighbor(node, index), payload, hops + 1);
        left--;
      }
    }
  }
}
