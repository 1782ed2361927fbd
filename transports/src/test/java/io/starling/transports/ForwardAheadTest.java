package io.starling.transports;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.api.Control;
import io.starling.api.Packet;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.testkit.Scenario;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A control that runs at every tick might crash any node, so queues then hold every message. */
final class ForwardAheadTest {
  private static final String EVERY_TICK = "controls.idle { type = idle, schedule.step = 1 }\n";

  private static final String NETWORK =
      """
      simulation.end-time = 900
      groups.side { type = node-range, until = 2 }
      transports {
        rates { type = bandwidth, buffer = 2000, downlink = 30, transport = wire }
        rates.uplink { type = uniform, min = 9, max = 90 }
        wire { type = delay, delay { type = uniform, min = 0, max = 9 } }
      }
      controls.crash { type = crash, count = 2, schedule.step = 170 }
      controls.restart { type = restart, schedule { from = 20, step = 170 } }
      """;

  private static final class Idle implements Control {
    @Override
    public void execute(Rng random) {}
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "net { type = delay, delay = 2, transport = rates }",
        "net { type = fifo, transport = rates }",
        "net { type = duplicating, chance = 30%, transport = rates }",
        "net { type = partition, group = side, from = 50, until = 90, every = 99, transport = rates }",
        """
        net { type = fifo, transport = rates }
        rates.transport = air
        air { type = bursty-loss, drop = 30%, burst = 2, transport = wire }
        """,
        """
        net { type = bandwidth, uplink = 70, transport = air }
        air { type = lossy, drop = 30%, transport = rates }
        """
      })
  void holdingAMessageComesToTheSame(String stages) {
    assertSameIfAllIsHeld(NETWORK + "transports {\n" + stages + "\n}\n");
  }

  @Test
  void itDoesSoIfAnotherProtocolSharesALossyChannelButNotTheQueue() {
    assertSameIfAllIsHeld(
        NETWORK
            + """
            transports.net { type = bandwidth, uplink = 20, transport = air }
            transports.air { type = bursty-loss, drop = 40%, burst = 4, transport = wire }
            protocols.other { type = probe, transport = air, schedule.step = 3 }
            protocols.third { type = probe, transport = rates, schedule.step = 90 }
            """);
  }

  private static void assertSameIfAllIsHeld(String settings) {
    Scenario ahead = probes(settings);
    Scenario held = probes(settings + EVERY_TICK);
    assertThat(Probe.arrivals(ahead)).hasSizeGreaterThan(100).isEqualTo(Probe.arrivals(held));
    assertThat(ahead.run().result().traffic()).isEqualTo(held.run().result().traffic());
  }

  private static Scenario probes(String settings) {
    return Probe.over(6, "type = poisson, step = 20", settings)
        .withType("idle", Idle.class, context -> new Idle());
  }

  /** Notes the node and the port's time of each message, in the order in which it gets them. */
  private static final class Witness implements Instant, Transport.Predictable {
    final List<String> seen = new ArrayList<>();

    @Override
    public void send(Packet packet) {
      seen.add(packet.sender() + "@" + packet.port().now());
      packet.forward(0);
    }

    @Override
    public boolean isNodeLocal() {
      return true;
    }
  }

  @Test
  void aLaterStageGetsMessagesEarlyButIsToldWhenTheyLeave() {
    List<String> ahead = witnessed("");
    List<String> held = witnessed(EVERY_TICK);
    assertThat(held.stream().map(each -> each.substring(2))).containsExactly("4", "4", "8", "8");
    assertThat(ahead.stream().map(each -> each.substring(2))).containsExactly("4", "8", "4", "8");
    assertThat(ahead).containsExactlyInAnyOrderElementsOf(held);
  }

  private static List<String> witnessed(String controls) {
    Witness witness = new Witness();
    String settings =
        """
        simulation.end-time = 20
        protocols.probe.burst = 2
        transports.net { type = bandwidth, uplink = 16, transport = watch }
        transports.watch.type = witness
        """;
    Probe.over(2, "at = 0", settings + controls)
        .withType("idle", Idle.class, context -> new Idle())
        .withType("witness", Witness.class, context -> witness)
        .run();
    return witness.seen;
  }
}
