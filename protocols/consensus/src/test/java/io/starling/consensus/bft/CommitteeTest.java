package io.starling.consensus.bft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.starling.consensus.Stores;
import io.starling.testkit.NodeLocality;
import io.starling.testkit.Recording;
import io.starling.testkit.Scenario;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CommitteeTest {
  private static final String TWINS =
      "controls.attack={type=byzantine, group=traitors, attack.type=twins, redraw=500ms}";
  private static final String PROGRESS =
      "controls.progress={type=progress, protocol=client, within=3s, schedule.final=true}";

  /** One client's five commands are one decision each, with delays of 10ms. */
  private static Recording decide(String type, int servers) {
    return Committees.of(Stores.CALM, type, servers, 0)
        .with(
            "network.size=" + (servers + 1),
            "transports.wire.delay=10ms",
            "protocols.client.operations=5",
            "controls.calls={type=operation-stats, protocol=client, schedule.final=true}",
            "controls.all={type=traffic, counts-only=true, schedule.final=true}")
        .run();
  }

  /** All messages for five commands, less their requests and answers. */
  private static double amongServers(String type, int servers) {
    return Arrays.stream(decide(type, servers).series("all", "sent")).sum() - 5 * 2 * servers;
  }

  @Test
  void messagesPerDecisionMatchTheFormulasFrom4To100Servers() {
    for (int n = 4; n <= 100; n += n < 13 ? 1 : 29) {
      int checkpoint = n * (n - 1);
      assertThat(amongServers("pbft", n)).isEqualTo(5 * 2 * n * (n - 1) + checkpoint);
      int intoFirstView = n - 1;
      assertThat(amongServers("hotstuff", n)).isEqualTo(5 * 8 * (n - 1) + intoFirstView);
    }
  }

  /** The request, the answer, and between them PBFT's three steps or HotStuff's seven. */
  @ParameterizedTest
  @CsvSource({"pbft, 7, 50", "hotstuff, 7, 90", "pbft, 1, 20", "hotstuff, 1, 20"})
  void aCommandTakesThePapersNumberOfDelays(String type, int servers, int ticks) {
    assertThat(decide(type, servers).series("calls", "latency_max")).containsOnly(ticks);
  }

  @ParameterizedTest
  @CsvSource({"pbft, 4, 1", "hotstuff, 4, 1", "pbft, 7, 2", "hotstuff, 7, 2"})
  void twinsCrashesAndLossBreakNothing(String type, int servers, int traitors) {
    Scenario scenario =
        Committees.of(Stores.ROUGH, type, servers, traitors)
            .with(TWINS, "transports.net.drop=0.03");
    double slots = 0;
    for (int seed = 1; seed <= 8; seed++) {
      slots += scenario.withSeed(seed).run().last("agreement", "slots");
    }
    assertThat(slots).isGreaterThan(80);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pbft", "hotstuff"})
  void clientsAreServedOnceTheNemesisRests(String type) {
    Scenario scenario =
        Committees.of(Stores.CALM, type, 4, 0)
            .with(
                "simulation.end-time=10s",
                "controls.faults={type=nemesis, group=servers, until=6s}",
                PROGRESS);
    for (int seed = 1; seed <= 15; seed++) {
      assertThat(scenario.withSeed(seed).run().last("history", "completed")).isGreaterThan(30);
    }
  }

  /** Server 1 leads the first view, which times out after 500ms, and the second after 1,000ms. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"25ms crash 1 for 2ms\" | 500",
        "\"0ms crash 1\", \"500ms cut-one-way 0 2 to 3 for 30ms\" | 1000"
      })
  void hotStuffLosesNoViewToALeadersRestartOrToLostWishes(String plan, int ticks) {
    Recording run =
        Committees.of(Stores.CALM, "hotstuff", 4, 0)
            .with(
                "network.size=5",
                "transports.wire.delay=10ms",
                "protocols.client.operations=1",
                "protocols.client.timeout=3s",
                "protocols.store.view-timeout=500ms",
                "controls.faults={type=nemesis, group=servers, entries=[" + plan + "]}",
                "controls.calls={type=operation-stats, protocol=client, schedule.final=true}")
            .run();
    assertThat(run.last("calls", "latency_max")).isBetween(90.0, (double) ticks);
  }

  @ParameterizedTest
  @CsvSource({"pbft, 2, 3", "hotstuff, 2, 3", "pbft, 1, 2", "hotstuff, 1, 2"})
  void aTraitorTooManyOrAQuorumTooSmallBreaksAgreement(String type, int traitors, int quorum) {
    Scenario scenario =
        Committees.of(Stores.CALM, type, 4, traitors)
            .with(TWINS, "protocols.store.quorum=" + quorum);
    assertThatThrownBy(
            () -> {
              for (int seed = 1; seed <= 20; seed++) {
                scenario.withSeed(seed).run();
              }
            })
        .hasMessageContaining("agreement is broken");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pbft     | attack.type=withhold
          pbft     | attack.type=replay
          pbft     | attack={type=stall, by=1s}
          pbft     | attack={type=alter, fields=[sequence]}, kinds=[PrePrepare, Prepare, Commit, Checkpoint], chance=0.3
          pbft     | attack={type=alter, fields=[view], add=-3}, kinds=[PrePrepare, Commit, ViewChange, NewView, Status]
          hotstuff | attack.type=withhold
          hotstuff | attack.type=replay
          hotstuff | attack={type=stall, by=1s}
          hotstuff | attack={type=alter, fields=[view], add=5}, kinds=[Vote, NewView, Wish]
          hotstuff | attack={type=alter, fields=[block.parent.digest]}, kinds=[Prepare]
          """)
  void twoTraitorsOfSevenStopNobody(String type, String attack) {
    Recording run =
        Committees.of(Stores.CALM, type, 7, 2)
            .with("controls.attack={type=byzantine, group=traitors, " + attack + "}", PROGRESS)
            .run();
    assertThat(run.last("history", "completed")).isGreaterThan(20);
  }

  /** Once another server is down, there is no quorum without the one that was away. */
  @ParameterizedTest
  @ValueSource(strings = {"pbft", "hotstuff"})
  void aServerThatMissedCheckpointsCatchesUp(String type) {
    Recording run =
        Committees.of(Stores.CALM, type, 4, 0)
            .with(
                "simulation.end-time=10s",
                "controls.faults={type=nemesis, entries=[\"0s crash 3 for 5s\", \"5s crash 1 for 1000s\"]}",
                "controls.history.schedule={from=5s, step=4900ms}")
            .run();
    double[] completed = run.series("history", "completed");
    assertThat(completed[0]).isGreaterThan(20);
    assertThat(completed[1] - completed[0]).isGreaterThan(20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pbft", "hotstuff"})
  void threadsChangeNothing(String type) {
    NodeLocality.verify(
        Stores.ROUGH.with(
            "protocols.store.type=" + type,
            "network.size=20",
            "simulation.end-time=3s",
            "transports.wire.delay.min=2ms"),
        "protocols.store");
  }

  @Test
  void aQuorumOfMoreThanAllIsRefused() {
    assertThatThrownBy(Stores.CALM.with("protocols.store={type=pbft, quorum=6}")::run)
        .hasMessageContaining("is more than the 5 servers");
  }
}
