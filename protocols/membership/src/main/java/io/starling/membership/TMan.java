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
import java.util.stream.IntStream;

/**
 * T-Man (Jelasity and Babaoglu, "T-Man: gossip-based overlay topology management", 2005). A node
 * picks a peer from the closer half of its view. The two pool their views, themselves and their
 * random samples, and each keeps the nodes closest to it. Nearly all of the topology forms in O(log
 * n) cycles.
 *
 * <p>Here every node starts an exchange in each cycle; the paper's cycle holds half as many. A
 * node's place is its number, modulo the first size of the network. Ties in distance fall at
 * random, a view starts empty unless wired, and nodes that are not up are left out of the pool.
 */
final class TMan extends BoundedViews implements PairwiseProtocol {
  static final Param<Linkable> LINKABLE =
      Param.linkable("linkable", "Overlay that random samples come from");
  static final Param<Shape> SHAPE = Param.choice("shape", Shape.class, "Topology to build");
  static final Param<Optional<Integer>> WIDTH =
      Param.integer("width", "Nodes in a row of a torus; left out, it is square")
          .atLeast(1)
          .optional();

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
          CACHE);
    }
  }

  private final Linkable samples;
  private final Shape shape;
  private final int size;
  private final int width;
  private final Network network;
  private final ThreadLocal<Pool> pools;

  private TMan(Context context) {
    super(context);
    samples = context.get(LINKABLE);
    shape = context.get(SHAPE);
    network = context.network();
    size = Math.max(1, network.initialSize());
    width = shape == Shape.TORUS ? context.get(WIDTH).orElse((int) Math.sqrt(size)) : 1;
    if (shape == Shape.TORUS
        && (context.isSet(WIDTH) ? size % width != 0 : width * width != size)) {
      throw context.reject(WIDTH, "must be set to a number that divides the " + size + " nodes");
    }
    int capacity = 4 * cache + 2;
    pools = ThreadLocal.withInitial(() -> new Pool(capacity));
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
          int degree = degree(node);
          int peer = degree == 0 ? Nodes.NONE : neighbor(node, random.nextInt((degree + 1) / 2));
          return network.isUp(peer) ? peer : samples.randomNeighbor(node, random);
        });
  }

  @Override
  public void exchange(int node, int peer, Rng random) {
    Pool pool = pools.get();
    pool.clear();
    contribute(pool, node, random);
    contribute(pool, peer, random);
    pool.shuffle(random);
    keepClosest(pool, node);
    keepClosest(pool, peer);
  }

  private void contribute(Pool pool, int node, Rng random) {
    add(pool, node);
    long[] all = views.array();
    int row = views.offset(node);
    for (int index = 1, degree = degree(node); index <= degree; index++) {
      add(pool, (int) all[row + index]);
    }
    int known = samples.degree(node);
    for (int index = 0; index < Math.min(known, cache); index++) {
      add(pool, samples.neighbor(node, known <= cache ? index : random.nextInt(known)));
    }
  }

  private void add(Pool pool, int node) {
    if (network.isUp(node)) {
      pool.add(node);
    }
  }

  private void keepClosest(Pool pool, int node) {
    int limit = furthestKept(node);
    for (int i = 0; i < pool.size; i++) {
      if (pool.nodes[i] != node) {
        pool.offer(i, distance(node, pool.nodes[i]), limit);
      }
    }
    views.set(node, 0, pool.takeClosest(cache, views.array(), views.offset(node) + 1));
  }

  /** A full view of up nodes is in the pool, so nothing further than all of it needs ranking. */
  private int furthestKept(int node) {
    int furthest = degree(node) < cache ? Integer.MAX_VALUE : 0;
    for (int index = 0; index < cache && furthest < Integer.MAX_VALUE; index++) {
      int other = neighbor(node, index);
      boolean stays = other != node && network.isUp(other);
      furthest = Math.max(furthest, stays ? distance(node, other) : Integer.MAX_VALUE);
    }
    return furthest;
  }

  int distance(int node, int other) {
    return shape.distance(place(node), place(other), size, width);
  }

  int place(int node) {
    return node < size ? node : node % size;
  }

  int places() {
    return size;
  }

  IntStream adjacent(int place) {
    return shape.near(place, size, width).filter(p -> p >= 0 && p < size && p != place).distinct();
  }
}
