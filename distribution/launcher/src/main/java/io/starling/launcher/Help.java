package io.starling.launcher;

import io.starling.cli.Command;
import io.starling.cli.Console;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.commons.cli.Option;

/** The text of {@code --help}. */
final class Help {
  private Help() {}

  static void printOverview(Collection<Command> commands, Console console) {
    console.print("Starling simulates peer-to-peer and distributed protocols.\n");
    console.print("Usage: starling COMMAND [arguments]\n");
    console.printColumns(
        commands.stream().map(c -> List.of(c.name() + " " + c.operands(), c.summary())).toList());
    console.print(
        "\n'starling COMMAND --help' lists a command's options; --version names the release.");
    console.print("Exit codes: 0 done; 1 the run failed or broke an invariant; 2 bad input.");
  }

  static void printCommand(Command command, Console console) {
    console.print(
        "Usage: starling " + (command.name() + " " + command.operands()).strip() + " [options]\n");
    console.print(command.summary() + ".\n");
    List<List<String>> rows = new ArrayList<>();
    for (Option option : command.options()) {
      String value = option.hasArg() ? " " + option.getArgName() : "";
      rows.add(List.of("--" + option.getLongOpt() + value, option.getDescription()));
    }
    console.printColumns(rows);
  }
}
