package peersim.graph;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes and reads graphs as PeerSim does. */
public class GraphIO {
  private interface EdgeText {
    String of(int i, int j);
  }

  private GraphIO() {}

  private static void edges(Graph graph, PrintStream out, boolean once, EdgeText text) {
    for (int i = 0; i < graph.size(); i++) {
      StringBuilder lines = new StringBuilder();
      for (int j : graph.getNeighbours(i)) {
        if (!once || i <= j) {
          lines.append(text.of(i, j)).append(System.lineSeparator());
        }
      }
      out.print(lines);
    }
  }

  private static void vertices(Graph graph, PrintStream out, IntFunction<String> line) {
    for (int i = 0; i < graph.size(); i++) {
      out.println(line.apply(i));
    }
  }

  private static String list(Graph graph, int i, IntFunction<String> item) {
    return graph.getNeighbours(i).stream().map(item::apply).collect(Collectors.joining());
  }

  public static void writeEdgeList(Graph graph, PrintStream out) {
    edges(graph, out, false, (i, j) -> i + " " + j);
  }

  public static void writeNeighborList(Graph graph, PrintStream out) {
    out.println("# " + graph.size());
    vertices(graph, out, i -> i + " " + list(graph, i, j -> j + " "));
  }

  public static void writeDOT(Graph graph, PrintStream out) {
    out.println(graph.directed() ? "digraph {" : "graph {");
    edges(
        graph,
        out,
        !graph.directed(),
        (i, j) -> i + (graph.directed() ? " -> " : " -- ") + j + ";");
    out.println("}");
  }

  public static void writeGML(Graph graph, PrintStream out) {
    out.println("graph [ directed " + (graph.directed() ? 1 : 0));
    vertices(graph, out, i -> "node [ id " + i + " ]");
    edges(graph, out, !graph.directed(), (i, j) -> "edge [ source " + i + " target " + j + " ]");
    out.println("]");
  }

  public static void writeNetmeter(Graph graph, PrintStream out) {
    out.println("*Vertices " + graph.size());
    vertices(graph, out, i -> (i + 1) + " \"" + (i + 1) + "\"");
    out.println("*Arcs");
    edges(graph, out, false, (i, j) -> (i + 1) + " " + (j + 1) + " 1");
    out.println("*Edges");
  }

  public static void writeUCINET_DL(Graph graph, PrintStream out) {
    out.println("DL\nN=" + graph.size() + "\nFORMAT=NODELIST\nDATA:");
    vertices(graph, out, i -> " " + (i + 1) + list(graph, i, j -> " " + (j + 1)));
    out.println();
  }

  public static void writeUCINET_DLMatrix(Graph graph, PrintStream out) {
    out.println("DL\nN=" + graph.size() + "\nDATA:");
    vertices(
        graph,
        out,
        i ->
            IntStream.range(0, graph.size())
                .mapToObj(j -> graph.isEdge(i, j) ? " 1" : " 0")
                .collect(Collectors.joining()));
    out.println();
  }

  public static void writeChaco(Graph graph, PrintStream out) {
    out.println(
        graph.size() + " " + IntStream.range(0, graph.size()).mapToLong(graph::degree).sum() / 2);
    vertices(graph, out, i -> list(graph, i, j -> (j + 1) + " "));
    out.println();
  }

  /**
   * Reads Newscast's binary dump: "NCG", the mode 1, the size of a view, the number of nodes, and
   * then for nodes 1, 2 and so on each entry's int id and long stamp. Each id is a vertex's object.
   *
   * @param direction 0 to keep the edges' direction, 2 to drop it, and else to reverse it
   */
  public static Graph readNewscastGraph(String file, int direction) throws IOException {
    NeighbourListGraph graph = new NeighbourListGraph(direction != 2);
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(Path.of(file))))) {
      if (!Arrays.equals(in.readNBytes(3), new byte[] {'N', 'C', 'G'}) || in.readInt() != 1) {
        throw new IOException(file + " is not a Newscast graph of mode 1");
      }
      int entries = in.readInt();
      for (int id = 1, size = in.readInt(); id <= size; id++) {
        int owner = graph.addNode(id);
        for (int entry = 0; entry < entries; entry++) {
          int other = graph.addNode(in.readInt());
          in.readLong();
          graph.setEdge(direction == 0 ? owner : other, direction == 0 ? other : owner);
        }
      }
    }
    return graph;
  }
}
