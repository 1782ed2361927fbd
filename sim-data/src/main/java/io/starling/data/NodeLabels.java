package io.starling.data;

import io.starling.api.Context;
import io.starling.api.InputException;
import io.starling.api.Nodes;
import io.starling.api.Param;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that a file or list mentions. A constructor adds the labels as it reads them; which
 * nodes they stand for is settled, or refused, once the whole experiment is assembled:
 *
 * <ul>
 *   <li>If a topology file named the nodes, labels are those names.
 *   <li>Otherwise, labels that are all ids of the first nodes are those ids.
 *   <li>Otherwise there must be one label for each node. Numbers are matched with the nodes in
 *       ascending order, and names in the order that they first came.
 * </ul>
 */
public final class NodeLabels {
  private static final int MAX_DIGITS = 18;

  private final Context context;
  private final Param<?> source;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final List<String> labels = new ArrayList<>();
  private final LongStream.Builder lines = LongStream.builder();
  private @Nullable Path file;
  private int[] nodes = new int[0];

  /** {@code source} is the parameter that gives the list or the file. */
  public NodeLabels(Context context, Param<?> source) {
    this.context = context;
    this.source = source;
    context.onceAssembled(this::settle);
  }

  /** Adds a label unless it is there, and returns its index: 0 for the first, and so on. */
  public int add(String label) {
    return add(label, 0);
  }

  /** As {@link #add(String)}, for a cell of the current row. */
  public int add(DataFile rows, int cell) {
    file = rows.file();
    return add(rows.text(cell), rows.line());
  }

  private int add(String label, long line) {
    Integer known = indexes.putIfAbsent(label, labels.size());
    if (known != null) {
      return known;
    }
    labels.add(label);
    lines.add(line);
    return labels.size() - 1;
  }

  public int size() {
    return labels.size();
  }

  /** The node of the label with this index, from {@code Component.start} on. */
  public int node(int index) {
    return nodes[index];
  }

  private void settle() {
    int size = context.network().initialSize();
    nodes = new int[labels.size()];
    Arrays.fill(nodes, Nodes.NONE);
    boolean isNamed = false;
    for (int node = 0; node < size && nodes.length > 0; node++) {
      String name = context.nodeName(node);
      isNamed |= number(name) != node;
      Integer index = indexes.get(name);
      if (index != null) {
        nodes[index] = node;
      }
    }
    int unknown = IntStream.range(0, nodes.length).filter(i -> nodes[i] < 0).findFirst().orElse(-1);
    if (unknown >= 0 && !isNamed && labels.size() == size) {
      matchInOrder();
    } else if (unknown >= 0) {
      String problem =
          ("there is no node '" + labels.get(unknown) + "'")
              + (isNamed
                  ? " in the topology file"
                  : (". Use ids from 0 to " + (size - 1) + ", or a label for each of the " + size)
                      + (" nodes (there are " + labels.size() + " labels)"));
      throw file == null
          ? context.reject(source, problem)
          : new InputException(file, lines.build().toArray()[unknown], problem);
    }
    indexes.clear();
  }

  private void matchInOrder() {
    long[] numbers = labels.stream().mapToLong(NodeLabels::number).toArray();
    long[] sorted = numbers.clone();
    Arrays.sort(sorted);
    boolean isNumbered =
        sorted[0] >= 0
            && IntStream.range(1, sorted.length).allMatch(i -> sorted[i - 1] < sorted[i]);
    Arrays.setAll(nodes, index -> isNumbered ? Arrays.binarySearch(sorted, numbers[index]) : index);
  }

  private static long number(String label) {
    for (int at = 0; at < label.length(); at++) {
      if (label.charAt(at) < '0' || label.charAt(at) > '9' || at == MAX_DIGITS) {
        return -1;
      }
    }
    return label.isEmpty() ? -1 : Long.parseLong(label);
  }
}
