package io.starling.experiments.explore;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Control;
import io.starling.api.InvariantViolation;
import io.starling.runtime.config.Experiment;
import io.starling.runtime.plugins.Catalog;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

final class SeedSearchTest {
  private static final Experiment CYCLES =
      Experiment.parse(
          """
          vars.SIZE = 40
          simulation { engine = cycle, cycles = 50, seed = 3 }
          network.size = SIZE
          controls.probe.type = probe
          """);

  private static SeedSearch search(boolean expectsStop, Function<Context, Control> control) {
    Catalog catalog =
        Catalog.installed()
            .with(new ComponentType("probe", "For a test", Control.class, control) {});
    return new SeedSearch(catalog, 2, expectsStop, Duration.ofSeconds(1));
  }

  private static Case shrink(SeedSearch search, Experiment experiment) throws InterruptedException {
    return Shrinker.shrink(search, search.find(experiment, 200), 200, smaller -> {});
  }

  @Test
  void shrinksToTheSmallestCaseThatHasTheBug() throws InterruptedException {
    SeedSearch search =
        search(
            false,
            context ->
                random -> {
                  int size = context.network().size();
                  long time = context.run().time();
                  // Below three nodes it always fails, which is not the rare bug.
                  if (size < 3 || (size >= 7 && time >= 3 && time < 9 && random.nextInt(40) == 0)) {
                    throw new InvariantViolation("bug");
                  }
                });

    Case found = shrink(search, CYCLES);

    assertThat(found.overrides()).containsExactly("SIZE=7", "simulation.cycles=4");
  }

  @Test
  void aCheckAtTheEndIsNotMadeToFailByEndingSooner() throws InterruptedException {
    SeedSearch search =
        search(
            false,
            context ->
                random -> {
                  throw new InvariantViolation("not yet");
                });

    Case found = shrink(search, CYCLES.with("controls.probe.schedule={from = 99, final = true}"));

    assertThat(found.overrides()).containsExactly("SIZE=1");
  }

  @Test
  void aCheckAtTheEndMovesForwardThoughOtherSeedsBreakInAnotherWay() throws InterruptedException {
    SeedSearch search =
        search(
            false,
            context ->
                random -> {
                  if (context.run().time() >= 30 && random.nextBoolean()) {
                    throw new IllegalStateException("another bug");
                  } else if (context.run().time() >= 10) {
                    throw new InvariantViolation("bug");
                  }
                });

    Case found = shrink(search, CYCLES.with("controls.probe.schedule={from = 99, final = true}"));

    assertThat(found.overrides()).containsExactly("SIZE=1", "simulation.cycles=10");
  }

  @Test
  void runsThatAllFallSilentAreStuckOnlyIfAStopIsExpected() throws InterruptedException {
    Experiment silent =
        Experiment.parse("simulation { engine = event, seed = 1 }\nnetwork.size = 2");

    assertThat(search(false, context -> random -> {}).find(silent, 5).first()).isEmpty();
    assertThat(
            search(true, context -> random -> {})
                .find(silent, 5)
                .first()
                .map(found -> found.finding().kind()))
        .contains(Finding.Kind.STUCK);
  }

  @Test
  void aRunWhoseTimeStandsStillHangs() throws InterruptedException {
    Semaphore never = new Semaphore(0);
    SeedSearch search = search(false, context -> random -> never.acquireUninterruptibly());

    Scan scan = search.find(CYCLES, 5);
    never.release(1000);

    assertThat(scan.first().map(found -> found.finding().kind())).contains(Finding.Kind.HUNG);
  }
}
