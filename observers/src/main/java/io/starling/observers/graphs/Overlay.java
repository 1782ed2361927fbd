package io.starling.observers.graphs;

import io.starling.api.Context;
import io.starling.api.Group;
import io.starling.api.Linkable;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.Rng;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a graph observer looks at: the up nodes of a group, and the links among them. */
final class Overlay {
  static final Param<Linkable> LINKABLE = Param.linkable("linkable", "Overlay to observe");
  static final Param<Boolean> DIRECTED =
      Param.flag("directed", "Follow links one way only, rather than both");

  static final Param<Optional<Group>> SOURCES =
      Param.reference("sources", Group.class, "Nodes to start from").optional();

  /** Twice this many still fit an array. */
  private static final long MAX_LINKS = 1_000_000_000;

  /** A link, and then both its directions. */
  private static final int BYTES_PER_LINK = 12;

  private static final int LINKS_PER_PART = 1 << 21;

  final Linkable links;
  private final Context context;
  private final Network network;
  private final Nodes group;

  /** Reads {@link #LINKABLE} and {@link Param#GROUP}. */
  Overlay(Context context) {
    this.context = context;
    links = context.get(LINKABLE);
    network = context.network();
    group = context.get(Param.GROUP);
  }

  Reading read() {
    return new Reading();
  }

  /** The overlay as it is now. O(nodes + links). */
  Graph snapshot() {
    return new Reading().graph();
  }

  /** The out-degrees of a snapshot, without making one. */
  Tally outDegrees() {
    Reading reading = new Reading();
    int most = Math.min(64, 1 + reading.countLinks() / LINKS_PER_PART);
    // Only an overlay that counts its changes may be read by several threads.
    Tally[] parts = new Tally[links.changeCount() == Linkable.UNCOUNTED ? 1 : most];
    context
        .run()
        .inParallel(parts.length, part -> parts[part] = reading.degrees(part, parts.length));
    return Tally.sum(parts);
  }

  /** Up to {@code count} random vertices. If that leaves some out, the run notes it. */
  int[] sample(Graph graph, int count, String measure, Rng random) {
    if (count >= graph.size()) {
      return IntStream.range(0, graph.size()).toArray();
    }
    context
        .run()
        .note(context.name() + ": " + measure + " is estimated from a random sample of nodes");
    return graph.randomVertices(count, random);
  }

  /** The overlay's nodes at this moment, numbered as vertices. */
  final class Reading {
    final int size;

    /** Each vertex's node, and each node's vertex or -1; null while the two are the same. */
    private int @Nullable [] nodes;

    private int @Nullable [] vertices;

    /** After long churn most ids are dead, and {@link #vertices} goes by the network's index. */
    private final boolean isById = network.born() / 4 <= network.size();

    Reading() {
      if (group == network && network.changeCount() == 0 && network.upCount() == network.size()) {
        size = network.size();
        return;
      }
      nodes = new int[group.size()];
      vertices = new int[isById ? network.born() : network.size()];
      Arrays.fill(vertices, -1);
      int count = 0;
      for (int index = 0; index < nodes.length; index++) {
        int node = group.get(index);
        if (network.isUp(node)) {
          vertices[isById ? node : network.indexOf(node)] = count;
          nodes[count++] = node;
        }
      }
      size = count;
    }

    int node(int vertex) {
      return nodes == null ? vertex : nodes[vertex];
    }

    /** The vertices of those of the nodes that are in the graph, in their order. */
    int[] vertices(Nodes chosen) {
      return IntStream.range(0, chosen.size())
          .map(index -> vertex(chosen.get(index)))
          .filter(vertex -> vertex >= 0)
          .toArray();
    }

    /** A node's vertex, or -1. */
    int vertex(int node) {
      if (vertices == null || node == Nodes.NONE) {
        return node;
      }
      return isById
          ? vertices[node]
          : network.contains(node) ? vertices[network.indexOf(node)] : -1;
    }

    Graph graph() {
      int[] starts = new int[size + 1];
      int[] targets = new int[countLinks()];
      Repeats repeats = new Repeats(size);
      for (int vertex = 0; vertex < size; vertex++) {
        starts[vertex + 1] = read(vertex, repeats, targets, starts[vertex]);
      }
      return new Graph(starts, targets);
    }

    /** How many links the nodes have. Refuses more than can be observed, such as 'everyone' has. */
    int countLinks() {
      long count = 0;
      for (int vertex = 0; vertex < size; vertex++) {
        count += links.degree(node(vertex));
      }
      long limit = Math.min(MAX_LINKS, Runtime.getRuntime().maxMemory() / BYTES_PER_LINK);
      if (count > limit) {
        throw context.reject(
            LINKABLE,
            "has " + count + " links, but with this heap at most " + limit + " can be observed");
      }
      return (int) count;
    }

    private Tally degrees(long part, int parts) {
      Tally degrees = new Tally();
      Repeats repeats = new Repeats(size);
      int[] row = new int[0];
      int end = (int) ((part + 1) * size / parts);
      for (int vertex = (int) (part * size / parts); vertex < end; vertex++) {
        int degree = links.degree(node(vertex));
        row = degree > row.length ? new int[2 * degree] : row;
        degrees.add(degree == 0 ? 0 : read(vertex, repeats, row, 0), 1);
      }
      return degrees;
    }

    /** Writes a vertex's links from {@code start} on, and returns where they end. */
    private int read(int vertex, Repeats repeats, int[] into, int start) {
      int node = node(vertex);
      int end = start;
      for (int port = 0, degree = links.degree(node); port < degree; port++) {
        int target = vertex(links.neighbor(node, port));
        if (target >= 0) {
          into[end++] = target;
        }
      }
      return repeats.strike(vertex, into, start, end, start);
    }
  }
}
