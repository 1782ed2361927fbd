package io.starling.experiments.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Control;
import io.starling.api.Field;
import io.starling.api.Table;
import io.starling.experiments.ResultFolder;
import io.starling.runtime.config.Experiment;
import io.starling.runtime.plugins.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LocalRunnerTest {
  @TempDir Path folder;

  /** Sweeps a control, and returns the runs that did not succeed. */
  private List<SweepFolder.Failure> sweep(int threads, Function<Context, Control> control)
      throws IOException {
    Catalog catalog =
        Catalog.installed()
            .with(new ComponentType("probe", "For a test", Control.class, control) {});
    Experiment experiment =
        Experiment.parse(
            """
            simulation { engine = cycle, cycles = 2, seed = 1 }
            network.size = 1
            controls.probe.type = probe
            sweep.repeat = 8
            """);
    Plan plan = Plan.of(experiment, Grid.of(experiment, List.of(), List.of()), catalog);
    try (ResultFolder results = ResultFolder.lock(folder)) {
      SweepFolder sweep = SweepFolder.open(results, plan, Shard.WHOLE, false);
      new LocalRunner(threads).run(plan, sweep.pending(), sweep.inbox(plan, new AtomicInteger()));
      return sweep.finish().failures();
    }
  }

  @Test
  void runsThatCrowdEachOtherOutOfMemoryAreDoneWithFewerAtOnce() throws IOException {
    AtomicInteger shortages = new AtomicInteger();
    Control hungry =
        random -> {
          if (shortages.getAndIncrement() == 0) {
            throw new OutOfMemoryError("as if another run had the heap");
          }
        };

    assertThat(sweep(4, context -> hungry)).isEmpty();
  }

  @Test
  void aRunThatFailsAloneIsReportedAndTriedAgainOnResuming() throws IOException {
    Control tooHungry =
        random -> {
          throw new OutOfMemoryError("whatever else runs");
        };

    assertThat(sweep(4, context -> tooHungry)).hasSize(8);
    assertThat(sweep(4, context -> random -> {})).isEmpty();
  }

  @Test
  void aRunCountsOnceInASummaryHoweverManyRowsItHas() throws IOException {
    AtomicInteger runs = new AtomicInteger();
    sweep(
        1,
        context -> {
          Table table = context.table(Field.label("kind"), Field.real("x"), Field.real("none"));
          return random -> {
            if (context.run().time() == 0) {
              boolean isFirst = runs.getAndIncrement() == 0;
              IntStream.range(0, isFirst ? 100 : 1)
                  .forEach(i -> table.add("b", isFirst ? 8 : 0, null));
              table.add("a", Double.POSITIVE_INFINITY, Double.NaN);
            }
          };
        });

    List<String> lines = Files.readAllLines(folder.resolve("probe.summary.csv"));
    assertThat(lines).hasSize(3).element(1).isEqualTo("0,a,Infinity,,,,,,8");
    assertThat(Double.parseDouble(lines.get(2).split(",", -1)[2])).isCloseTo(1, within(1e-12));
  }
}
