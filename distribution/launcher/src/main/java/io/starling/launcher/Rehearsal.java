package io.starling.launcher;

import io.starling.cli.Command;
import io.starling.cli.Console;
import io.starling.cli.Invocation;
import io.starling.experiments.ResultFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a few tiny experiments, so that the start script can archive the classes that they load. */
public final class Rehearsal {
  private static final List<String> RUNS =
      List.of(
          "averaging.conf network.size=17000 simulation.cycles=1 init.wire.k=2",
          "newscast-churn.conf network.size=100 simulation.cycles=1",
          "trace-churn.conf",
          "event-averaging.conf SIZE=30 CYCLES=40",
          "small-world.conf network.size=50 controls.seen={type=degree-stats,linkable=links}"
              + " init.ring={type=wire-ring,linkable=links} init.star={type=wire-star,linkable=links}"
              + " init.tree={type=wire-tree,linkable=links}");

  private Rehearsal() {}

  /** Takes the folder of the examples. */
  public static void main(String[] args) throws IOException {
    Path scratch = Files.createTempDirectory("starling-rehearsal");
    Main.run(List.of("list"), Console.standard());
    for (String run : RUNS) {
      List<String> words = new ArrayList<>(List.of(run.split(" ")));
      words.set(0, Path.of(args[0], words.get(0)).toString());
      words.add(0, "run");
      words.addAll(
          List.of("--plugins", scratch.toString(), "--force", "--out", scratch.toString()));
      Main.run(words, Console.standard());
    }
    for (Command command : Main.commands().values()) {
      List<String> words = new ArrayList<>(command.rehearsal());
      if (!words.isEmpty()) {
        words.add(0, command.name());
        if (command.options().contains(Invocation.PLUGINS)) {
          words.addAll(List.of("--plugins", scratch.toString()));
        }
        Main.run(words, Console.standard());
      }
    }
    ResultFolder.delete(scratch);
  }
}
