package io.starling.observers.graphs;

import io.starling.api.Rng;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A directed graph with no loops or repeats, in two flat arrays. The links of vertex v lead to
 * {@code targets[starts[v]]} and on, up to the start of the next vertex.
 */
final class Graph {
  final int[] starts;
  final int[] targets;

  Graph(int[] starts, int[] targets) {
    this.starts = starts;
    this.targets = targets;
  }

  int size() {
    return starts.length - 1;
  }

  int links() {
    return starts[size()];
  }

  int degree(int vertex) {
    return starts[vertex + 1] - starts[vertex];
  }

  int[] outDegrees() {
    int[] degrees = new int[size()];
    Arrays.setAll(degrees, this::degree);
    return degrees;
  }

  int[] inDegrees() {
    int[] degrees = new int[size()];
    for (int link = 0, end = links(); link < end; link++) {
      degrees[targets[link]]++;
    }
    return degrees;
  }

  /** The graph with the reverse of each link added. O(vertices + links). */
  Graph undirected() {
    int size = size();
    int[] next = inDegrees();
    int[] newStarts = new int[size + 1];
    for (int vertex = 0; vertex < size; vertex++) {
      newStarts[vertex + 1] = newStarts[vertex] + degree(vertex) + next[vertex];
      next[vertex] = newStarts[vertex] + degree(vertex);
    }
    int[] both = new int[newStarts[size]];
    for (int vertex = 0; vertex < size; vertex++) {
      System.arraycopy(targets, starts[vertex], both, newStarts[vertex], degree(vertex));
      for (int link = starts[vertex]; link < starts[vertex + 1]; link++) {
        both[next[targets[link]]++] = vertex;
      }
    }
    Repeats repeats = new Repeats(size);
    int kept = 0;
    for (int vertex = 0; vertex < size; vertex++) {
      int from = newStarts[vertex];
      newStarts[vertex] = kept;
      kept = repeats.strike(vertex, both, from, newStarts[vertex + 1], kept);
    }
    newStarts[size] = kept;
    return new Graph(newStarts, both);
  }

  /** That many different vertices in random order, or all if there are no more. */
  int[] randomVertices(int count, Rng random) {
    return random.sample(IntStream.range(0, size()).toArray(), count);
  }
}
