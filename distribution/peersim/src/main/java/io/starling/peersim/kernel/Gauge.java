package io.starling.peersim.kernel;

import io.starling.api.DoubleColumn;
import io.starling.api.NumericColumn;
import io.starling.runtime.results.Row;
import java.util.stream.IntStream;
import peersim.util.IncrementalStats;
import peersim.vector.SingleValue;

/** The native {@code value-stats} on a value of each node, be that in a column or in objects. */
public final class Gauge {
  private static final String SETTINGS = "type = value-stats";

  private final NumericColumn column;
  private final NativeControl observer;

  public Gauge(String name, NumericColumn column) {
    this.column = column;
    observer = new NativeControl(name).with("column", column);
    observer.make(SETTINGS);
  }

  /** A gauge of {@link #values}. */
  public static Gauge ofValues(String name) {
    return new Gauge(name, values(name));
  }

  /** Prints and returns the mean, as {@code AvgBalance} does when its first node acts. */
  public static double announceMean(int pid) {
    double mean =
        IntStream.range(0, Roster.size())
                .map(Roster::idAt)
                .mapToDouble(valuesOf(pid)::getAsDouble)
                .reduce(0, Double::sum)
            / Roster.size();
    System.out.println("AVG only once " + mean);
    return mean;
  }

  /**
   * The single values of the {@code protocol} of the component {@code name}, by the runtime's ids.
   */
  public static NumericColumn values(String name) {
    return valuesOf(Stock.pid(name + ".protocol", SingleValue.class));
  }

  private static NumericColumn valuesOf(int pid) {
    DoubleColumn column = Slot.of(pid).value();
    return column != null
        ? column
        : NumericColumn.view(
            id -> holder(id, pid).getValue(), (id, value) -> holder(id, pid).setValue(value));
  }

  private static SingleValue holder(int id, int pid) {
    return (SingleValue) Roster.node(id).getProtocol(pid);
  }

  /** Adds a row to the observer's table, and returns it. */
  public Figures read() {
    Row row = observer.observe(SETTINGS);
    if (Double.isFinite(row.number("variance")) && Double.isFinite(row.number("mean"))) {
      return new Figures(
          row.number("min"),
          row.number("max"),
          (long) row.number("count"),
          row.number("mean"),
          row.number("variance"),
          (long) row.number("min_count"),
          (long) row.number("max_count"));
    }
    // PeerSim has conventions of its own for no values, NaN and infinities.
    IncrementalStats stats = new IncrementalStats();
    for (int index = 0; index < Roster.size(); index++) {
      stats.add(column.getAsDouble(Roster.idAt(index)));
    }
    return Figures.of(stats);
  }
}
