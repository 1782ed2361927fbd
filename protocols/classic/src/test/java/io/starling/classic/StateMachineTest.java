package io.starling.classic;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.api.Context;
import io.starling.machine.StateMachine;
import io.starling.machine.Step;
import io.starling.runtime.results.Outcome;
import io.starling.runtime.results.Result;
import io.starling.testkit.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of state tables, on a line or ring of three nodes without timing. */
final class StateMachineTest {
  enum State {
    SLEEPING,
    A,
    B
  }

  enum Event {
    ONE,
    TWO,
    THREE,
    FOUR,
    FIVE
  }

  private record Word(String text) {}

  private static final class Machine extends StateMachine<State> {
    Machine(Context context, Consumer<Machine> table) {
      super(context, State.class);
      table.accept(this);
    }

    io.starling.machine.Row<State> row(State state) {
      return in(state);
    }
  }

  private final List<String> log = new ArrayList<>();

  private Scenario scenario(Consumer<Machine> table) {
    return Scenario.of(
            """
            simulation { engine = event, seed = 1 }
            network.size = 3
            transports.slow { type = delay, delay = 10 }
            protocols {
              links { type = static-links }
              a { type = machine, linkable = links, transport = slow }
            }
            init {
              wire { type = wire-ring, linkable = links, undirected = true }
              wake { type = wake-up, protocol = a, nodes = [1], at = 5 }
            }
            """)
        .withType("machine", Machine.class, c -> new Machine(c, table), StateMachine.LINKABLE);
  }

  private void log(Step<State> step) {
    log.add(step.turn().time() + ": " + step + " at " + step.node() + " in " + step.state());
  }

  @Test
  void anEmptyCellNamesNodeStateEventAndTime() {
    Result result =
        scenario(m -> m.row(State.SLEEPING).onWakeUp(step -> step.send(step.right(), new Word(""))))
            .attempt()
            .result();
    assertThat(result.outcome()).isEqualTo(Outcome.VIOLATED);
    assertThat(result.reason()).contains("node 2 at time 15", "Word in state SLEEPING");
  }

  @Test
  void aBadPortNamesNodePortAndTime() {
    Result result =
        scenario(m -> m.row(State.SLEEPING).onWakeUp(step -> step.send(2, Event.ONE)))
            .attempt()
            .result();
    assertThat(result.outcome()).isEqualTo(Outcome.FAILED);
    assertThat(result.reason()).contains("node 1 at time 5", "no port 2");
  }

  @Test
  void aCellCannotBeFilledTwice() {
    assertThat(scenario(m -> m.row(State.A).ignore(Event.ONE).putAside(Event.ONE)).rejection())
        .contains("two actions for ONE in state A");
  }

  @Test
  void aNodeThatAMessageWokeIgnoresItsWakeUp() {
    scenario(
            m -> {
              m.row(State.SLEEPING)
                  .onWakeUp(
                      step -> {
                        log(step);
                        step.become(State.A);
                        if (step.node() == 1) {
                          step.send(step.left(), Event.ONE);
                        }
                      })
                  .wakeUpOn(Event.ONE);
              m.row(State.A).on(Event.ONE, this::log);
            })
        .with("init.wake.nodes=[1,0]", "init.wake.at=[5,99]")
        .run();
    assertThat(log)
        .containsExactly(
            "5: WAKE_UP at 1 in SLEEPING",
            "15: WAKE_UP at 0 in SLEEPING",
            "15: ONE from node 1 at 0 in A");
  }

  @Test
  void aNodeGoesBackToSleepAndEndsTheRun() {
    Consumer<Step<State>> nap =
        step -> {
          log(step);
          step.sleep(7);
          if (log.size() == 2) {
            step.endRun("enough");
          }
        };
    Result result = scenario(m -> m.row(State.SLEEPING).onWakeUp(nap)).run().result();
    assertThat(log).containsExactly("5: WAKE_UP at 1 in SLEEPING", "12: WAKE_UP at 1 in SLEEPING");
    assertThat(result.outcome()).isEqualTo(Outcome.STOPPED);
  }

  @Test
  void timersRestartAndStopSinglyOrAtOnce() {
    Consumer<Step<State>> set =
        step -> {
          long steps = 0;
          for (Event timer : Event.values()) {
            step.startTimer(timer, ++steps);
          }
          step.stopTimer(Event.TWO);
          step.startTimer(Event.THREE, 20);
          step.startTimer(Event.FIVE, 30);
        };
    Consumer<Step<State>> fire =
        step -> {
          log.add(
              step.turn().time()
                  + ": "
                  + Stream.of(Event.values()).filter(step::isRunning).toList());
          if (step.body() == Event.THREE) {
            step.stopAllTimers();
          }
        };
    scenario(
            m ->
                m.row(State.SLEEPING)
                    .onWakeUp(set)
                    .on(Event.ONE, fire)
                    .on(Event.THREE, fire)
                    .on(Event.FOUR, fire))
        .run();
    assertThat(log).containsExactly("6: [THREE, FOUR, FIVE]", "9: [THREE, FIVE]", "25: [FIVE]");
  }

  @Test
  void messagesPutAsideComeUpInOrderWithTheirNumbers() {
    Consumer<Step<State>> next =
        step -> {
          step.send(step.right(), Event.ONE, step.turn().time());
          if (step.turn().time() < 7) {
            step.sleep(1);
          } else {
            step.startTimer(Event.THREE, 1);
          }
        };
    scenario(
            m -> {
              m.row(State.SLEEPING)
                  .onWakeUp(next)
                  .putAside(Event.ONE)
                  .on(Event.THREE, step -> step.send(step.right(), new Word("go")))
                  .on(Word.class, (step, word) -> step.become(State.B));
              m.row(State.B)
                  .on(
                      Event.ONE,
                      step ->
                          log.add(step.turn().time() + ": " + step.value() + " by " + step.port()));
            })
        .run();
    assertThat(log).containsExactly("18: 5 by 0", "18: 6 by 0", "18: 7 by 0");
  }

  @Test
  void allNodesWakeWithinTheLimits() {
    List<Long> times = new ArrayList<>();
    scenario(m -> m.row(State.SLEEPING).onWakeUp(step -> times.add(step.turn().time())))
        .with("network.size=300", "init.wake.enabled=false")
        .with(
            "init.all={ type = wake-up, protocol = a, at { type = uniform, min = 10, max = 14 } }")
        .run();
    assertThat(times).hasSize(300).containsOnly(10L, 11L, 12L, 13L, 14L);
  }

  @Test
  void wakeUpsOfMissingNodesOrWithoutTimesAreRefused() {
    Scenario scenario = scenario(m -> {});
    assertThat(scenario.with("init.wake.nodes=[3]").rejection()).contains("there is no node 3");
    assertThat(scenario.with("init.wake.at=[1,2]").rejection()).contains("has 2 times");
  }
}
