package io.starling.peersim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peersim.graph.Graph;
import peersim.graph.GraphIO;

/** The entry points that projects call themselves. */
class OwnMainTest {
  private static Outcome java(String... arguments) throws IOException, InterruptedException {
    Stream<String> start =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"));
    Process process =
        new ProcessBuilder(Stream.concat(start, Stream.of(arguments)).toList()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, err);
  }

  @Test
  void bothSimulatorsPrintWhatTheCommandPrints() throws IOException, InterruptedException {
    assertThat(java("peersim.Simulator", "cycle-average.txt").lines())
        .isEqualTo(Outcome.peersim("cycle-average.txt").lines());
    assertThat(java("peersim.rangesim.RangeSimulator", "range-experiments.txt").lines())
        .isEqualTo(Outcome.peersim("range-experiments.txt", "--ranges").lines());
  }

  /** Only a process's first run may keep the API in Starling's own class loader. */
  static final class FirstRun {
    private FirstRun() {}

    public static void main(String[] args) {
      Outcome outcome = Outcome.peersim(args);
      System.out.print(outcome.out());
      System.err.print(outcome.err());
      System.exit(outcome.exitCode());
    }
  }

  /** The whole project has classes in the API's own packages, and the one file has none. */
  @ParameterizedTest
  @CsvSource({"user-bag, ../project/probe/Bag.java", "user-events, ../project"})
  void aFirstRunFindsTheUsersClasses(String name, String classPath)
      throws IOException, InterruptedException {
    assertThat(java(FirstRun.class.getName(), name + ".txt", "--class-path", classPath).lines())
        .isEqualTo(Outcome.peersim(name + ".txt", "--class-path", classPath).lines())
        .isNotEmpty();
  }

  @Test
  void aCheckFindsMistakesAndRunsNothing() throws IOException, InterruptedException {
    Outcome checked =
        java("peersim.config.CheckConfig", "event-average.txt", "control.watch.acuracy=1");
    assertThat(checked.lines()).isEmpty();
    assertThat(checked.err()).contains("Did you mean 'accuracy'");
    assertThat(
            java("peersim.config.CheckConfig", "cycle-average.txt", "control.z=AverageObserver")
                .rejection())
        .contains("control.z.protocol");
  }

  /** The expected lists are those that PeerSim 1.0.5 gave. */
  @Test
  void aNewscastDumpIsRead(@TempDir Path folder) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBytes("NCG");
    for (int number : new int[] {1, 2, 4}) {
      out.writeInt(number);
    }
    for (int id : new int[] {3, 2, 1, 0, 0, 4, 4, 1}) {
      out.writeInt(id);
      out.writeLong(77);
    }
    String file = Files.write(folder.resolve("dump"), bytes.toByteArray()).toString();
    assertThat(lists(GraphIO.readNewscastGraph(file, 0)))
        .containsExactly("1[1, 2]", "3[3, 4]", "2[0, 3]", "0[]", "4[0, 4]");
    assertThat(lists(GraphIO.readNewscastGraph(file, 1)))
        .containsExactly("1[2, 4]", "3[0]", "2[0]", "0[1, 2]", "4[1, 4]");
    assertThat(lists(GraphIO.readNewscastGraph(file, 2)))
        .containsExactly("1[1, 2, 4]", "3[0, 3, 4]", "2[0, 3]", "0[1, 2]", "4[0, 1, 4]");
  }

  private static List<String> lists(Graph graph) {
    return IntStream.range(0, graph.size())
        .mapToObj(i -> graph.getNode(i) + graph.getNeighbours(i).toString())
        .toList();
  }
}
