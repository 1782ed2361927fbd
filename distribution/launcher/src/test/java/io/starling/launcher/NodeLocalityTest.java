package io.starling.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.starling.api.Context;
import io.starling.api.EventProtocol;
import io.starling.api.LongColumn;
import io.starling.api.Message;
import io.starling.api.Run;
import io.starling.api.Turn;
import io.starling.testkit.NodeLocality;
import io.starling.testkit.Recording;
import io.starling.testkit.Scenario;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class NodeLocalityTest {
  private static final Scenario EVENTS =
      Scenario.read(Path.of(Ended.example("event-averaging")))
          .with("SIZE=300", "CYCLES=5", "MINDELAY=5", "MAXDELAY=30", "DROP=0.1");

  enum Lie {
    COUNTS,
    PEEKS,
    STOPS
  }

  static final class Liar implements EventProtocol.Periodic {
    final Lie lie;
    final Run run;
    final LongColumn value;
    long ticks;

    Liar(Context context, Lie lie) {
      this.lie = lie;
      run = context.run();
      value = context.longs("value", 0);
    }

    @Override
    public void onTick(Turn turn) {
      switch (lie) {
        case COUNTS -> ticks++;
        case PEEKS -> value.set(turn.node(), value.get(turn.random().nextInt(300)) + turn.time());
        case STOPS -> run.stop("done");
      }
    }

    @Override
    public void onMessage(Turn turn, Message message) {}

    @Override
    public boolean isNodeLocal() {
      return true;
    }
  }

  @Test
  void theStockDeclarationsAreTrue() {
    for (String key : List.of("protocols.average", "transports.slow", "transports.unreliable")) {
      NodeLocality.verify(EVENTS, key);
    }
    NodeLocality.verify(
        Scenario.read(Path.of(Ended.example("averaging"))).with("network.size=500"),
        "protocols.average");
  }

  @ParameterizedTest
  @CsvSource({"per-interval=false", "per-interval=true", "group=some"})
  void trafficIsCountedAlikeOnAnyThreads(String setting) {
    Scenario watched =
        EVENTS.with(
            "groups.some={type=node-range, until=100}",
            "controls.traffic={type=traffic, schedule.step=CYCLE, " + setting + "}");
    Recording alone = watched.withThreads(1).run();
    assertThat(alone.last("traffic", "latency_mean")).isPositive();
    for (int threads : new int[] {2, 3, 8}) {
      assertThat(
              watched.with("simulation.parallel=always").withThreads(threads).run().fingerprint())
          .isEqualTo(alone.fingerprint());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "COUNTS, liar.ticks changed",
    "PEEKS, touches other nodes",
    "STOPS, must not stop the run"
  })
  void falseOnesAreCaught(Lie lie, String message) {
    Scenario lying =
        EVENTS
            .with(
                "protocols.liar={type=liar, transport=slow, schedule {step=CYCLE, random-start=true}}")
            .withType("liar", Liar.class, context -> new Liar(context, lie));
    assertThatThrownBy(() -> NodeLocality.verify(lying, "protocols.liar"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"poisson", "jittered"})
  void randomSchedulesRunOnThreadsToo(String type) {
    NodeLocality.verify(
        EVENTS.with("protocols.average.schedule={type=" + type + ", random-start=null}"),
        "protocols.average");
  }

  /** The second case has nearly empty windows, and so joins its partitions again. */
  @ParameterizedTest
  @CsvSource({"5", "0.00001"})
  void aLargeNetworkThatStartsOnThreadsEndsAsOnOne(String leastDelay) {
    Scenario large =
        EVENTS.with("SIZE=100000", "CYCLES=1", "init.wire.k=2", "MINDELAY=" + leastDelay);
    assertThat(large.withThreads(3).run().fingerprint()).isEqualTo(large.run().fingerprint());
  }

  @Test
  void aCheckAfterEveryEventIsNamedAsWhatKeepsOneThread() {
    Scenario checked =
        EVENTS.with(
            "controls.range={type=bounds, column=average.value, min=1, schedule.type=every-event}");
    assertThat(checked.build().whyOneThread())
        .contains("controls.range.schedule watches all events in their order");
    assertThat(
            EVENTS
                .with("controls.traffic={type=traffic, schedule.step=CYCLE}")
                .build()
                .whyOneThread())
        .isEmpty();
  }
}
