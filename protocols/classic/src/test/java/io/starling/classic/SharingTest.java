package io.starling.classic;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.api.Context;
import io.starling.api.Control;
import io.starling.api.EventListener;
import io.starling.api.InvariantViolation;
import io.starling.api.Param;
import io.starling.machine.StateMachine;
import io.starling.runtime.results.Outcome;
import io.starling.testkit.Recording;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class SharingTest {
  private static final String HABITS =
      "ids = names.id, entries = 3, rest { type = uniform, min = 0, max = 40 }, type = ";

  @ParameterizedTest
  @MethodSource("io.starling.classic.Trial#all")
  void ricartAgrawalaLetsInOneAtATime(Trial trial) {
    long n = trial.size();
    Recording run = runExcluding(trial, trial.complete(), "ricart-agrawala");
    assertThat(Trial.sent(run)).isEqualTo(3 * n * 2 * (n - 1));
  }

  @ParameterizedTest
  @MethodSource("io.starling.classic.Trial#all")
  void neighboursNeverEatTogetherAndNobodyStarves(Trial trial) {
    Graph<Integer, DefaultEdge> graph = trial.connected();
    Recording run = runExcluding(trial, graph, "chandy-misra");
    long degrees = 2L * graph.edgeSet().size();
    assertThat(Trial.sent(run)).isPositive().isLessThanOrEqualTo(3 * 2 * degrees);
  }

  @ParameterizedTest
  @MethodSource("io.starling.classic.Trial#all")
  void countersHaveTheStepProperty(Trial trial) {
    int log = 1 + trial.seed() % 5;
    int width = 1 << log;
    String network =
        "type = counting-network, tokens { type = uniform, min = 0, max = 9 }, width = ";
    Recording run = trial.unwired(network + width, Trial.ALL).run();
    double[] counts = run.column("a.count");
    long tokens = (long) DoubleStream.of(counts).limit(width / 2).sum();
    for (int output = 0; output < width; output++) {
      long expected = (tokens + width - 1 - output) / width;
      assertThat(counts[counts.length - width + output]).isEqualTo((double) expected);
    }
    assertThat(Trial.sent(run)).isEqualTo(tokens * log * (log + 1) / 2);
  }

  /** Runs to the end, checking after every action that no two neighbours are inside. */
  private static Recording runExcluding(
      Trial trial, Graph<Integer, DefaultEdge> graph, String type) {
    Param<?> protocol = Param.reference("protocol", StateMachine.class, "");
    Function<Context, Control> watcher =
        context -> {
          StateMachine<?> machine = (StateMachine<?>) context.get(protocol);
          IntPredicate isInside = node -> machine.state(node).name().equals("USING");
          EventListener check =
              new EventListener() {
                @Override
                public void afterTurn(int node, long time) {
                  if (isInside.test(node)
                      && org.jgrapht.Graphs.neighborListOf(graph, node).stream()
                          .anyMatch(isInside::test)) {
                    throw new InvariantViolation("two neighbours are inside");
                  }
                }
              };
          context.listen(check);
          return random -> {};
        };
    Recording run =
        trial
            .on(graph, HABITS + type, Trial.ALL)
            .withType("watch", Control.class, watcher, protocol)
            .with("init.watch={ type = watch, protocol = a }")
            .run();
    assertThat(run.result().outcome()).isEqualTo(Outcome.STOPPED);
    assertThat(run.column("a.entries")).containsOnly(3);
    return run;
  }
}
