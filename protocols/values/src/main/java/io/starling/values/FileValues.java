package io.starling.values;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Control;
import io.starling.api.InputException;
import io.starling.api.Nodes;
import io.starling.api.NumericColumn;
import io.starling.api.Param;
import io.starling.api.Rng;
import io.starling.data.DataFile;
import io.starling.data.NodeLabels;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * Sets a column from a file. Lines of one value go to the nodes in order, and must be enough for
 * all of them. Lines of a node and a value set just those nodes.
 */
final class FileValues implements Control {
  static final Param<NumericColumn> COLUMN = Param.writableColumn("column", "Column to set");
  static final Param<Path> FILE =
      Param.inputFile("file", "On each line a value, or a node and its value");
  static final Param<Optional<String>> FIELD =
      Param.text("field", "Header of the values to take; any nodes are then under 'node'")
          .optional();

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "file-values",
          "Sets a column from a file",
          FileValues.class,
          FileValues::new,
          COLUMN,
          FILE,
          FIELD,
          Param.GROUP);
    }
  }

  private final NumericColumn column;
  private final Path file;
  private final Nodes nodes;
  private final NodeLabels labels;
  private final double[] values;

  private FileValues(Context context) {
    column = context.get(COLUMN);
    file = context.get(FILE);
    nodes = context.get(Param.GROUP);
    labels = new NodeLabels(context, FILE);
    String field = context.get(FIELD).orElse("value");
    try (DataFile rows = DataFile.open(file, "node", "id", "name", field)) {
      if (context.isSet(FIELD) && rows.column(-1, field) < 0) {
        throw context.reject(FIELD, "is not in the file's header, " + rows.header());
      }
      values = read(rows, field);
    }
    if (!context.isSet(Param.GROUP)) {
      context.onceAssembled(() -> requireEnough(context.network().initialSize()));
    }
  }

  private double[] read(DataFile rows, String field) {
    DoubleStream.Builder all = DoubleStream.builder();
    int value = rows.column(-1, field);
    int width = rows.header().size();
    boolean mayLeadWithNode = width <= 2 && value != 0 && field.equals("value");
    int node = rows.column(mayLeadWithNode ? 0 : -1, "node", "id", "name", "peer", "host");
    if (width == 1 && rows.column(-1, "node", "id") == 0 && value < 0) {
      throw new InputException(file + ": has a column of nodes, but none of values");
    }
    for (int count = 0; rows.next(); count++) {
      width = width == 0 ? rows.size() : width;
      if (value < 0 && width > 2) {
        throw rows.reject("there are " + width + " columns. Name one by its header, with 'field'");
      }
      value = value >= 0 ? value : width == 2 && node == 0 ? 1 : 0;
      rows.requireSize(Math.max(node, value) + 1, width, "the cells of the first line");
      if (node >= 0 && node != value && labels.add(rows, node) < count) {
        throw rows.reject(
            ("node '" + rows.text(node) + "' has a value already.")
                + " If this line is one number, write it with a decimal point");
      }
      all.add(column.isWhole() ? (double) rows.whole(value) : rows.real(value));
    }
    return all.build().toArray();
  }

  private void requireEnough(int size) {
    if (labels.size() == 0 && values.length < size) {
      throw new InputException(file + ": has " + values.length + " values for " + size + " nodes");
    }
  }

  @Override
  public void execute(Rng random) {
    requireEnough(nodes.size());
    for (int index = 0; labels.size() == 0 && index < nodes.size(); index++) {
      column.setFromDouble(nodes.get(index), values[index]);
    }
    for (int index = 0; index < labels.size(); index++) {
      if (nodes.contains(labels.node(index))) {
        column.setFromDouble(labels.node(index), values[index]);
      }
    }
  }
}
