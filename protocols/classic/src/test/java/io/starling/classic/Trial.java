package io.starling.classic;

import io.starling.api.Context;
import io.starling.api.Control;
import io.starling.api.Param;
import io.starling.api.Topology;
import io.starling.api.Traffic;
import io.starling.machine.StateMachine;
import io.starling.runtime.Simulation;
import io.starling.testkit.Recording;
import io.starling.testkit.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

/** One case of a property test: a seed, which fixes a graph and a timing to run an algorithm on. */
record Trial(int seed, String timing) {
  private static final List<String> TIMINGS =
      List.of(
          "",
          "timing { model = asynchronous, step { type = uniform, min = 1, max = 5 } }",
          "timing { model = asynchronous, step { type = exponential, mean = 40 } }",
          "timing { model = archimedean, step { type = uniform, min = 2, max = 9 } }",
          "timing { model = synchronous, pulse = 3 }");

  Trial(int seed) {
    this(seed, TIMINGS.get(seed % TIMINGS.size()));
  }

  Trial untimed() {
    return new Trial(seed, "");
  }

  static Stream<Trial> all() {
    return IntStream.range(0, 60).mapToObj(Trial::new);
  }

  /** From 2 to 25, with every size among the first seeds. */
  int size() {
    return 2 + seed % 24;
  }

  /** A random tree, with further links of a random density. */
  Graph<Integer, DefaultEdge> connected() {
    Random random = new Random(seed);
    double density = Math.pow(new SplittableRandom(seed).nextDouble(), 3);
    return graph((node, other) -> random.nextDouble() < density, node -> random.nextInt(node));
  }

  Graph<Integer, DefaultEdge> complete() {
    return graph((node, other) -> true, node -> 0);
  }

  Graph<Integer, DefaultEdge> ring() {
    return graph((node, other) -> other == 0 && node == size() - 1, node -> node - 1);
  }

  private Graph<Integer, DefaultEdge> graph(
      java.util.function.BiPredicate<Integer, Integer> isLinked, IntUnaryOperator parent) {
    Graph<Integer, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
    graph.addVertex(0);
    for (int node = 1; node < size(); node++) {
      graph.addVertex(node);
      graph.addEdge(node, parent.applyAsInt(node));
      for (int other = 0; other < node; other++) {
        if (isLinked.test(node, other)) {
          graph.addEdge(node, other);
        }
      }
    }
    return graph;
  }

  /** The algorithm as protocol {@code a} with no wiring, over links that may reorder. */
  Scenario unwired(String algorithm, String wakeUp) {
    return Scenario.of(
        """
        simulation { engine = event, seed = %d, %s }
        transports {
          slow { type = delay, delay { type = uniform, min = 1, max = 30 } }
          ordered { type = fifo, transport = slow }
        }
        protocols {
          links { type = static-links }
          names { type = node-ids }
          a { linkable = links, transport = slow, %s }
        }
        init.wake { type = wake-up, protocol = a, %s }
        """
            .formatted(seed, timing, algorithm, wakeUp));
  }

  /** The same on a graph, with each node's ports in random order. */
  Scenario on(Graph<Integer, DefaultEdge> graph, String algorithm, String wakeUp) {
    Param<Topology> links = Param.reference("linkable", Topology.class, "");
    List<DefaultEdge> edges = new ArrayList<>(graph.edgeSet());
    Collections.shuffle(edges, new Random(seed));
    Function<Context, Control> wiring =
        context -> {
          Topology overlay = context.get(links);
          return random -> {
            for (DefaultEdge edge : edges) {
              for (int end : List.of(graph.getEdgeSource(edge), graph.getEdgeTarget(edge))) {
                int other = org.jgrapht.Graphs.getOppositeVertex(graph, edge, end);
                overlay.link(end, other);
                overlay.attribute("weight").set(end, other, graph.getEdgeWeight(edge));
              }
            }
          };
        };
    return unwired(algorithm, wakeUp)
        .withType("wire-given", Control.class, wiring, links)
        .with("network.size=" + size(), "init.wire={ type = wire-given, linkable = links }");
  }

  static final String FIRST = "nodes = [0]";
  static final String ALL = "at { type = uniform, min = 0, max = 60 }";
  static final String IN_ORDER = "protocols.a.transport=ordered";

  /** Messages of the algorithm, of the given kinds or of all. */
  static long sent(Recording run, String... kinds) {
    return run.result().traffic().stream()
        .filter(traffic -> traffic.protocol().equals("a"))
        .filter(traffic -> kinds.length == 0 || List.of(kinds).contains(traffic.kind()))
        .mapToLong(Traffic::sent)
        .sum();
  }

  static List<String> states(Simulation simulation) {
    StateMachine<?> machine = simulation.component("protocols.a", StateMachine.class);
    return IntStream.range(0, simulation.network().size())
        .mapToObj(node -> machine.state(node).name())
        .toList();
  }
}
