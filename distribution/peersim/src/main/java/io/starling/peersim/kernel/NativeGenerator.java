package io.starling.peersim.kernel;

import io.starling.api.ComponentType;
import io.starling.api.NumericColumn;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import peersim.graph.Graph;

/** Runs a native graph generator on one of PeerSim's graphs, which stands in as its overlay. */
public final class NativeGenerator extends Inlet {
  private final Graph graph;

  /** Links of one source that are held back, to be added at once. Empty if none may be. */
  private final int[] held;

  private int heldCount;
  private int lastSource;
  private int lastOffered;

  private NativeGenerator(Graph graph, int batch) {
    this.graph = graph;
    held = new int[batch];
  }

  /** Adds the edges of the generator that {@code settings} describe. */
  public static Graph wire(Graph graph, String settings, @Nullable Random random) {
    return wire(graph, settings, random, Map.of());
  }

  /** The same, with columns by vertex as further parameters. */
  public static Graph wire(
      Graph graph, String settings, @Nullable Random random, Map<String, NumericColumn> columns) {
    return new NativeGenerator(graph, 0).run(settings, random, columns);
  }

  /** For a generator that gives one vertex after another exactly {@code degree} different links. */
  public static Graph wireRegular(Graph graph, String settings, Random random, int degree) {
    return new NativeGenerator(graph, Overlays.linksQuietly(graph) ? degree : 0)
        .run(settings, random, Map.of());
  }

  private Graph run(String settings, @Nullable Random random, Map<String, NumericColumn> columns) {
    ComponentType overlay =
        HostTypes.type(
            "peersim-graph",
            NativeGenerator.class,
            context -> {
              columns.forEach(context::expose);
              return this;
            });
    StringBuilder block = new StringBuilder("linkable = graph, " + settings);
    columns.keySet().forEach(name -> block.append(", " + name + " = graph." + name));
    new Scratch(graph.size(), "protocols.graph.type = peersim-graph", overlay)
        .run(block.toString(), random);
    return graph;
  }

  @Override
  public void linkAll(int node, int[] neighbors, int count) {
    Overlays.setEdges(graph, node, neighbors, count);
    lastOffered = degree(node) + count;
    lastSource = node;
  }

  @Override
  public boolean link(int node, int neighbor) {
    if (held.length == 0) {
      graph.setEdge(node, neighbor);
      return true;
    }
    held[heldCount++] = neighbor;
    if (heldCount == held.length) {
      Overlays.setEdges(graph, node, held, heldCount);
      heldCount = 0;
    }
    return true;
  }

  @Override
  public void reserve(int degree) {
    Overlays.reserve(graph, degree);
  }

  /** Generators ask only to see that the links which they just offered were taken. */
  @Override
  public int degree(int node) {
    return node == lastSource ? lastOffered : 0;
  }
}
