package io.starling.launcher;

import com.google.auto.service.AutoService;
import io.starling.cli.Command;
import io.starling.cli.Console;
import io.starling.cli.Invocation;
import io.starling.cli.Progress;
import io.starling.experiments.Provenance;
import io.starling.experiments.Seeds;
import io.starling.experiments.explore.Scan;
import io.starling.experiments.explore.SeedSearch;
import io.starling.experiments.explore.Shrinker;
import io.starling.runtime.Simulation;
import io.starling.runtime.config.Experiment;
import io.starling.runtime.results.Outcome;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.cli.Option;

/** {@code starling explore}. */
@AutoService(Command.class)
public final class ExploreCommand implements Command {
  private static final int DEFAULT_SEEDS = 1000;
  private static final int DEFAULT_TIMEOUT_SECONDS = 60;
  private static final Option SEEDS =
      Invocation.valued("seeds", "N", "How many seeds to try; " + DEFAULT_SEEDS + " by default");
  private static final Option EXPECT_STOP =
      Invocation.flag("expect-stop", "Count every run that no component stops as stuck");
  private static final Option TIMEOUT =
      Invocation.valued(
          "timeout",
          "SECONDS",
          "How long a run may come no nearer to an end; "
              + DEFAULT_TIMEOUT_SECONDS
              + " by default");
  private static final Option NO_SHRINK = Invocation.flag("no-shrink", "Keep the case as found");

  @Override
  public String name() {
    return "explore";
  }

  @Override
  public String operands() {
    return "FILE [key=value ...] --seeds N";
  }

  @Override
  public String summary() {
    return "Search seeds for a violation or a stuck run, and shrink the case";
  }

  @Override
  public List<Option> options() {
    return List.of(SEEDS, EXPECT_STOP, TIMEOUT, NO_SHRINK, Invocation.THREADS, Invocation.PLUGINS);
  }

  @Override
  public int execute(Invocation invocation) throws IOException {
    try {
      return explore(invocation, invocation.console());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return FAILED;
    }
  }

  @SuppressWarnings("try") // The bars work by being open.
  private static int explore(Invocation invocation, Console console) throws InterruptedException {
    int seeds = invocation.count(SEEDS, Integer.MAX_VALUE, DEFAULT_SEEDS);
    Duration patience =
        Duration.ofSeconds(invocation.count(TIMEOUT, Integer.MAX_VALUE, DEFAULT_TIMEOUT_SECONDS));
    Experiment experiment = invocation.experiment();
    SeedSearch search =
        new SeedSearch(
            invocation.catalog(), invocation.threads(), invocation.has(EXPECT_STOP), patience);
    if (!experiment.hasSeed()) {
      String seed = Seeds.override(Experiment.drawSeed());
      experiment = experiment.with(seed);
      console.tell("No seed was given. Repeat this search with " + seed);
    }
    Scan scan;
    try (Progress bar =
        new Progress(
            console, () -> (double) search.runs() / seeds, () -> search.runs() + " seeds")) {
      scan = search.find(experiment, seeds);
    }
    if (scan.first().isEmpty()) {
      printAllClear(scan, console);
      return DONE;
    }
    Shrinker.Case found = new Shrinker.Case(scan.first().get(), List.of());
    console.print(
        "Found after " + scan.runs() + " of " + seeds + " seeds: " + found.finding().description());
    if (!invocation.has(NO_SHRINK)) {
      try (Progress bar =
          new Progress(console, () -> Double.NaN, () -> "shrinking: " + search.runs() + " runs")) {
        found = Shrinker.shrink(search, experiment, scan, seeds);
      }
    }
    if (!found.overrides().isEmpty()) {
      console.print(
          "Shrunk to "
              + String.join(" ", found.overrides())
              + ": "
              + found.finding().description());
    }
    console.print("Replay it with:\n  " + replay(found, experiment, invocation));
    return FAILED;
  }

  private static void printAllClear(Scan scan, Console console) {
    String tally =
        scan.outcomes().entrySet().stream()
            .map(outcome -> outcome.getValue() + " " + outcome.getKey())
            .collect(Collectors.joining(", "));
    console.print("No violation and no stuck run in " + scan.runs() + " seeds: " + tally);
    if (scan.outcomes().containsKey(Outcome.QUIESCENT)) {
      console.print("If a component should have stopped these runs, add --expect-stop");
    }
  }

  private static String replay(Shrinker.Case found, Experiment experiment, Invocation invocation) {
    List<String> words = new ArrayList<>(invocation.operands(1, Integer.MAX_VALUE));
    words.addAll(found.overrides());
    words.add(Seeds.override(found.finding().seed()));
    // Named after the whole case, so that it is not refused for holding another.
    String name = Provenance.digest(words.toString()).substring(0, 8);
    words.addAll(List.of("--out", "results/case-" + name));
    if (Simulation.of(experiment, invocation.catalog(), 1).hasEvents()) {
      words.add("--trace");
    }
    return RunLine.of(words, invocation);
  }
}
