package io.starling.peersim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.starling.api.InputException;
import io.starling.cli.Command;
import io.starling.cli.Console;
import io.starling.cli.Invocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** What a command printed and returned. */
record Outcome(int exitCode, String out, String err) {
  static Outcome peersim(String... arguments) {
    return of(new PeersimCommand(), arguments);
  }

  static Outcome of(Command command, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false);
    Options options = new Options();
    command.options().forEach(options::addOption);
    int exitCode;
    try {
      exitCode =
          command.execute(
              new Invocation(command, new DefaultParser().parse(options, arguments), console));
    } catch (InputException e) {
      console.err().println(e.getMessage());
      exitCode = Command.BAD_INPUT;
    } catch (IOException | ParseException e) {
      throw new AssertionError(e);
    }
    return new Outcome(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs settings that are separated by semicolons. */
  static Outcome run(String settings) {
    return peersim(arguments(settings));
  }

  static String[] arguments(String settings) {
    return Stream.of(settings.split(";"))
        .map(setting -> setting.strip().replaceFirst(" |$", "="))
        .toArray(String[]::new);
  }

  /** The lines of a run that succeeded, without the empty ones. */
  List<String> lines() {
    assertThat(exitCode).as(err).isZero();
    return out.lines().filter(line -> !line.isEmpty()).toList();
  }

  String rejection() {
    assertThat(exitCode).as(err).isEqualTo(Command.BAD_INPUT);
    return err;
  }
}
