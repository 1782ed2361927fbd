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
  private final int[] lastCentre;

  /**
   * Per vertex, once needed: its neighbours of higher degree, or equal degree and higher number.
   */
  private final int[] @Nullable [] higher;

  Clustering(Graph graph) {
    this.graph = graph;
    lastCentre = new int[graph.size()];
    Arrays.fill(lastCentre, -1);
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
    for (int link = graph.starts[centre]; link < graph.starts[centre + 1]; link++) {
      lastCentre[graph.targets[link]] = centre;
    }
    long triangles = 0;
    for (int link = graph.starts[centre]; link < graph.starts[centre + 1]; link++) {
      for (int third : higher(graph.targets[link])) {
        triangles += lastCentre[third] == centre ? 1 : 0;
      }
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
