package io.starling.observers.graphs;

import io.starling.api.Run;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Counts pairs of vertices by their distance, with 64 breadth-first searches at a time, one in each
 * bit of a word (Then and others, "The More the Merrier", 2014). In a small world they reach a
 * vertex at two or three levels, so all 64 cost about as much as three.
 */
final class Distances {
  private static final int MAX_PARTS = 4;

  private final Graph graph;

  /** Per vertex, side by side: the searches that have reached it, and those new at this level. */
  private final long[] reached;

  private final long[] arrivals;
  private int[] frontier;
  private int[] nextFrontier;

  /** Hears of the vertices that are first reached at a distance, and by which searches, as bits. */
  private interface Visitor {
    void arrive(int[] vertices, long[] searches, int count, int distance);
  }

  private Distances(Graph graph) {
    this.graph = graph;
    reached = new long[2 * graph.size()];
    arrivals = new long[graph.size()];
    frontier = new int[graph.size()];
    nextFrontier = new int[graph.size()];
  }

  /** For each distance from 0 to the greatest found, the pairs of a source and a vertex so far. */
  static long[] count(Graph graph, int[] sources, int maxDistance, Run run) {
    Tally[] parts = Stream.generate(Tally::new).limit(MAX_PARTS).toArray(Tally[]::new);
    inBatches(graph, sources, maxDistance, run, batch -> pairCounter(parts[batch % MAX_PARTS]));
    return Tally.sum(parts).counts();
  }

  private static Visitor pairCounter(Tally tally) {
    return (vertices, searches, count, distance) -> {
      long pairs = 0;
      for (int i = 0; i < count; i++) {
        pairs += Long.bitCount(searches[i]);
      }
      tally.add(distance, pairs);
    };
  }

  /** As {@link #count}, for each source on its own. */
  static Tally[] countEach(Graph graph, int[] sources, int maxDistance, Run run) {
    Tally[] rings = Stream.generate(Tally::new).limit(sources.length).toArray(Tally[]::new);
    inBatches(graph, sources, maxDistance, run, batch -> ringCounter(rings, batch * Long.SIZE));
    return rings;
  }

  private static Visitor ringCounter(Tally[] rings, int first) {
    return (vertices, searches, count, distance) -> {
      for (int i = 0; i < count; i++) {
        for (long rest = searches[i]; rest != 0; rest &= rest - 1) {
          rings[first + Long.numberOfTrailingZeros(rest)].add(distance, 1);
        }
      }
    };
  }

  /** For each vertex, the hops from the nearest source, or -1. */
  static int[] fromNearest(Graph graph, int[] sources) {
    int[] hops = new int[graph.size()];
    Arrays.fill(hops, -1);
    Visitor noter =
        (vertices, searches, count, distance) -> {
          for (int i = 0; i < count; i++) {
            hops[vertices[i]] = distance;
          }
        };
    new Distances(graph).from(sources, false, Integer.MAX_VALUE, noter);
    return hops;
  }

  /** Batches whose numbers are equal modulo {@link #MAX_PARTS} run on the same thread. */
  private static void inBatches(
      Graph graph, int[] sources, int maxDistance, Run run, IntFunction<Visitor> visitors) {
    int batches = (sources.length + Long.SIZE - 1) / Long.SIZE;
    run.inParallel(
        Math.min(MAX_PARTS, batches),
        part -> {
          Distances search = new Distances(graph);
          for (int batch = part; batch < batches; batch += MAX_PARTS) {
            int first = batch * Long.SIZE;
            int[] own =
                Arrays.copyOfRange(sources, first, Math.min(sources.length, first + Long.SIZE));
            search.from(own, true, maxDistance, visitors.apply(batch));
          }
        });
  }

  /** Starts a search from each source if {@code areApart}, and otherwise one from them all. */
  private void from(int[] sources, boolean areApart, int maxDistance, Visitor visitor) {
    Arrays.fill(reached, 0);
    for (int i = 0; i < sources.length; i++) {
      nextFrontier[i] = sources[i];
      reached[2 * sources[i]] = areApart ? 1L << i : 1;
      reached[2 * sources[i] + 1] = reached[2 * sources[i]];
    }
    for (int distance = 0, width = sources.length; width > 0; distance++) {
      advance(width);
      visitor.arrive(frontier, arrivals, width, distance);
      width = distance < maxDistance ? expand(width) : 0;
    }
  }

  /** Makes the newly reached vertices the frontier. */
  private void advance(int width) {
    int[] spare = frontier;
    frontier = nextFrontier;
    nextFrontier = spare;
    if (width > graph.size() / 8) {
      // In ascending order, a wide frontier reads the links as one stream.
      for (int vertex = 0, found = 0; found < width; vertex++) {
        frontier[found] = vertex;
        found += reached[2 * vertex + 1] == 0 ? 0 : 1;
      }
    }
    for (int i = 0; i < width; i++) {
      arrivals[i] = reached[2 * frontier[i] + 1];
      reached[2 * frontier[i] + 1] = 0;
    }
  }

  private int expand(int width) {
    int[] starts = graph.starts;
    int[] targets = graph.targets;
    int found = 0;
    for (int i = 0; i < width; i++) {
      long searches = arrivals[i];
      for (int link = starts[frontier[i]], end = starts[frontier[i] + 1]; link < end; link++) {
        int at = 2 * targets[link];
        long fresh = searches & ~reached[at];
        if (fresh != 0) {
          if (reached[at + 1] == 0) {
            nextFrontier[found++] = targets[link];
          }
          reached[at] |= fresh;
          reached[at + 1] |= fresh;
        }
      }
    }
    return found;
  }
}
