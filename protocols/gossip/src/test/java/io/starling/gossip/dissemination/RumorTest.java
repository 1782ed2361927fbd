package io.starling.gossip.dissemination;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.starling.testkit.Recording;
import io.starling.testkit.Scenario;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RumorTest {
  private static final Scenario RUMOR =
      Scenario.of(
          """
          simulation { engine = cycle, cycles = 500, seed = 1 }
          network.size = 1024
          protocols {
            links.type = everyone
            rumor { type = rumor, linkable = links }
          }
          controls.stats { type = broadcast-stats, protocol = rumor, stop = true }
          """);

  private static double mean(Scenario scenario, int runs, String field) {
    return IntStream.range(0, runs)
        .mapToDouble(seed -> scenario.withSeed(seed).run().last("stats", field))
        .average()
        .orElseThrow();
  }

  @Test
  void pushTakesLog2PlusLnRounds() {
    // Doerr and Kuennemann's bounds for 1,024 nodes.
    assertThat(mean(RUMOR, 30, "latency_max")).isBetween(15.8, 19.7);
  }

  @ParameterizedTest
  @CsvSource({"rumor", "rumor-mongering"})
  void threadsAndLateObserversChangeNoTally(String type) {
    Scenario churned =
        RUMOR.with(
            "protocols.rumor.type=" + type,
            "simulation.cycles=20",
            "controls.stats.stop=false",
            "controls.leave={type=dynamic-network, add=-5}",
            "controls.fail={type=crash, count=5}",
            "controls.back={type=restart, state=lost}");
    Recording watched = churned.run();
    Recording once =
        churned
            .with("controls.stats.schedule.at=19", "simulation.parallel=always")
            .withThreads(3)
            .run();
    assertThat(once.simulation().whyOneThread()).isEmpty();
    for (String field : new String[] {"payloads", "latency_mean", "redundancy", "coverage"}) {
      assertThat(once.last("stats", field)).isPositive().isEqualTo(watched.last("stats", field));
    }
  }

  @Test
  void newlyInformedNodesWaitARound() {
    Recording run = RUMOR.run();
    double[] coverage = run.series("stats", "coverage");
    assertThat(coverage[0] * 1024).isEqualTo(1);
    assertThat(coverage[1] * 1024).isEqualTo(2);
    assertThat(run.last("stats", "latency_max")).isEqualTo(coverage.length - 1);
    assertThat(run.last("stats", "payloads")).isEqualTo(1024 * (Arrays.stream(coverage).sum() - 1));
  }

  /** With half uninformed, one round leaves: e^-1/2 of them by push, 1/2 by pull, both by both. */
  @ParameterizedTest
  @CsvSource({"push, 0.3033", "pull, 0.25", "push-pull, 0.1516"})
  void oneRoundFollowsTheRecurrence(String mode, double uninformed) {
    Recording run =
        RUMOR
            .with(
                "network.size=40000",
                "protocols.rumor.sources=20000",
                "protocols.rumor.mode=" + mode,
                "simulation.cycles=2")
            .run();
    assertThat(1 - run.series("stats", "coverage")[1]).isCloseTo(uninformed, within(0.005));
  }

  @ParameterizedTest
  @CsvSource({
    "feedback, counter, 1, 0.18, 1.7",
    "feedback, counter, 2, 0.037, 3.3",
    "feedback, counter, 3, 0.011, 4.5",
    "blind, coin, 3, 0.060, 2.8"
  })
  void mongeringLeavesTheResidueOfDemers(
      String response, String removal, int k, double residue, double traffic) {
    Scenario mongering =
        RUMOR.with(
            "network.size=30000",
            "protocols.rumor={type = rumor-mongering, sources = 10, k = " + k + "}",
            "protocols.rumor.response=" + response,
            "protocols.rumor.removal=" + removal);
    assertThat(1 - mean(mongering, 3, "coverage")).isCloseTo(residue, withinPercentage(10));
    assertThat(mean(mongering, 3, "payloads") / 30000).isCloseTo(traffic, within(0.1));
  }

  @Test
  void anInitialiserCanChooseTheSources() {
    Recording run =
        RUMOR
            .with(
                "protocols.rumor.sources=0",
                "init.first={type = peak-values, column = rumor.informed, value = 1}")
            .run();
    assertThat(run.series("stats", "coverage")).startsWith(1.0 / 1024).endsWith(1);
  }

  @Test
  void moreSourcesThanNodesAreRefused() {
    assertThat(RUMOR.with("protocols.rumor.sources=2000").rejection())
        .contains("sources", "1024 nodes");
  }
}
