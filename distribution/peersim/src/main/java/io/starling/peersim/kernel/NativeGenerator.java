package io.starling.peersim.kernel;

import io.starling.api.ComponentType;
import io.starling.api.Control;
import io.starling.api.NumericColumn;
import io.starling.api.Wirable;
import io.starling.runtime.Simulation;
import io.starling.runtime.config.Experiment;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import peersim.graph.Graph;

/** Runs a native graph generator on one of PeerSim's graphs, which stands in as its overlay. */
public final class NativeGenerator implements Wirable {
  private final Graph graph;
  private final int[] offered;

  private NativeGenerator(Graph graph) {
    this.graph = graph;
    offered = new int[graph.size()];
  }

  /** Adds the edges of the generator that {@code settings} describe. */
  public static Graph wire(Graph graph, String settings, @Nullable Random random) {
    return wire(graph, settings, random, Map.of());
  }

  /** The same, with columns by vertex as further parameters. */
  public static Graph wire(
      Graph graph, String settings, @Nullable Random random, Map<String, NumericColumn> columns) {
    ComponentType overlay =
        HostTypes.type(
            "peersim-graph",
            NativeGenerator.class,
            context -> {
              columns.forEach(context::expose);
              return new NativeGenerator(graph);
            });
    Simulation scratch =
        Simulation.of(
            Experiment.parse(
                "simulation { engine = cycle, cycles = 1, seed = 0 }\nprotocols.graph.type = peersim-graph\nnetwork.size = "
                    + graph.size()),
            Session.launch().catalog().with(overlay),
            1);
    scratch.start();
    StringBuilder block = new StringBuilder("wire { linkable = graph, " + settings);
    columns.keySet().forEach(name -> block.append(", " + name + " = graph." + name));
    scratch
        .add(Experiment.parse(block + " }").root().child("wire"), Control.class)
        .execute(new SharedStream(random));
    return graph;
  }

  @Override
  public void linkAll(int node, int[] neighbors, int count) {
    Overlays.setEdges(graph, node, neighbors, count);
    offered[node] += count;
  }

  @Override
  public boolean link(int node, int neighbor) {
    graph.setEdge(node, neighbor);
    offered[node]++;
    return true;
  }

  @Override
  public void reserve(int degree) {
    Overlays.reserve(graph, degree);
  }

  @Override
  public int degree(int node) {
    return offered[node];
  }

  @Override
  public int neighbor(int node, int index) {
    throw new UnsupportedOperationException("generators only add links");
  }

  @Override
  public boolean unlink(int node, int neighbor) {
    throw new UnsupportedOperationException("generators only add links");
  }
}
