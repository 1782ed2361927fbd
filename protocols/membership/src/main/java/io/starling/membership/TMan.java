package io.starling.membership;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.CycleProtocol;
import io.starling.api.Linkable;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.PairwiseProtocol;
import io.starling.api.Param;
import io.starling.api.PeerChoice;
import io.starling.api.Rng;
import java.util.Optional;

/**
 * T-Man (Jelasity and Babaoglu, "T-Man: gossip-based overlay topology management", 2005). A node
 * picks a peer from the closer half of its view. The two pool their views, themselves and their
 * random samples, and each keeps the nodes closest to it. Nearly all of the topology forms in O(log
 * n) cycles.
 *
 * <p>Here every node starts an exchange in each cycle; the paper's cycle holds half as many. A
 * node's place is its number, modulo the first size of the network. Ties in distance fall at
 * random, and a view starts empty unless wired. A node whose peer is silent calls a sample instead.
 *
 * <p>A node learns that another is dead only by calling it. An entry's age counts the exchanges
 * that it has been through since its node issued it. At {@code max-age} it is no longer passed on,
 * and its holder calls that node, and drops it if it is silent. A sample counts as new.
 */
final class TMan extends BoundedViews implements PairwiseProtocol {
  static final Param<Linkable> LINKABLE =
      Param.linkable("linkable", "Overlay that random samples come from");
  static final Param<Shape> SHAPE = Param.choice("shape", Shape.class, "Topology to build");
  static final Param<Optional<Integer>> WIDTH =
      Param.integer("width", "Nodes in a row of a torus; left out, it is square")
          .atLeast(1)
          .optional();
  static final Param<Integer> MAX_AGE =
      Param.integer("max-age", "Exchanges without news of a neighbour before it is called")
          .atLeast(2)
          .orElse(20);

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "t-man",
          "Builds a ring, line, torus or tree by gossip, each node keeping the closest it hears of",
          TMan.class,
          TMan::new,
          LINKABLE,
          SHAPE,
          WIDTH,
          CACHE,
          MAX_AGE);
    }
  }

  final Space space;

  private final Linkable samples;
  private final int maxAge;
  private final Network network;
  private final ThreadLocal<Pool> pools;

  private TMan(Context context) {
    super(context);
    samples = context.get(LINKABLE);
    maxAge = context.get(MAX_AGE);
    network = context.network();
    Shape shape = context.get(SHAPE);
    int size = Math.max(1, network.initialSize());
    int width = shape == Shape.TORUS ? context.get(WIDTH).orElse((int) Math.sqrt(size)) : 1;
    if (shape == Shape.TORUS
        && (context.isSet(WIDTH) ? size % width != 0 : width * width != size)) {
      throw context.reject(WIDTH, "must be set to a number that divides the " + size + " nodes");
    }
    space = new Space(shape, size, width, size / width);
    pools = ThreadLocal.withInitial(() -> new Pool(4 * cache + 2, space));
  }

  /** An exchange also reads the two nodes' samples, so those must not gossip themselves. */
  @Override
  public boolean isNodeLocal() {
    return !(samples instanceof PairwiseProtocol || samples instanceof CycleProtocol);
  }

  @Override
  public PeerChoice peers() {
    return PeerChoice.pure(
        (node, random) -> {
          int peer = choose(view(node), random);
          return network.isUp(peer) ? peer : samples.randomNeighbor(node, random);
        });
  }

  private int choose(View view, Rng random) {
    int stale = stalest(view);
    if (stale >= 0) {
      return view.node(stale);
    }
    return view.size() == 0 ? Nodes.NONE : view.node(random.nextInt((view.size() + 1) / 2));
  }

  /** The index of the oldest entry if that is stale, and otherwise -1. */
  private int stalest(View view) {
    int oldest = view.oldest();
    return oldest >= 0 && view.number(oldest) >= maxAge ? oldest : -1;
  }

  @Override
  public void exchange(int node, int peer, Rng random) {
    if (peer == node) {
      return;
    }
    View own = view(node);
    View other = view(peer);
    int called = stalest(own);
    if (called >= 0 && own.node(called) != peer) {
      own.removeAt(called); // It was silent, or the node would not have turned to a sample.
    }
    Pool pool = pools.get();
    int ownRadius = pool.radius(node, own, cache);
    int otherRadius = pool.radius(peer, other, cache);
    long apart = space.distance(space.position(node), space.position(peer));
    pool.clear(node, Math.max(ownRadius, apart + otherRadius));
    contribute(pool, node, own, random);
    contribute(pool, peer, other, random);
    int salt = (int) random.nextLong();
    pool.keepClosest(node, own, cache, ownRadius, maxAge, salt);
    pool.keepClosest(peer, other, cache, otherRadius, maxAge, salt);
  }

  private void contribute(Pool pool, int node, View view, Rng random) {
    pool.add(node, 0);
    for (int index = 0; index < view.size(); index++) {
      pool.add(view.node(index), (int) view.number(index) + 1);
    }
    int known = samples.degree(node);
    for (int index = 0; index < Math.min(known, cache); index++) {
      pool.offer(samples.neighbor(node, known <= cache ? index : random.nextInt(known)));
    }
  }

  @Override
  public void onUnanswered(int node, int peer) {
    View view = view(node);
    int called = stalest(view);
    if (called >= 0) {
      view.removeAt(called);
    }
  }

  /** A view and as many samples. */
  @Override
  public int messageBytes() {
    return Sizes.HEADER_BYTES + 2 * cache * Sizes.ENTRY_BYTES;
  }
}
