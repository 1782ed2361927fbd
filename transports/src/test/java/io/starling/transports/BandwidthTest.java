package io.starling.transports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.starling.testkit.Scenario;
import io.starling.transports.Probe.Arrival;
import io.starling.transports.Script.Send;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Messages have the default size, 64 bytes. */
final class BandwidthTest {
  /** Pollaczek and Khinchine: the mean wait is load x service / (2 (1 - load)). */
  @ParameterizedTest
  @CsvSource({"uplink, 2, 0.5", "uplink, 2, 0.8", "downlink, 11, 0.7"})
  void meanWaitIsThatOfMd1(String line, int size, double load) {
    double service = 1000;
    double step = service / load * (size - 1);
    long until = (long) (200_000 * service / load);
    Scenario scenario =
        Probe.over(
            size,
            "type = poisson, step = " + step + ", until = " + until,
            "simulation.tick = 1us\nprotocols.probe.to = 0\ntransports.net { type = bandwidth, "
                + line
                + " = 64000 }");
    double latency =
        Probe.arrivals(scenario).stream().mapToLong(Arrival::latency).average().orElseThrow();
    assertThat(latency - service).isCloseTo(load * service / (2 * (1 - load)), withinPercentage(5));
  }

  @Test
  void aMessagePassesUplinkDelayAndDownlink() {
    assertThat(
            times(
                3,
                "uplink = 32, downlink = 8, transport = slow }\ntransports.slow { type = delay, delay = 100"))
        .containsExactly(110L, 118L, 126L);
  }

  @Test
  void fractionsOfATickAddUp() {
    assertThat(times(1000, "uplink = 640")).endsWith(100L);
  }

  @Test
  void aFullBufferLosesTheTail() {
    assertThat(times(9, "uplink = 64, buffer = 128")).containsExactly(1L, 2L, 3L);
  }

  @Test
  void thoseBehindAWithdrawnMessageMoveUp() {
    assertThat(
            Script.times(
                "type = bandwidth, uplink = 100",
                new Send(0, 0, 1, 1000),
                new Send(0, 0, 1, 1000),
                new Send(0, 0, 2, 2000),
                new Send(5, 0, 1, -1),
                new Send(6, 0, 1, 500)))
        .containsExactly(60L, null, 80L, null, 85L);
  }

  @Test
  void aGroupCanHaveItsOwnRate() {
    long[][] latencies =
        Probe.latencies(
            2,
            """
        groups.slow { type = listed-nodes, nodes = 1 }
        transports.net { type = bandwidth, uplink = 64 }
        init.rates { type = random-values, column = net.uplink, value = 2, group = slow }
        """);
    assertThat(List.of(latencies[0][1], latencies[1][0])).containsExactly(1L, 32L);
  }

  private static List<Long> times(int burst, String settings) {
    return Probe.arrivals(
            Probe.over(
                2,
                "at = 0",
                "protocols.probe { to = 0, burst = "
                    + burst
                    + " }\ntransports.net { type = bandwidth, "
                    + settings
                    + " }"))
        .stream()
        .map(Arrival::time)
        .toList();
  }
}
