package io.starling.observers.graphs;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Local clustering in an undirected graph: the share of pairs of a vertex's neighbours that are
 * linked, and 0 with fewer than two. Each link between neighbours is looked for from its end of
 * lower degree, so a hub is not scanned once for each of its neighbours.
 */
final class Clustering {
  private final Graph graph;

  /**
   * A bit for each neighbour of the vertex in hand. Unlike a stamp each, they stay in the cache.
   */
  private final long[] marks;

  private int[][] lists = {};

  /**
   * Per vertex, once needed: its neighbours of higher degree, or equal degree and higher number.
   */
  private final int[] @Nullable [] higher;

  Clustering(Graph graph) {
    this.graph = graph;
    marks = new long[(graph.size() >> 6) + 1];
    higher = new int[graph.size()][];
  }

  static double mean(Graph graph, int[] vertices) {
    return IntStream.of(vertices).mapToDouble(new Clustering(graph)::of).sum() / vertices.length;
  }

  double of(int centre) {
    int degree = graph.degree(centre);
    if (degree < 2) {
      return 0;
    }
    int start = graph.starts[centre];
    lists = degree > lists.length ? new int[2 * degree][] : lists;
    // Reading each list's length here lets the misses overlap.
    int steps = 0;
    for (int i = 0; i < degree; i++) {
      int neighbor = graph.targets[start + i];
      marks[neighbor >> 6] |= 1L << neighbor;
      lists[i] = higher(neighbor);
      steps |= lists[i].length;
    }
    long triangles = 0;
    for (int i = 0; steps > 0 && i < degree; i++) {
      for (int third : lists[i]) {
        triangles += marks[third >> 6] >>> third & 1;
      }
    }
    for (int i = 0; i < degree; i++) {
      marks[graph.targets[start + i] >> 6] = 0;
    }
    return 2.0 * triangles / degree / (degree - 1);
  }

  private int[] higher(int vertex) {
    int[] found = higher[vertex];
    if (found == null) {
      found = new int[graph.degree(vertex)];
      int count = 0;
      for (int link = graph.starts[vertex]; link < graph.starts[vertex + 1]; link++) {
        found[count] = graph.targets[link];
        count += rank(graph.targets[link]) > rank(vertex) ? 1 : 0;
      }
      found = Arrays.copyOf(found, count);
      higher[vertex] = found;
    }
    return found;
  }

  private long rank(int vertex) {
    return (long) graph.degree(vertex) << 32 | vertex;
  }
}
