package io.starling.peersim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares with what PeerSim 1.0.5 printed. */
class ReferenceCasesTest {
  /** The two kinds of line that have a mean and a variance. */
  private static final Pattern STATS =
      Pattern.compile(".*: (.* )?\\S+ \\S+ \\d+ \\S+ \\S+ \\d+ \\d+");

  private static final Pattern LOADS = Pattern.compile(".*: (.* )?\\d+ \\S+ \\S+ \\S+ \\d+ \\S+");

  @TempDir static Path classes;

  @BeforeAll
  static void compileTheProject() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../project"))) {
      Stream<String> sources = files.map(Path::toString).filter(name -> name.endsWith(".java"));
      String[] arguments =
          Stream.concat(
                  Stream.of(
                      "-proc:none",
                      "-nowarn",
                      "-d",
                      classes.toString(),
                      "-cp",
                      System.getProperty("java.class.path")),
                  sources)
              .toArray(String[]::new);
      assertThat(
              ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
          .isZero();
    }
  }

  static List<String> cases() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(""))) {
      return files
          .map(Path::toString)
          .filter(name -> name.endsWith(".out"))
          .map(name -> name.replace(".out", ""))
          .sorted()
          .toList();
    }
  }

  private static List<String> argumentsOf(String name) throws IOException {
    Path command = Path.of(name + ".args");
    List<String> arguments =
        new ArrayList<>(
            Files.exists(command)
                ? List.of(Files.readString(command).strip().split(" "))
                : List.of("peersim.Simulator", name + ".txt"));
    if (arguments.remove(0).endsWith("RangeSimulator")) {
      arguments.add("--ranges");
    }
    if (name.startsWith("user-")) {
      arguments.addAll(List.of("--class-path", classes.toString()));
    }
    return arguments;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void printsWhatPeerSimPrints(String name) throws IOException {
    assertMatches(name, argumentsOf(name));
  }

  /** Under another node class, stock protocols run as objects, as their subclasses do. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "balance-average",
        "balance-basic",
        "cycle-average",
        "event-churn",
        "event-king-churn",
        "event-ties-drop",
        "newscast-views",
        "churn-substitute",
        "report-degrees",
        "user-cycles",
        "user-events"
      })
  void objectsActAsTheNativeProtocolsDo(String name) throws IOException {
    List<String> arguments = argumentsOf(name);
    arguments.add("network.node=" + (name.startsWith("user-") ? "OwnNode" : "ModifiableNode"));
    assertMatches(name, arguments);
  }

  /** Large enough for peers to be guessed and fetched ahead, in native links or in objects. */
  @ParameterizedTest
  @ValueSource(strings = {"GeneralNode", "ModifiableNode"})
  void fetchingAheadChangesNothing(String node) {
    String settings =
        "random.seed 5; simulation.cycles 3; network.size 21000; protocol.l IdleProtocol; protocol.m Averager; protocol.m.linkable l; init.a WireKOut; init.a.protocol l; init.a.k 3;"
            + "init.b UniformDistribution; init.b.protocol m; init.b.max 9; control.a Shuffle; control.b DynamicNetwork; control.b.add -99; control.c AverageObserver; control.c.protocol m;";
    assertThat(Outcome.run(settings + "network.node " + node + "; --class-path " + classes).lines())
        .isEqualTo(Outcome.run(settings + "protocol.m AverageFunction").lines());
  }

  @Test
  void aQueueOfTheUsersOwnGivesTheSameOrder() throws IOException {
    List<String> arguments = argumentsOf("user-events");
    arguments.add("simulation.eventqueue=OwnQueue");
    assertMatches("user-events", arguments);
  }

  @Test
  void sourcesAreCompiled() throws IOException {
    assertMatches("user-cycles", List.of("user-cycles.txt", "--class-path", "../project"));
  }

  @Test
  void writesTheFilesThatPeerSimWrites() throws IOException {
    Outcome.peersim("files-written.txt").lines();
    Outcome.peersim("hot-tree.txt").lines();
    try (Stream<Path> files = Files.list(Path.of("written"))) {
      assertThat(files.toList())
          .hasSize(4)
          .allSatisfy(file -> assertThat(file.getFileName()).hasSameTextualContentAs(file));
    }
  }

  private static void assertMatches(String name, List<String> arguments) throws IOException {
    Outcome outcome = Outcome.peersim(arguments.toArray(String[]::new));
    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    List<String> expected = Files.readAllLines(Path.of(name + ".out"));
    List<String> actual = outcome.out().lines().toList();
    for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
      assertThat(forgiveRounding(actual.get(i), expected.get(i)))
          .as("%s.out:%d", name, i + 1)
          .isEqualTo(expected.get(i));
    }
    assertThat(actual).hasSameSizeAs(expected);
  }

  /** Takes over PeerSim's mean and variance where they differ by no more than its sums can lose. */
  private static String forgiveRounding(String actual, String expected) {
    String[] ours = actual.split(" ", -1);
    String[] theirs = expected.split(" ", -1);
    boolean isStats = STATS.matcher(expected).matches();
    if (ours.length != theirs.length
        || actual.equals(expected)
        || !(isStats || LOADS.matcher(expected).matches())) {
      return actual;
    }
    int mean = ours.length - (isStats ? 4 : 5);
    int variance = ours.length - (isStats ? 3 : 1);
    double size =
        Math.abs(Double.parseDouble(theirs[mean]))
            + Math.sqrt(Double.parseDouble(theirs[variance]));
    for (int field : new int[] {mean, variance}) {
      if (Math.abs(Double.parseDouble(ours[field]) - Double.parseDouble(theirs[field]))
          <= 1e-11 * (field == mean ? size : size * size)) {
        ours[field] = theirs[field];
      }
    }
    return String.join(" ", ours);
  }
}
