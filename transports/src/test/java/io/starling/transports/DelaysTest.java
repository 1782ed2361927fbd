package io.starling.transports;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.testkit.Scenario;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class DelaysTest {
  private static final long[][] TRIANGLE = {{-1, 30, 40}, {30, -1, 50}, {40, 50, -1}};

  @TempDir Path folder;

  @Test
  void aUniformDelayIncludesBothEnds() {
    Scenario scenario =
        Probe.over(
            20,
            "at = 5",
            "transports.net { type = delay, delay { type = uniform, min = 2, max = 4 } }");
    assertThat(Probe.arrivals(scenario).stream().map(Probe.Arrival::latency))
        .containsOnly(2L, 3L, 4L);
    assertThat(
            Probe.over(
                    2,
                    "at = 0",
                    "transports.net { type = delay, delay { type = normal, mean = 9, deviation = 1 } }")
                .rejection())
        .contains("a time can't be negative");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 3 4\n3 0 5\n4 5 0\n",
        "0 3 -1\n-1 0 5\n4 NA 0\n",
        ",3,4\n3,,5\n4,5,\n",
        "Round trips\r\n;Rome;Oslo;Bern\r\nRome;0;3;4,0\r\nOslo;3;0;5\r\nBern;4;5;0\r\n",
        "Rome,Oslo,Bern\n0,3,4\n3,0,5\n4,5,0\n",
        ",0,1,2\n0,0,3,4\n1,3,0,5\n2,4,5,0\n",
        "0\n3 0\n4 5 0\n",
        "3\n4 5\n",
        "0 3 4\n0 5\n0\n",
        "3\t4\n5\n"
      })
  void squaresAndTrianglesAgree(String text) throws IOException {
    assertThat(Probe.latencies(3, matrix(text, "matrix"))).isDeepEqualTo(TRIANGLE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "topology E2EGraph\n\nnode 1\nnode 2\nnode 3\n2,3 5.0\n1,2 3\n1,3 4e0\n",
        "node 1\nnode 2\nnode 3\n1 2 3\n1 3 4\n2 3 5\n",
        "1,2 9\n1,3 4\n2,3 5\n2,1 3\n",
        "latency,from,to\n3,Rome,Oslo\n4,Rome,Bern\n5,Bern,Oslo\n"
      })
  void kingDataAndOtherPairsAgree(String text) throws IOException {
    assertThat(Probe.latencies(3, matrix(text, text.contains("from") ? "pairs" : "king")))
        .isDeepEqualTo(TRIANGLE);
  }

  @Test
  void aKingSiteNeedsNoMeasurementAndLatenciesMayRoundDown() throws IOException {
    String king =
        matrix("node 1\nnode 2\nnode 3\n1,3 0.49\n", "king") + "transports.net.missing = 7\n";
    assertThat(Probe.latencies(3, king)[0]).containsExactly(-1, 7, 5);
    assertThat(Probe.latencies(3, king + "transports.net.round-down = true")[2])
        .containsExactly(4, 7, -1);
    assertThat(Probe.over(3, "at = 0", matrix("node 1\nnode 2\n1,3 4\n", "king")).rejection())
        .contains("rtt.csv:3: expected two different sites from 1 to 2");
  }

  @Test
  void aBinaryTriangleAgrees() throws IOException {
    String settings = matrix("not binary", "binary-triangle");
    assertThat(Probe.over(3, "at = 0", settings).rejection())
        .contains("is not a whole triangular matrix");
    try (var out = new ObjectOutputStream(Files.newOutputStream(folder.resolve("rtt.csv")))) {
      for (int value : new int[] {3, 3, 4, 5}) {
        out.writeInt(value);
      }
    }
    assertThat(Probe.latencies(3, settings)).isDeepEqualTo(TRIANGLE);
  }

  @Test
  void nodesAreDealtOutToSitesAndDirectionsMayDiffer() throws IOException {
    assertThat(Probe.latencies(3, matrix("1 2\n7 0\n", "matrix")))
        .isDeepEqualTo(new long[][] {{-1, 20, 10}, {70, -1, 70}, {10, 20, -1}});
  }

  @Test
  void gapsAndShortRowsAreNotGuessedAt() throws IOException {
    assertThat(Probe.over(3, "at = 0", matrix("0 3 4\n3 0\n4 5 0\n", "matrix")).rejection())
        .contains("rtt.csv:2: expected 3 latencies");
    String gap = matrix("1 2 3\n1 3 4\n", "pairs");
    assertThat(Probe.over(3, "at = 0", gap).rejection())
        .contains("no latency between the sites 2 and 3");
    assertThat(Probe.latencies(3, gap + "transports.net.missing = 50")).isDeepEqualTo(TRIANGLE);
  }

  @Test
  void coordinatesGiveEuclideanDelays() throws IOException {
    Path places = Files.writeString(folder.resolve("places.csv"), "x,y\n0,0\n3,0\n0,4\n");
    assertThat(
            Probe.latencies(
                3,
                """
        protocols.place.type = coordinates
        init.x { type = file-values, column = place.x, field = x, file = "%s" }
        init.y { type = file-values, column = place.y, field = y, file = "%s" }
        transports.net { type = coordinate-delay, coordinates = [place.x, place.y], unit = 10 }
        """
                    .formatted(places, places)))
        .isDeepEqualTo(TRIANGLE);
  }

  @Test
  void linksGiveTheirDelaysBothWays() throws IOException {
    String links =
        topology("source,target,delay\n1,2,3\n1,3,4\n3,2,5\n")
            + "transports.net { type = link-delay, linkable = links, unit = 10 }\n";
    assertThat(Probe.latencies(3, links)).isDeepEqualTo(TRIANGLE);
    assertThat(
            Probe.over(3, "at = 0", links + "transports.net.attribute = rtt")
                .attempt()
                .result()
                .reason())
        .contains("has no 'rtt'", "[delay]");
  }

  @Test
  void sitesAndGroupsFollowTheTopologysNames() throws IOException {
    String named = topology("Rome Oslo\nOslo Bern\n");
    String sites = matrix(",Bern,Rome,Oslo\nBern,0,4,5\nRome,4,0,3\nOslo,5,3,0\n", "matrix");
    assertThat(Probe.latencies(3, named + sites)).isDeepEqualTo(TRIANGLE);
    String cut =
        topology("1 2\n2 3\n")
            + "transports.net { type = partition, group = first }\ngroups.first { type = listed-nodes, nodes = 1 }\n";
    assertThat(Probe.latencies(3, cut))
        .isDeepEqualTo(new long[][] {{-1, -1, -1}, {-1, -1, 0}, {-1, 0, -1}});
    assertThat(Probe.over(3, "at = 0", cut + "groups.first.nodes = 0").rejection())
        .contains("no node '0' in the topology file");
  }

  private String topology(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("links.csv"), text);
    return "protocols.links.type = static-links\ninit.wire { type = wire-from-file, linkable = links, file = \""
        + file
        + "\" }\n";
  }

  private String matrix(String text, String format) throws IOException {
    Path file = Files.writeString(folder.resolve("rtt.csv"), text);
    return "transports.net { type = latency-matrix, unit = 10, format = "
        + format
        + ", file = \""
        + file
        + "\" }\n";
  }
}
