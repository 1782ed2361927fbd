package io.starling.observers.graphs;

import io.starling.api.Context;
import io.starling.api.Linkable;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.Rng;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a graph observer looks at: the up nodes of a group, and the links among them. */
final class Overlay {
  static final Param<Linkable> LINKABLE = Param.linkable("linkable", "Overlay to observe");
  static final Param<Boolean> DIRECTED =
      Param.flag("directed", "Follow links one way only, rather than both");

  /** Twice this many still fit an array. */
  private static final long MAX_LINKS = 1_000_000_000;

  /** A link, and then both its directions. */
  private static final int BYTES_PER_LINK = 12;

  /** The fewest nodes that are worth a thread. */
  private static final int PART = 1 << 15;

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

  int[] upNodes() {
    int[] nodes = new int[group.size()];
    int count = 0;
    for (int index = 0; index < nodes.length; index++) {
      int node = group.get(index);
      if (network.isUp(node)) {
        nodes[count++] = node;
      }
    }
    return count == nodes.length ? nodes : Arrays.copyOf(nodes, count);
  }

  /** How many links the nodes have. Refuses more than can be observed, such as 'everyone' has. */
  int countLinks(int[] nodes) {
    long count = 0;
    for (int node : nodes) {
      count += links.degree(node);
    }
    long limit = Math.min(MAX_LINKS, Runtime.getRuntime().maxMemory() / BYTES_PER_LINK);
    if (count > limit) {
      throw context.reject(
          LINKABLE,
          "has " + count + " links, but with this heap at most " + limit + " can be observed");
    }
    return (int) count;
  }

  /** The overlay as it is now. O(nodes + links). */
  Graph snapshot() {
    int[] nodes = upNodes();
    Reading reading = new Reading(nodes);
    int[] starts = new int[nodes.length + 1];
    int[] targets = new int[countLinks(nodes)];
    Repeats repeats = new Repeats(nodes.length);
    for (int vertex = 0; vertex < nodes.length; vertex++) {
      starts[vertex + 1] = reading.read(vertex, repeats, targets, starts[vertex]);
    }
    return new Graph(starts, targets);
  }

  /** The {@link Graph#outDegrees} of a snapshot, without making one. */
  int[] outDegrees() {
    int[] nodes = upNodes();
    countLinks(nodes);
    Reading reading = new Reading(nodes);
    int[] degrees = new int[nodes.length];
    // Only an overlay that counts its changes may be read by several threads.
    int parts =
        links.changeCount() == Linkable.UNCOUNTED ? 1 : Math.min(64, 1 + degrees.length / PART);
    context
        .run()
        .inParallel(
            parts,
            part -> {
              Repeats repeats = new Repeats(degrees.length);
              int[] row = new int[0];
              int end = (int) ((part + 1L) * degrees.length / parts);
              for (int vertex = (int) ((long) part * degrees.length / parts);
                  vertex < end;
                  vertex++) {
                int degree = links.degree(nodes[vertex]);
                row = degree > row.length ? new int[2 * degree] : row;
                degrees[vertex] = reading.read(vertex, repeats, row, 0);
              }
            });
    return degrees;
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

  /** Reads links as vertices, which are places in a list of nodes. */
  private final class Reading {
    private final int[] nodes;

    /** Each node's vertex or -1; null if every node is its own. */
    private final int @Nullable [] vertices;

    Reading(int[] nodes) {
      this.nodes = nodes;
      int same = 0;
      while (same < nodes.length && nodes[same] == same) {
        same++;
      }
      vertices = same == network.born() ? null : new int[network.born()];
      if (vertices != null) {
        Arrays.fill(vertices, -1);
        for (int vertex = 0; vertex < nodes.length; vertex++) {
          vertices[nodes[vertex]] = vertex;
        }
      }
    }

    /** Writes a vertex's links from {@code start} on, and returns where they end. */
    int read(int vertex, Repeats repeats, int[] into, int start) {
      int node = nodes[vertex];
      int end = start;
      for (int port = 0, degree = links.degree(node); port < degree; port++) {
        int neighbor = links.neighbor(node, port);
        int target = vertices == null || neighbor == Nodes.NONE ? neighbor : vertices[neighbor];
        if (target >= 0) {
          into[end++] = target;
        }
      }
      return repeats.strike(vertex, into, start, end, start);
    }
  }
}
