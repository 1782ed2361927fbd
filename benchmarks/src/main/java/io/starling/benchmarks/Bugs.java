package io.starling.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Plants bugs, and prints a Markdown table of what it takes to find them. */
public final class Bugs {
  private static final String USAGE =
      """
      Usage: benchmarks/bugs [--seeds | --plant] [--history] [BUG ...] [key=value ...]

      Times 'starling explore' on each bug, without and with shrinking.

        --seeds    Count the seeds per find instead, with the default nemesis and a steady one
        --plant    Only make the plugins, in target/bugs
        --history  Check only what the clients see
      """;

  private static final int ENOUGH_FINDS = 40;
  private static final int MOST_SEEDS = 3000;

  private Bugs() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(args));
    boolean countsSeeds = words.remove("--seeds");
    boolean onlyPlants = words.remove("--plant");
    boolean isHistoryOnly = words.remove("--history");
    String[] overrides = words.stream().filter(word -> word.contains("=")).toArray(String[]::new);
    words.removeAll(List.of(overrides));
    Planter planter = new Planter(Path.of(""), Path.of("target", "bugs"));
    List<Bug> bugs = chosen(Bug.all(planter.root()), words);
    planter.plant(bugs);
    if (onlyPlants) {
      bugs.forEach(bug -> System.out.println(planter.folder(bug)));
      return;
    }
    System.out.println(
        countsSeeds
            ? "| Bug | Seeds per find | Steady | Ratio |\n|---|--:|--:|--:|"
            : "| Bug | Seeds | Seconds | With shrinking | Faults | Messages |\n|---|--:|--:|--:|--:|--:|");
    for (Bug bug : bugs) {
      Hunt hunt = Hunt.of(planter, bug);
      hunt = (isHistoryOnly ? hunt : hunt.lookingInside(bug)).with(overrides);
      System.out.println("| " + bug.name() + " | " + (countsSeeds ? seeds(hunt) : times(hunt)));
    }
  }

  private static List<Bug> chosen(List<Bug> all, List<String> names) {
    if (!all.stream().map(Bug::name).toList().containsAll(names)) {
      System.err.println(USAGE);
      all.forEach(bug -> System.err.printf("  %-20s %s%n", bug.name(), bug.what()));
      System.exit(2);
    }
    return all.stream().filter(bug -> names.isEmpty() || names.contains(bug.name())).toList();
  }

  private static String seeds(Hunt hunt) {
    Hunt.Yield drawn = hunt.count(ENOUGH_FINDS, MOST_SEEDS);
    Hunt.Yield steady = hunt.with("controls.faults.steady=true").count(ENOUGH_FINDS, MOST_SEEDS);
    double ratio = steady.seedsPerFind() / drawn.seedsPerFind();
    return String.join(
            " | ",
            figure(drawn, drawn.seedsPerFind()),
            figure(steady, steady.seedsPerFind()),
            drawn.finds() == 0 ? "" : figure(steady, ratio))
        + " |";
  }

  private static String figure(Hunt.Yield yield, double value) {
    return (yield.finds() == 0 ? "over " : "")
        + String.format(Locale.ROOT, value < 10 ? "%.1f" : "%.0f", value);
  }

  private static String times(Hunt hunt) throws IOException, InterruptedException {
    Timing found = hunt.explore("--seeds", "100000", "--no-shrink");
    Timing shrunk = hunt.explore("--seeds", "100000");
    return String.format(
        Locale.ROOT,
        "%.0f | %.1f | %.1f | %.0f | %.0f |",
        found.lastNumber("Found after (\\d+)"),
        found.seconds(),
        shrunk.seconds(),
        shrunk.lastNumber("Shrunk to (\\d+) fault"),
        shrunk.lastNumber("Shrunk to .* (\\d+) message"));
  }
}
