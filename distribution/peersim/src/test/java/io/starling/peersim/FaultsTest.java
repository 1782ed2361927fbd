package io.starling.peersim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peersim.graph.BitMatrixGraph;
import peersim.util.ExtendedRandom;
import peersim.util.IncrementalStats;
import peersim.util.MomentStats;

/** Where PeerSim is wrong, and Starling is not. */
class FaultsTest {
  private static final String VALUES =
      "random.seed 1; simulation.cycles 1; protocol.v SingleValueHolder; control.o SingleValueObserver; control.o.protocol v;";
  private static final String LINKS =
      "random.seed 1; simulation.cycles 1; protocol.l IdleProtocol; init.w.protocol l; control.o.protocol l;";

  private static double field(String settings, int index) {
    List<String> lines = Outcome.run(settings).lines();
    return Double.parseDouble(lines.get(lines.size() - 1).split(" ", -1)[index]);
  }

  @Test
  void varianceSurvivesALargeOffset() {
    String linear =
        "network.size 1001; init.v LinearDistribution; init.v.protocol v; init.v.min 1e9; init.v.max 1e9+1";
    assertThat(field(VALUES + linear, 5)).isCloseTo(1001 * 1002 / 12e6, within(1e-6));
    IncrementalStats stats = new IncrementalStats();
    IntStream.rangeClosed(1, 5).forEach(value -> stats.add(1e9 + value));
    assertThat(stats.getVar()).isEqualTo(2.5);
  }

  private static Outcome probe(String settings) {
    String common =
        "random.seed 1; network.size 10; protocol.v SingleValueHolder; control.f Faults;";
    return Outcome.peersim(
        Stream.concat(
                Stream.of(Outcome.arguments(common + settings)),
                Stream.of("--class-path", "../faults"))
            .toArray(String[]::new));
  }

  @Test
  void allNodesBeyondTheCapacityDie() {
    assertThat(probe("simulation.cycles 1; control.f.do cut").lines()).containsExactly("[0, 1]");
  }

  @Test
  void valuesCloserThanOneAreToldApart() {
    assertThat(probe("simulation.cycles 1; control.f.do compare").lines())
        .containsExactly("1", "-1", "0");
  }

  @Test
  void aBooleanIsTrueOrFalse() {
    String flag = "simulation.cycles 1; control.f.do flag; control.f.flag ";
    assertThat(probe(flag + "True").lines()).containsExactly("true");
    assertThat(probe(flag + "yes").rejection()).contains("control.f.flag", "yes");
  }

  @Test
  void theIntTimeNeverFalls() {
    assertThat(probe("simulation.endtime 2^32-1; control.f.do time; control.f.step 2^30").lines())
        .containsExactly("0", "1073741824", "2147483647", "2147483647");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GeneralNode", "ModifiableNode"})
  void newscastIsTheSameWhenItsTimesPassTheLargestInt(String node) {
    String settings =
        "random.seed 1; network.size 40; simulation.endtime 16*T-1; protocol.l SimpleNewscast; protocol.l.cache 6; protocol.l.step T; init.a WireKOut; init.a.protocol l; init.a.k 3;"
            + "init.b CDScheduler; init.b.protocol l; control.o GraphPrinter; control.o.protocol l; control.o.from 1; control.o.step T; network.node "
            + node;
    assertThat(Outcome.run(settings + "; T 2^28").lines())
        .isEqualTo(Outcome.run(settings + "; T 4").lines())
        .hasSize(16 * 42);
  }

  @Test
  void momentsAreCentral() {
    MomentStats stats = new MomentStats();
    IntStream.rangeClosed(1, 5).forEach(stats::add);
    assertThat(stats.getSkewness()).isCloseTo(0, within(1e-12));
    assertThat(stats.getKurtosis()).isCloseTo(-1.3, within(1e-12));
  }

  @Test
  void newNodesGetUniformValuesAboveTheMinimum() {
    String churn =
        "network.size 0; control.c DynamicNetwork; control.c.add 50; control.c.init.v UniformDistribution; control.c.init.v.protocol v; control.c.init.v.min 100; control.c.init.v.max 110";
    assertThat(field(VALUES + churn, 1)).isBetween(100.0, 102.0);
  }

  @Test
  void poissonServesLargeMeans() {
    assertThat(new ExtendedRandom(1).nextPoisson(10_000)).isBetween(9_600, 10_400);
  }

  @Test
  void anUndirectedEdgeIsClearedBothWays() {
    BitMatrixGraph graph = new BitMatrixGraph(2, false);
    graph.setEdge(0, 1);
    graph.clearEdge(0, 1);
    assertThat(graph.isEdge(1, 0)).isFalse();
  }

  @Test
  void aControlWithANegativeStartRunsFromZeroOn() {
    String settings =
        "random.seed 1; simulation.endtime 6; network.size 1; protocol.v SingleValueHolder; control.o AverageObserver; control.o.protocol v; control.o.from -1; control.o.step 2";
    assertThat(Outcome.run(settings).lines())
        .extracting(line -> line.split(" ", -1)[1])
        .containsExactly("1", "3", "5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GeneralNode", "ModifiableNode"})
  void aNodeAboveTheMeanFindsAPartnerInEachExperiment(String node) {
    String settings =
        "random.seed 1; simulation.cycles 2; simulation.experiments 2; network.size 3; protocol.l IdleProtocol; protocol.b AvgBalance; protocol.b.linkable l; protocol.b.quota 99;"
            + "init.w WireStar; init.w.protocol l; init.v LinearDistribution; init.v.protocol b; init.v.min 0; init.v.max 100; control.o ValueDumper; control.o.protocol b; control.o.at 1; network.node "
            + node;
    List<String> once = List.of("AVG only once 50.0", "control.o: ", "50.0", "50.0", "50.0");
    assertThat(Outcome.run(settings).lines())
        .isEqualTo(Stream.concat(once.stream(), once.stream()).toList());
  }

  @Test
  void generatorsGiveTheDegreesTheyPromise() {
    assertThat(
            field(
                LINKS
                    + "network.size 500; init.w WireScaleFreeDM; init.w.k 1; control.o DegreeStats",
                4))
        .isCloseTo(4, within(0.02));
    assertThat(
            field(
                LINKS
                    + "network.size 50; init.w WireWS; init.w.k 5; init.w.beta 0; control.o DegreeStats",
                4))
        .isEqualTo(5);
    assertThat(
            field(
                LINKS
                    + "network.size 5; init.w WireRingLattice; init.w.k 20; control.o DegreeStats",
                4))
        .isEqualTo(5);
  }

  @Test
  void aListOfLinksGrowsFromNothing() {
    assertThat(
            field(
                LINKS
                    + "network.size 9; network.node ModifiableNode; protocol.l.capacity 0; init.w WireKOut; init.w.k 4; control.o DegreeStats",
                4))
        .isEqualTo(4);
  }

  @Test
  void theUndirectedViewIsAlwaysCurrent() {
    String settings =
        "network.size 4; init.w WireRegRootedTree; init.w.k 0; control.a DegreeStats; control.a.protocol l; control.a.undir; control.b WireStar; control.b.protocol l; control.o DegreeStats; control.o.undir";
    assertThat(field(LINKS + settings, 2)).isEqualTo(3);
  }

  @Test
  void ballsAndTracesFollowAShrinkingNetwork() {
    String shrink =
        LINKS
            + "simulation.cycles 2; network.size 20; init.w WireKOut; init.w.k 19; control.c DynamicNetwork; control.c.add -10; control.c.at 1;";
    assertThat(Outcome.run(shrink + "control.o BallExpansion").lines()).last().isEqualTo("1 9 ");
    assertThat(field(shrink + "control.o DegreeStats; control.o.trace", 6)).isEqualTo(10);
  }

  @Test
  void removalIsTheSameInBothViewsAndMovesInSmallNetworks() {
    String settings =
        LINKS
            + "network.size 60; init.w WireKOut; init.w.k 2; control.o RandRemoval; control.o.n 3";
    assertThat(Outcome.run(settings + "; control.o.undir").lines())
        .isEqualTo(Outcome.run(settings).lines())
        .endsWith("1.0 1.0");
  }

  @Test
  void undirectedGmlHasEachEdgeOnce() {
    assertThat(
            Outcome.run(
                    LINKS
                        + "network.size 2; init.w WireStar; control.o GraphPrinter; control.o.format gml; control.o.undir")
                .lines())
        .filteredOn(line -> line.startsWith("edge"))
        .hasSize(1);
  }

  @Test
  void oneNodeGetsTheMinimum() {
    assertThat(
            field(
                VALUES
                    + "network.size 1; init.v LinearDistribution; init.v.protocol v; init.v.min 3; init.v.max 9",
                4))
        .isEqualTo(3);
  }

  @Test
  void aLongRingIsOneStrongComponent() {
    assertThat(
            Outcome.run(
                    LINKS
                        + "network.size 50000; init.w WireRingLattice; init.w.k 1; control.o ConnectivityObserver; control.o.type scc")
                .lines())
        .containsExactly("control.o: {0=50000}");
  }

  @Test
  void linksToLongGoneNodesStayDeadUnderChurn() {
    String settings =
        "network.size 40; simulation.cycles 300; init.w WireKOut; init.w.k 3; control.c DynamicNetwork; control.c.add 20; control.c.substitute; control.c.init.l RandNI; control.c.init.l.protocol l; control.c.init.l.k 3; control.o DegreeStats; control.o.linktype dead";
    // Removing a node reads its links' objects, which must not have been let go.
    assertThat(field(LINKS + settings, 4)).isBetween(0.3, 1.5);
    // With users' classes about, removed nodes are kept, and swept.
    assertThat(Outcome.run(LINKS + settings + "; --class-path ../faults").lines())
        .isEqualTo(Outcome.run(LINKS + settings).lines());
  }
}
