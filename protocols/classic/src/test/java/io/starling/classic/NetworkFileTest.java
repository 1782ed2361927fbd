package io.starling.classic;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.api.Context;
import io.starling.api.InputException;
import io.starling.api.TimingBounds;
import io.starling.machine.StateMachine;
import io.starling.machine.Step;
import io.starling.runtime.results.Result;
import io.starling.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a graph file says about ids, steps, delays and wake-ups reaches a state table. */
final class NetworkFileTest {
  enum State {
    SLEEPING
  }

  enum Kind {
    HELLO
  }

  private final class Greeter extends StateMachine<State> {
    Greeter(Context context) {
      super(context, State.class);
      in(State.SLEEPING).onWakeUp(this::greet).on(Kind.HELLO, this::log);
    }

    private void greet(Step<State> step) {
      log(step);
      step.sendAll(Kind.HELLO);
    }

    private void log(Step<State> step) {
      log.add(step.turn().time() + ": id " + step.id() + ", step " + step.turn().stepTicks());
      bounds.add(step.turn().bounds());
    }
  }

  @TempDir Path folder;
  private final List<String> log = new ArrayList<>();
  private final Set<TimingBounds> bounds = new HashSet<>();

  private Scenario describing(String dot) throws IOException {
    Files.writeString(folder.resolve("net.dot"), dot);
    Path experiment =
        Files.writeString(
            folder.resolve("net.conf"),
            """
            simulation { engine = event, seed = 1 }
            simulation.timing { model = archimedean, step = 3, linkable = links }
            transports.cables { type = link-delay, linkable = links, max = 99 }
            protocols {
              links { type = static-links }
              a { type = greeter, linkable = links, transport = cables }
            }
            init {
              wire { type = wire-from-file, linkable = links, file = net.dot }
              wake { type = wake-up, protocol = a, linkable = links }
            }
            """);
    return Scenario.read(experiment)
        .withType("greeter", Greeter.class, Greeter::new, StateMachine.LINKABLE);
  }

  @Test
  void nodesAndLinksGetTheirOwnNumbers() throws IOException {
    describing(
            "graph { a [id=70, wake=5, step=8]; b [id=20]; c [id=9, STEP=2]; a -- b [delay=10]; c -- a [delay=30] }")
        .run();
    assertThat(log).containsExactly("5: id 70, step 8", "15: id 20, step 3", "35: id 9, step 2");
    assertThat(bounds).containsExactly(new TimingBounds(2, 8, 0, 99));
  }

  @Test
  void namesThatAreNumbersAreIds() throws IOException {
    describing("graph { 40 [wake=0]; 40 -- 7 [delay=1] }").run();
    assertThat(log).containsExactly("0: id 40, step 3", "1: id 7, step 3");
  }

  @Test
  void rangesAreDrawnFromWithBothEnds() throws IOException {
    Scenario scenario =
        describing("graph { a [wake=0]; b [step=4, step_max=5]; a -- b [delay=1, delay_max=2] }");
    IntStream.range(0, 40).forEach(seed -> scenario.withSeed(seed).run());
    assertThat(log.stream().filter(line -> line.contains("id 1")))
        .containsOnly("1: id 1, step 4", "1: id 1, step 5", "2: id 1, step 4", "2: id 1, step 5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a -- b [delay=1]                           | no node has the attribute 'wake'",
        "a [wake=0, step=5, step_max=2]             | node 0 has steps from 5 to 2",
        "a [wake=0, id=1.5]                         | an id must be a whole number",
        "a [wake=0]; a -- b [delay=100]             | the link from a to b has delays from 100",
        "a [wake=0]; a -- b [delay=9, delay_max=3]  | which is no range"
      })
  void impossibleNumbersAreNamed(String body, String problem) throws IOException {
    Result result = describing("graph { " + body + " }").attempt().result();
    assertThat(result.cause()).containsInstanceOf(InputException.class);
    assertThat(result.reason()).contains(problem);
  }

  @Test
  void twoNodesMayNotShareAnId() throws IOException {
    Scenario ring =
        describing("graph { edge [delay=1]; a [id=3, wake=0]; c [id=3]; a -- b -- c -- a }");
    assertThat(ring.with("protocols.a.type=chang-roberts").attempt().result().reason())
        .contains("nodes 0 and 1 have the same id, 3");
  }
}
