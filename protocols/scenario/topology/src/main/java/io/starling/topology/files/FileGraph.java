package io.starling.topology.files;

import io.starling.data.DataFile;
import io.starling.data.Labels;
import io.starling.topology.wiring.Edges;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a graph file says, as its reader fills it in. */
final class FileGraph {
  /** About what a node costs while a file is read. */
  private static final int BYTES_PER_VERTEX = 100;

  /** The format and, for a table, its columns. */
  String layout;

  final Labels vertices;
  final Attributes vertexValues = new Attributes();
  final Edges edges = new Edges(0);
  final Attributes edgeValues = new Attributes();

  /** The edges that go both ways. */
  final BitSet twoWay = new BitSet();

  /** The edges from a vertex to itself. They give no link, but their numbers are kept. */
  final BitSet loops = new BitSet();

  /** Per vertex, a name that stands in for its id; empty if the ids are the names. */
  private List<String> labels = List.of();

  FileGraph(String layout, Labels vertices) {
    this.layout = layout;
    this.vertices = vertices;
  }

  /** Adds the vertices of a file that states their number, and counts from {@code first}. */
  void addVertices(long first, long count, DataFile rows) {
    long most = Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / BYTES_PER_VERTEX);
    if (count < 0 || count > most) {
      throw rows.reject("there can be from 0 to " + most + " nodes in this heap, but not " + count);
    }
    for (long id = first; id < first + count; id++) {
      vertices.add(id);
    }
  }

  /** The vertex whose number is in a cell, after {@link #addVertices} from 1. */
  int numbered(DataFile rows, int cell) {
    long id = rows.whole(cell);
    if (id < 1 || id > vertices.size()) {
      throw rows.reject("expected a node from 1 to " + vertices.size() + ", but found " + id);
    }
    return (int) id - 1;
  }

  /** Adds an edge and returns its number. */
  int addEdge(int from, int to, boolean undirected) {
    if (from == to) {
      loops.set(edges.count());
    }
    if (undirected) {
      twoWay.set(edges.count());
    }
    edges.add(from, to);
    return edges.count() - 1;
  }

  /** Adds an edge with those of the values that are numbers. */
  void addEdge(int from, int to, boolean undirected, Map<String, String> values) {
    edgeValues.setAll(addEdge(from, to, undirected), values);
  }

  void addEdge(int from, int to, boolean undirected, double weight) {
    edgeValues.open("weight").set(addEdge(from, to, undirected), weight);
  }

  void setUndirected(boolean undirected) {
    twoWay.set(0, edges.count(), undirected);
  }

  /** Names the vertices by their labels, if all have one and no two the same. */
  void nameBy(Map<Integer, String> byVertex) {
    List<String> all = new TreeMap<>(byVertex).values().stream().map(Labels::composed).toList();
    if (all.stream().filter(label -> !label.isEmpty()).distinct().count() == vertices.size()) {
      labels = all;
    }
  }

  String name(int vertex) {
    return labels.isEmpty() ? vertices.name(vertex) : labels.get(vertex);
  }

  /** What was understood, in words. */
  String summary() {
    int count = edges.count() - loops.cardinality();
    int both = twoWay.cardinality() - (int) loops.stream().filter(twoWay::get).count();
    String noun = count == 1 ? " edge" : " edges";
    String kind =
        both == 0
            ? " one-way" + noun
            : both == count ? " undirected" + noun : " edges, " + both + " of them undirected";
    return (layout + "; " + vertices.size() + " nodes, " + count + kind)
        + (loops.isEmpty() ? "" : "; " + loops.cardinality() + " loops left out")
        + (vertexValues.names().isEmpty()
            ? ""
            : "; nodes have " + String.join(", ", vertexValues.names()))
        + (edgeValues.names().isEmpty()
            ? ""
            : "; edges have " + String.join(", ", edgeValues.names()));
  }
}
