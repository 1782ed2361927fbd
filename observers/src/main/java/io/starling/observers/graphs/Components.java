package io.starling.observers.graphs;

import java.util.Arrays;

/** How many components a graph has, and how many vertices the largest. */
record Components(int count, int largest) {
  /** From a vertex of each vertex's component. */
  static Components of(int[] labels) {
    int[] sizes = new int[labels.length];
    int count = 0;
    int largest = 0;
    for (int label : labels) {
      count += sizes[label]++ == 0 ? 1 : 0;
      largest = Math.max(largest, sizes[label]);
    }
    return new Components(count, largest);
  }

  /** For each vertex, the first with a path to it. If undirected, that names its component. */
  static int[] origins(Graph graph) {
    int[] origins = new int[graph.size()];
    Arrays.fill(origins, -1);
    int[] queue = new int[graph.size()];
    for (int root = 0, tail = 0; tail < queue.length; root++) {
      if (origins[root] < 0) {
        origins[root] = root;
        queue[tail++] = root;
        for (int head = tail - 1; head < tail && tail < queue.length; head++) {
          for (int link = graph.starts[queue[head]]; link < graph.starts[queue[head] + 1]; link++) {
            if (origins[graph.targets[link]] < 0) {
              origins[graph.targets[link]] = root;
              queue[tail++] = graph.targets[link];
            }
          }
        }
      }
    }
    return origins;
  }

  /**
   * For each vertex, the first of its strongly connected component that a depth-first search visits
   * (Tarjan, 1972). The recursion is unrolled, as paths can be long.
   */
  static int[] strong(Graph graph) {
    int size = graph.size();
    // A vertex's place on the stack, from 1, serves as its number; it is maximal once assigned.
    int[] place = new int[size];
    int[] low = new int[size];
    int[] stack = new int[size];
    int[] path = new int[size];
    int[] nextLink = Arrays.copyOf(graph.starts, size);
    int[] labels = new int[size];
    int height = 0;
    for (int root = 0; root < size; root++) {
      path[0] = root;
      for (int depth = place[root] == 0 ? 0 : -1; depth >= 0; ) {
        int vertex = path[depth];
        if (place[vertex] == 0) {
          stack[height++] = vertex;
          place[vertex] = height;
          low[vertex] = height;
        }
        int link = nextLink[vertex];
        for (; link < graph.starts[vertex + 1] && place[graph.targets[link]] > 0; link++) {
          low[vertex] = Math.min(low[vertex], place[graph.targets[link]]);
        }
        nextLink[vertex] = link;
        if (link < graph.starts[vertex + 1]) {
          path[++depth] = graph.targets[link];
          continue;
        }
        depth--;
        if (low[vertex] < place[vertex]) {
          low[path[depth]] = Math.min(low[path[depth]], low[vertex]);
          continue;
        }

        while (height >= low[vertex]) {
          place[stack[--height]] = Integer.MAX_VALUE;
          labels[stack[height]] = vertex;
        }
      }
    }
    return labels;
  }
}
