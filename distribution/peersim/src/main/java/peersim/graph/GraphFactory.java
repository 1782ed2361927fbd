package peersim.graph;

import io.starling.peersim.kernel.NativeGenerator;
import io.starling.peersim.kernel.Overlays;
import java.util.Arrays;
import java.util.Random;

/** Adds the edges of well-known graphs to any graph, and returns it. */
public class GraphFactory {
  private static final String ONE_WAY = "undirected = false, type = ";

  private GraphFactory() {}

  public static Graph wireRingLattice(Graph graph, int k) {
    // The native lattice refuses to wrap around its ring.
    return k > 0 && k < graph.size()
        ? NativeGenerator.wire(
            graph, ONE_WAY + "wire-ring-lattice, k = " + k + ", left = " + k / 2, null)
        : lattice(graph, k, 0, null);
  }

  /** PeerSim's directed variant of the small world, in which a repeated target is not redrawn. */
  public static Graph wireWS(Graph graph, int k, double beta, Random random) {
    return lattice(graph, k, beta, random);
  }

  private static Graph lattice(Graph graph, int k, double beta, Random random) {
    int size = graph.size();
    Overlays.reserve(graph, Math.min(k, size));
    for (int i = 0; i < size; i++) {
      for (int offset = -(k / 2); offset <= k - k / 2; offset++) {
        if (offset != 0 && random != null && random.nextDouble() < beta && size > 1) {
          int target = random.nextInt(size - 1);
          graph.setEdge(i, target < i ? target : target + 1);
        } else if (offset != 0) {
          graph.setEdge(i, Math.floorMod(i + offset, size));
        }
      }
    }
    return graph;
  }

  /** Draws each vertex's targets by a partial shuffle of one arrangement that all share. */
  public static Graph wireKOut(Graph graph, int k, Random random) {
    int size = graph.size();
    int degree = Math.max(0, Math.min(k, size - 1));
    int[] arrangement = new int[size];
    Arrays.setAll(arrangement, i -> i);
    int[] targets = new int[degree];
    boolean isBatched = Overlays.linksQuietly(graph);
    Overlays.reserve(graph, degree);
    for (int i = 0; i < size; i++) {
      drawTargets(i, arrangement, targets, random, isBatched ? null : graph);
      if (isBatched) {
        Overlays.setEdges(graph, i, targets, degree);
      }
    }
    return graph;
  }

  /** Fills {@code targets}, and adds each edge to {@code graph} as it is drawn, if there is one. */
  private static void drawTargets(
      int source, int[] arrangement, int[] targets, Random random, Graph graph) {
    for (int count = 0; count < targets.length; ) {
      int position = count + random.nextInt(arrangement.length - count);
      int target = arrangement[position];
      arrangement[position] = arrangement[count];
      arrangement[count] = target;
      if (target != source) {
        targets[count++] = target;
        if (graph != null) {
          graph.setEdge(source, target);
        }
      }
    }
  }

  public static Graph wireStar(Graph graph) {
    return NativeGenerator.wire(graph, ONE_WAY + "wire-star", null);
  }

  public static Graph wireRegRootedTree(Graph graph, int k) {
    return k == 0 ? graph : NativeGenerator.wire(graph, ONE_WAY + "wire-tree, k = " + k, null);
  }

  public static Graph wireScaleFreeBA(Graph graph, int k, Random random) {
    return k == 0 || graph.size() <= k
        ? graph
        : NativeGenerator.wire(graph, ONE_WAY + "wire-barabasi-albert, k = " + k, random);
  }

  public static Graph wireHypercube(Graph graph) {
    int size = graph.size();
    for (int i = 0; i < size; i++) {
      for (int bit = Integer.highestOneBit(size - 1); bit > 0; bit >>= 1) {
        if ((i ^ bit) < size) {
          graph.setEdge(i, i ^ bit);
        }
      }
    }
    return graph;
  }
}
