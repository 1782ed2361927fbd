package io.starling.observers.graphs;

import io.starling.api.Run;
import java.util.Arrays;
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

  /** Hears which searches, as bits, first reach a vertex at a distance. Distances never fall. */
  private interface Visitor {
    void arrive(int vertex, long searches, int distance);
  }

  private interface Visitors {
    /** For the batch that starts with this source. The batches of one part run one by one. */
    Visitor of(int part, int firstSource);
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
    inBatches(
        graph,
        sources,
        maxDistance,
        run,
        (part, first) ->
            (vertex, searches, distance) -> parts[part].add(distance, Long.bitCount(searches)));
    return Tally.sum(parts).counts();
  }

  /** As {@link #count}, for each source on its own. */
  static Tally[] countEach(Graph graph, int[] sources, int maxDistance, Run run) {
    Tally[] rings = Stream.generate(Tally::new).limit(sources.length).toArray(Tally[]::new);
    inBatches(
        graph,
        sources,
        maxDistance,
        run,
        (part, first) ->
            (vertex, searches, distance) -> {
              for (long rest = searches; rest != 0; rest &= rest - 1) {
                rings[first + Long.numberOfTrailingZeros(rest)].add(distance, 1);
              }
            });
    return rings;
  }

  /** For each vertex, the hops from the nearest source, or -1. */
  static int[] fromNearest(Graph graph, int[] sources) {
    int[] hops = new int[graph.size()];
    Arrays.fill(hops, -1);
    new Distances(graph)
        .from(
            sources,
            false,
            Integer.MAX_VALUE,
            (vertex, searches, distance) -> hops[vertex] = distance);
    return hops;
  }

  private static void inBatches(
      Graph graph, int[] sources, int maxDistance, Run run, Visitors visitors) {
    int parts = Math.min(MAX_PARTS, (sources.length + Long.SIZE - 1) / Long.SIZE);
    run.inParallel(
        parts,
        part -> {
          Distances search = new Distances(graph);
          for (int first = part * Long.SIZE; first < sources.length; first += parts * Long.SIZE) {
            int end = Math.min(sources.length, first + Long.SIZE);
            search.from(
                Arrays.copyOfRange(sources, first, end),
                true,
                maxDistance,
                visitors.of(part, first));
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
      advance(width, distance, visitor);
      width = distance < maxDistance ? expand(width) : 0;
    }
  }

  /** Makes the newly reached vertices the frontier. */
  private void advance(int width, int distance, Visitor visitor) {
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
      visitor.arrive(frontier[i], arrivals[i], distance);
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
