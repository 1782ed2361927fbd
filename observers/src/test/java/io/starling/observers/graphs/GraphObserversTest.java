package io.starling.observers.graphs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.starling.runtime.results.Row;
import io.starling.testkit.Recording;
import io.starling.testkit.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class GraphObserversTest {
  private static final String SMALL_WORLD = "wire-small-world, k = 10, rewire = ";

  @Test
  void littleRewiringShortensPathsAndKeepsClustering() {
    Recording lattice = Observed.scenario(1000, SMALL_WORLD + 0, "graph-stats").run();
    Recording rewired = Observed.scenario(1000, SMALL_WORLD + 0.01, "graph-stats").run();
    assertThat(lattice.last("seen", "path_length")).isCloseTo(50_400.0 / 999, within(1e-9));
    assertThat(rewired.last("seen", "path_length")).isLessThan(0.25 * 50);
    assertThat(rewired.last("seen", "clustering")).isGreaterThan(0.95 * 2 / 3);
    assertThat(lattice.simulation().notes()).isEmpty();
  }

  @Test
  void largeGraphIsSampledAndTheRunSaysSo() {
    Scenario scenario = Observed.scenario(10_500, SMALL_WORLD + 0.1, "graph-stats");
    Recording sampled = scenario.run();
    Recording exact =
        scenario
            .with("controls.seen.path-samples=1e6", "controls.seen.clustering-samples=1e6")
            .run();
    assertThat(sampled.simulation().notes())
        .containsExactly(
            "seen: clustering is estimated from a random sample of nodes",
            "seen: path_length is estimated from a random sample of nodes");
    assertThat(exact.simulation().notes()).isEmpty();
    for (String field : List.of("clustering", "path_length")) {
      assertThat(sampled.last("seen", field))
          .isCloseTo(exact.last("seen", field), withinPercentage(2));
    }
    assertThat(scenario.withThreads(3).run().fingerprint()).isEqualTo(sampled.fingerprint());
  }

  @Test
  void longCycleIsOneStrongComponent() {
    String observer = "graph-stats, directed = true, path-samples = 1";
    Recording run = Observed.scenario(200_000, "wire-ring, undirected = false", observer).run();
    assertThat(run.last("seen", "components")).isEqualTo(1);
    assertThat(run.last("seen", "path_length")).isEqualTo(100_000);
  }

  @Test
  void giantComponentOfRandomGraphFollowsPercolationTheory() {
    Recording run =
        Observed.scenario(
                30_000, "wire-erdos-renyi, degree = 4", "robustness, step = 20, rounds = 3")
            .run();
    assertThat(run.series("seen", "removed_percent")).containsExactly(0, 20, 40, 60, 80);
    for (Row row : run.rows("seen")) {
      double degree = 4 * row.number("nodes") / 30_000;
      double giant = 1;
      for (int i = 0; i < 1000; i++) {
        giant = 1 - Math.exp(-degree * giant);
      }
      assertThat(row.number("largest_component") / row.number("nodes"))
          .isCloseTo(giant, within(0.025));
    }
    // Below the threshold nearly all components are trees: there are nodes less edges of them.
    assertThat(run.last("seen", "components")).isCloseTo(6000 * (1 - 0.4), withinPercentage(3));
  }

  @Test
  void removingInOrderCanTakeTheHubFirst() {
    Scenario star =
        Observed.scenario(
                5,
                "wire-star",
                "robustness, in-order = true, remaining = [9, 4, 2], group = ranked")
            .with("groups.ranked={type=listed-nodes, nodes=[1,2,3,4,0]}");
    Recording run = star.run();
    assertThat(run.series("seen", "largest_component")).containsExactly(5, 1, 1);
    assertThat(run.series("seen", "components")).containsExactly(1, 4, 2);
    assertThat(star.with("controls.seen.remaining=[2,4]").rejection())
        .contains("from the most nodes");
  }

  @Test
  void deadLinksTellDownFromRemoved() {
    Recording run = Observed.damaged(Observed.scenario(14, "wire-ring", "dead-links"));
    assertThat(run.rows("seen").get(0).values()).containsExactly(20L, 4L, 0.2, 2L, 2L, 0L);
    Recording star = Observed.damaged(Observed.scenario(5, "wire-star", "dead-links"));
    assertThat(star.last("seen", "stranded_nodes")).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          graph-stats                  | [[0, 0, null, null, 0, 0]]
          graph-stats, directed = true | [[0, 0, null, null, 0, 0]]
          degree-stats                 | [[null, null, 0, null, null, 0, 0]]
          dead-links                   | [[0, 0, null, 0, 0, 0]]
          robustness, step = 50        | [[0, 0, 0.0, 0.0], [50, 0, 0.0, 0.0]]
          degree-distribution          | []
          ball-expansion               | []
          """)
  void emptyNetworkGivesEmptyCells(String observer, String rows) {
    Recording run = Observed.damaged(Observed.scenario(2, "wire-ring", observer));
    assertThat(run.result().outcome().isSuccess()).isTrue();
    assertThat(run.rows("seen").stream().map(Row::values).toList()).hasToString(rows);
  }

  @Test
  void degreesCountedInPartsAddUp() {
    Recording run =
        Observed.scenario(120_001, "wire-ring-lattice, k = 20", "degree-stats")
            .with("init.wire2={type=wire-star, linkable=links}")
            .withThreads(2)
            .run();
    assertThat(run.last("seen", "count")).isEqualTo(120_001);
    assertThat(run.last("seen", "max")).isEqualTo(120_000);
    assertThat(run.last("seen", "min")).isEqualTo(20);
    assertThat(run.last("seen", "min_count")).isEqualTo(20); // The hub's neighbours on the ring.
  }

  @Test
  void hugeCompleteGraphIsRefused() {
    Scenario scenario =
        Observed.scenario(100_000, "wire-ring", "graph-stats")
            .with("protocols.links.type=everyone", "init.wire.enabled=false");
    assertThat(scenario.attempt().result().reason()).contains("has 9999900000 links");
  }
}
