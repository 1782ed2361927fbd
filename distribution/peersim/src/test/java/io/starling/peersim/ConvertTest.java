package io.starling.peersim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.starling.cli.Command;
import io.starling.testkit.Recording;
import io.starling.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertTest {
  private static Outcome convert(String... arguments) {
    return Outcome.of(new ConvertCommand(), arguments);
  }

  private static Recording run(Outcome converted, String... overrides) {
    assertThat(converted.exitCode()).as(converted.err()).isZero();
    return Scenario.of(converted.out()).with(overrides).run();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "balance-average",
        "balance-basic",
        "churn-grow",
        "churn-oscillate",
        "churn-shrink",
        "churn-substitute",
        "cycle-daemon",
        "cycle-getpair",
        "cycle-stop",
        "event-average",
        "event-churn",
        "event-king",
        "event-triangle",
        "event-next-cycle",
        "hot-tree",
        "event-ties-drop",
        "load-balancing",
        "newscast-churn",
        "range-lists",
        "report-degrees",
        "report-paths",
        "syntax-blocks",
        "syntax-order",
        "vector-distributions"
      })
  void theResultRuns(String name) {
    Recording run = run(convert(name + ".txt"));
    assertThat(run.simulation().tables()).isNotEmpty();
  }

  @Test
  void theTutorialConvergesAsOnPeerSim() {
    Recording run = run(convert("averaging.txt"));
    double[] variances = run.series(run.simulation().tables().get(0).name(), "variance");
    assertThat(Math.pow(variances[12] / variances[0], 1.0 / 12)).isCloseTo(0.315, within(0.003));
  }

  @Test
  void expressionsKeepTheirValues() {
    Recording run = run(convert("syntax-expressions.txt"));
    List<String> printed = Outcome.peersim("syntax-expressions.txt").lines();
    assertThat(printed).hasSize(42);
    for (int i = 0; i < printed.size(); i += 2) {
      String table = printed.get(i).replaceAll("init\\.|: ", "");
      double expected = Double.parseDouble(printed.get(i + 1));
      assertThat(run.last(table, "value")).as(table).isCloseTo(expected, within(1e-9));
    }
  }

  @Test
  void variablesAndCommentsAreKept() throws IOException {
    Outcome converted = convert("event-averaging.txt");
    assertThat(converted.out()).contains("CYCLE = \"SIZE * 10000\"");
    assertThat(Files.readAllLines(Path.of("event-averaging.txt")))
        .filteredOn(line -> line.contains("#"))
        .isNotEmpty()
        .allSatisfy(
            line ->
                assertThat(converted.out()).contains(line.substring(line.indexOf('#')).strip()));
    assertThat(run(converted, "SIZE=30").nodes()).hasSize(30);
  }

  @ParameterizedTest
  @CsvSource({"wireStar, 0", "wireHypercube, 0", "wireRegRootedTree, 3", "wireRingLattice, 5"})
  void aFactoryMethodGivesTheSameDegrees(String method, int k) {
    String[] settings =
        Outcome.arguments(
            "simulation.cycles 1; random.seed 1; network.size 20; protocol.l IdleProtocol; init.w WireByMethod; init.w.protocol l; init.w.undir; init.x MethodInvoker; init.x.method pack;"
                + ("control.o DegreeStats; control.o.protocol l; init.w.method "
                    + method
                    + "; init.w.arg1 "
                    + k));
    Recording run = run(convert(settings));
    assertThat(Outcome.peersim(settings).lines().get(0))
        .startsWith("control.o: " + run.last("o", "min") + " " + run.last("o", "max") + " 20 ");
  }

  @Test
  void explicitCyclesBecomeSchedules() {
    String[] settings =
        Outcome.arguments(
            "simulation.cycles 4; simulation.nodefaultcycle; random.seed 1; network.size 2; protocol.l IdleProtocol; init.w WireStar; init.w.protocol l;"
                + "control.z NextCycle; control.z.protocol c b; control.z.from 2;"
                + Stream.of("b", "c")
                    .map(
                        name ->
                            "protocol.@ AverageFunction; protocol.@.linkable l; init.@ PeakDistribution; init.@.protocol @; init.@.value 8; control.@ VectorObserver; control.@.protocol @"
                                .replace("@", name))
                    .collect(Collectors.joining(";")));
    Outcome converted = convert(settings);
    assertThat(converted.out()).contains("order.protocols = [c, b]");
    assertThat(run(converted).series("b", "max")).containsExactly(8, 8, 8, 4);
    assertThat(Outcome.peersim(settings).lines())
        .filteredOn(line -> line.startsWith("control.b"))
        .extracting(line -> line.split(" ", -1)[2])
        .containsExactly("8.0", "8.0", "8.0", "4.0");
    assertThat(convert("cycle-explicit.txt").err())
        .contains("more than one cycle runs protocol.mean");
  }

  @Test
  void theLocalLatencyCountsAtBothEnds() {
    assertThat(convert("event-king.txt").out())
        .contains("transport = wan-local")
        .containsPattern("wan-local \\{\\s+type = delay\\s+delay = \"3 \\* 2\"");
  }

  @Test
  void whatHasNoCounterpartIsNamed() {
    Outcome converted = convert("user-cycles.txt");
    assertThat(converted.exitCode()).isEqualTo(Command.FAILED);
    assertThat(converted.err())
        .contains(
            "not converted: user-cycles.txt:10: protocol.push: Starling has no native counterpart of Pusher",
            "control.b: it needs the protocol 'push'");
    assertThat(converted.out()).contains("# NOT CONVERTED", "#   protocol.push.linkable fixed");
  }
}
