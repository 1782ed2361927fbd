package io.starling.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial: applies each of its changes, and compares each output that it shows. */
final class TutorialIT {
  private static final Pattern BLOCK =
      Pattern.compile("```(diff|console)\n(.*?)```", Pattern.DOTALL);

  @Test
  void eachStepEndsAsTheTutorialSays(@TempDir Path results) throws IOException {
    Path docs = Ended.ROOT.resolve("docs");
    Path copy = results.resolve("election");
    try (Stream<Path> files = Files.walk(docs.resolve("tutorial"))) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(docs.resolve("tutorial").relativize(file)).normalize());
      }
    }
    int commands = 0;
    Path tables = Jars.lib("starling-machine");
    // A jar that is open can't be replaced everywhere, so each version gets its own.
    Path jar = Jars.build(copy, results.resolve("first.jar"), tables);
    Matcher blocks = BLOCK.matcher(Files.readString(docs.resolve("tutorial.md")));
    while (blocks.find()) {
      if (blocks.group(1).equals("diff")) {
        apply(blocks.group(2), copy.resolve("Election.java"));
        jar = Jars.build(copy, results.resolve("version" + blocks.start() + ".jar"), tables);
        continue;
      }
      String output = "";
      for (String line : blocks.group(2).lines().toList()) {
        if (line.startsWith("$ ./starling ")) {
          output = run(line, jar, results);
          commands++;
        } else if (!line.startsWith("$ ")) {
          assertThat(output).contains(line);
        }
      }
    }
    assertThat(commands).isGreaterThan(5);
    assertThat(results.resolve("second/replay.html")).content().contains("id 4 leads");
  }

  private static String run(String command, Path jar, Path results) {
    String[] args =
        Stream.of(command.split(" "))
            .skip(2)
            .map(
                word ->
                    word.endsWith(".jar")
                        ? jar.toString()
                        : word.replace("results/", results + "/"))
            .toArray(String[]::new);
    Ended ended = Ended.starling(args);
    return ended.out() + ended.err();
  }

  private static void apply(String diff, Path source) throws IOException {
    String text = Files.readString(source);
    assertThat(text).containsOnlyOnce(side(diff, "-"));
    Files.writeString(source, text.replace(side(diff, "-"), side(diff, "+")));
  }

  private static String side(String diff, String sign) {
    return diff.lines()
        .filter(line -> line.startsWith(sign))
        .map(line -> line.substring(1))
        .collect(Collectors.joining("\n"));
  }
}
