package io.starling.dynamics;

import com.google.auto.service.AutoService;
import io.starling.api.Amount;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Group;
import io.starling.api.Network;
import io.starling.api.NodeInitializer;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.Rng;
import io.starling.api.Wirable;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Gives a newcomer links to random nodes, as a tracker or a host cache would. A node that rejoins
 * an overlay whose links outlast a crash gets only as many as it lacks.
 */
final class JoinRandom implements NodeInitializer {
  static final Param<Wirable> LINKABLE =
      Param.reference("linkable", Wirable.class, "Overlay to join");
  static final Param<Integer> K = Param.integer("k", "Number of contacts").atLeast(0);
  static final Param<Boolean> UNDIRECTED =
      Param.flag("undirected", "Each contact links back to the newcomer");
  static final Param<Optional<Group>> CONTACTS =
      Param.reference("contacts", Group.class, "Take contacts from this group only").optional();

  static final Param<Boolean> REDRAW =
      Param.flag(
              "redraw",
              "Draw again for a repeat or a node that is down; if not, there are just k draws")
          .orElse(true);

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "join-random",
          "Links a new node to random contacts",
          JoinRandom.class,
          JoinRandom::new,
          LINKABLE,
          K,
          REDRAW,
          UNDIRECTED,
          CONTACTS);
    }
  }

  private final Network network;
  private final Wirable links;

  private final boolean isUndirected;
  private final boolean redraws;
  private final int k;
  private final Choice contacts;

  private JoinRandom(Context context) {
    network = context.network();
    links = context.get(LINKABLE);

    isUndirected = context.get(UNDIRECTED);
    redraws = context.get(REDRAW);
    k = context.get(K);
    contacts =
        new Choice(
            new Amount(k, false), context.get(CONTACTS).map(Nodes.class::cast).orElse(network));
  }

  @Override
  public void reinitialize(int node, Rng random) {
    int kept = keptContacts(links, node, contacts.nodes());
    if (kept == 0) {
      initialize(node, random);
    } else if (kept < k) {
      IntPredicate isNew =
          other -> other != node && network.isUp(other) && links.indexOf(node, other) < 0;
      Choice missing = new Choice(new Amount(k - kept, false), contacts.nodes());
      for (int contact : missing.draw(isNew, random)) {
        link(node, contact);
      }
    }
  }

  /** How many of a node's neighbours are among the contacts, up or down. */
  static int keptContacts(Wirable links, int node, Nodes contacts) {
    int count = 0;
    for (int index = 0; index < links.degree(node); index++) {
      count += contacts.contains(links.neighbor(node, index)) ? 1 : 0;
    }
    return count;
  }

  @Override
  public void initialize(int node, Rng random) {
    if (redraws) {
      int[] drawn = contacts.draw(other -> other != node && network.isUp(other), random);
      links.linkAll(node, drawn, drawn.length);
      for (int index = 0; isUndirected && index < drawn.length; index++) {
        links.link(drawn[index], node);
      }
      return;
    }
    Nodes nodes = contacts.nodes();
    for (int draw = 0, size = nodes.size(); size > 0 && draw < k; draw++) {
      int contact = nodes.get(random.nextInt(size));
      if (contact != node) {
        link(node, contact);
      }
    }
  }

  private void link(int node, int contact) {
    links.link(node, contact);
    if (isUndirected) {
      links.link(contact, node);
    }
  }
}
