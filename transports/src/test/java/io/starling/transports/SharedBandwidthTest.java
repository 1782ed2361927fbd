package io.starling.transports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.starling.transports.Script.Send;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rates are in bytes a tick. */
final class SharedBandwidthTest {
  private static final String FAST_START = "slow-start = false, ";

  @Test
  void receivingOverlapsSending() {
    Send block = new Send(0, 0, 1, 100_000);
    assertThat(times(FAST_START + "uplink = 100, downlink = 100", block)).containsExactly(1050L);
    assertThat(times(FAST_START + "uplink = 100, downlink = 50", block)).containsExactly(2050L);
    assertThat(times(FAST_START + "uplink = 50, downlink = 100", block)).containsExactly(2050L);
    assertThat(times(FAST_START + "downlink = 50", block)).containsExactly(2050L);
  }

  /** Of sizes s1 < s2 < s3 that start together, the first takes 3 s1, and the second s1 + 2 s2. */
  @Test
  void connectionsShareEitherEnd() {
    String rates = FAST_START + "uplink = 100, downlink = 100";
    assertThat(
            times(
                rates,
                new Send(0, 0, 1, 10_000),
                new Send(0, 0, 2, 20_000),
                new Send(0, 0, 3, 60_000)))
        .containsExactly(350L, 550L, 950L);
    assertThat(
            times(
                rates,
                new Send(0, 1, 0, 10_000),
                new Send(0, 2, 0, 20_000),
                new Send(0, 3, 0, 60_000)))
        .containsExactly(350L, 550L, 950L);
  }

  @Test
  void aSmallMessageWaitsOnlyOnItsOwnConnection() {
    assertThat(
            times(
                FAST_START + "uplink = 1000, downlink = 1000",
                new Send(0, 0, 1, 1_000_000),
                new Send(1, 0, 1, 100),
                new Send(1, 0, 2, 100)))
        .containsExactly(1050L, 1050L, 51L);
  }

  /**
   * In an M/G/1 queue with processor sharing the mean stay is service / (1 - load), for any sizes.
   */
  @ParameterizedTest
  @CsvSource({"uplink, 0.7", "downlink, 0.5"})
  void meanStayIsThatOfProcessorSharing(String line, double load) {
    SplittableRandom random = new SplittableRandom(1);
    List<Send> sends = new ArrayList<>();
    double service = 0.9 * 200 + 0.1 * 2000;
    double time = 0;
    for (int count = 0; count < 60_000; count++) {
      time -= Math.log(1 - random.nextDouble()) * service / load;
      int other = 1 + count % 500;
      int size = random.nextInt(10) == 0 ? 200_000 : 20_000;
      sends.add(
          line.equals("uplink")
              ? new Send((long) time, 0, other, size)
              : new Send((long) time, other, 0, size));
    }
    Script script = run(FAST_START + "uplink = 100, downlink = 100", "", sends);
    double stay =
        sends.stream()
            .mapToLong(send -> script.arrivals.get(send) - send.time() - 50)
            .average()
            .orElseThrow();
    assertThat(stay).isCloseTo(service / (1 - load), withinPercentage(5));
  }

  /** With a first window of 10 segments, k rounds carry 10 (2^k - 1). */
  @ParameterizedTest
  @CsvSource({"1, 1", "10, 1", "11, 2", "30, 2", "31, 3", "70, 3", "90, 4", "719, 7"})
  void slowStartTakesItsRoundTrips(int segments, int rounds) {
    assertThat(times("uplink = 1e9, downlink = 1e9", new Send(0, 0, 1, 1460 * segments)))
        .containsExactly(50L + 100L * (rounds - 1));
  }

  @Test
  void slowStartEndsWhenTheWindowFillsTheLink() {
    // Rounds of 10, 20 and 40 segments leave the link idle; those from 80 on don't.
    assertThat(times("uplink = 730, downlink = 730", new Send(0, 0, 1, 1460 * 1000)))
        .containsExactly(300L + 2 * 930 + 50);
  }

  @Test
  void anIdleConnectionStartsAgain() {
    int size = 1460 * 70;
    assertThat(
            times(
                "uplink = 1e9, restart-after = 1000",
                new Send(0, 0, 1, size),
                new Send(1100, 0, 1, size),
                new Send(2200, 0, 1, size)))
        .containsExactly(250L, 1150L, 2450L);
  }

  @Test
  void whatHasNotBegunCanBeWithdrawn() {
    assertThat(
            times(
                FAST_START + "uplink = 100",
                new Send(0, 0, 1, 10_000),
                new Send(0, 0, 1, 10_000),
                new Send(5, 0, 1, -1),
                new Send(6, 0, 1, 5000)))
        .containsExactly(150L, null, null, 200L);
  }

  @ParameterizedTest
  @CsvSource({"0, 500", "1, 1500"})
  void aCrashLosesWhatWaits(int node, long time) {
    List<Send> sends = List.of(new Send(0, 0, 1, 100_000), new Send(0, 0, 1, 100));
    String crash =
        """
        groups.victim { type = listed-nodes, nodes = %d }
        controls.crash { type = crash, group = victim, count = 1, schedule.at = %d }
        controls.restart { type = restart, count = 1, schedule.at = %d }
        """
            .formatted(node, time, time + 1);
    assertThat(run(FAST_START + "uplink = 100, downlink = 50", crash, sends).inOrder).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"true, 0", "false, 0", "true, 0.2"})
  void connectionsStayInOrderOverRandomDelaysAndLosses(boolean slowStart, double drop) {
    SplittableRandom random = new SplittableRandom(2);
    List<Send> sends = new ArrayList<>();
    for (int count = 0; count < 4000; count++) {
      sends.add(
          new Send(
              count / 4 * 20L, random.nextInt(5), 5 + random.nextInt(3), 1 << random.nextInt(17)));
    }
    String link = "uplink = 1000, downlink = 700, slow-start = " + slowStart;
    String rest =
        "transports.wire { delay { type = uniform, min = 1, max = 300 }, transport = loss }\n"
            + ("transports.loss { type = lossy, drop = " + drop + " }");
    Script script = run(link, rest, sends);
    assertThat((double) script.inOrder.size())
        .isCloseTo(4000 * (1 - drop), withinPercentage(drop == 0 ? 0 : 3));
    Function<Send, Integer> connection = send -> 10 * send.from() + send.to();
    assertThat(script.inOrder.stream().collect(Collectors.groupingBy(connection)))
        .isEqualTo(
            sends.stream()
                .filter(script.arrivals::containsKey)
                .collect(Collectors.groupingBy(connection)));
  }

  @Test
  void aHubServesManyConnectionsAtOnce() {
    List<Send> sends =
        IntStream.rangeClosed(1, 20_000).mapToObj(to -> new Send(0, 0, to, 2000 + to)).toList();
    long bytes = sends.stream().mapToLong(Send::sizeBytes).sum();
    assertThat(Collections.max(run(FAST_START + "uplink = 100", "", sends).arrivals.values()))
        .isEqualTo(bytes / 100 + 50);
  }

  private static List<Long> times(String link, Send... sends) {
    return Script.times("type = shared-bandwidth, " + link, sends);
  }

  private static Script run(String link, String rest, List<Send> sends) {
    return Script.run("type = shared-bandwidth, " + link, rest, sends);
  }
}
