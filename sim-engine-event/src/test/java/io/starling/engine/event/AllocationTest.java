package io.starling.engine.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.starling.api.EventProtocol;
import io.starling.api.Linkable;
import io.starling.api.Message;
import io.starling.api.Packet;
import io.starling.api.ReplyHandler;
import io.starling.api.Transport;
import io.starling.api.Turn;
import io.starling.runtime.Simulation;
import io.starling.testkit.Scenario;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run that goes on for longer must not allocate more. */
final class AllocationTest {
  private enum Kind {
    ASK,
    ANSWER
  }

  /** Nodes 2i and 2i + 1 keep asking each other. Some answers are late. */
  private static final class Chatter implements EventProtocol.Booting, ReplyHandler {
    @Override
    public void onBoot(Turn turn) {
      turn.request(turn.node() ^ 1, Kind.ASK, 1 + turn.random().nextInt(20), this);
    }

    @Override
    public void onMessage(Turn turn, Message message) {
      turn.reply(Kind.ANSWER);
    }

    @Override
    public void onReply(Turn turn, Message reply) {
      onBoot(turn);
    }

    @Override
    public void onTimeout(Turn turn, int peer) {
      onBoot(turn);
    }
  }

  private static final class Pairs implements Linkable {
    @Override
    public int degree(int node) {
      return 1;
    }

    @Override
    public int neighbor(int node, int index) {
      return node ^ 1;
    }
  }

  private static final class Wire implements Transport {
    @Override
    public void send(Packet packet) {
      packet.forward(1 + packet.random().nextInt(4));
    }

    @Override
    public long minDelayTicks() {
      return 1;
    }

    @Override
    public long maxDelayTicks() {
      return 4;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "simulation.seed=2",
        "simulation.timing={model=asynchronous, step=2}",
        "simulation.timing={model=synchronous}",
        "simulation.timing={model=synchronizer, kind=alpha, linkable=pairs}"
      })
  void requestsAndTimingModelsAllocateNothingPerMessage(String setting) {
    Scenario scenario =
        Scenario.of(
                """
                simulation { engine = event, seed = 1 }
                network.size = 100
                transports.wire.type = wire
                protocols.pairs { type = pairs }
                protocols.p { type = chatter, transport = wire }
                """)
            .withType("chatter", Chatter.class, context -> new Chatter())
            .withType("pairs", Pairs.class, context -> new Pairs())
            .withType("wire", Wire.class, context -> new Wire())
            .with(setting);
    cost(scenario, 100); // Loads the classes.
    Cost brief = cost(scenario, 5_000);
    Cost longer = cost(scenario, 15_000);
    long messages = longer.messages - brief.messages;
    assertThat(messages).isGreaterThan(100_000);
    assertThat(longer.bytes - brief.bytes).isLessThan(2 * messages); // An object has 16 or more.
  }

  private record Cost(long bytes, long messages) {}

  private static Cost cost(Scenario scenario, long endTime) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Simulation simulation = scenario.with("simulation.end-time=" + endTime).build();
    long before = threads.getCurrentThreadAllocatedBytes();
    long messages = simulation.run().sent();
    return new Cost(threads.getCurrentThreadAllocatedBytes() - before, messages);
  }
}
