package io.starling.transports.matrix;

import io.starling.api.InputException;
import io.starling.data.DataFile;
import io.starling.data.Labels;
import io.starling.data.Numerals;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleToLongFunction;
import java.util.stream.DoubleStream;

/** Reads lines of two sites and a latency, also in a {@link KingFile}'s layout. */
final class PairsFile {
  private final Labels sites = new Labels();
  private final IntArrayList ends = new IntArrayList();
  private final DoubleArrayList values = new DoubleArrayList();

  private PairsFile() {}

  static Latencies read(Path file, DoubleToLongFunction toTicks) {
    PairsFile pairs = new PairsFile();
    Labels sites = pairs.sites;
    try (DataFile rows =
        DataFile.open(file, "from", "to", "source", "target", "latency", "delay")) {
      int from = rows.column(0, "from", "source");
      int to = rows.column(1, "to", "target");
      int latency = rows.column(2, "latency", "delay");
      rows.requireDifferent("from, to and latency", from, to, latency);
      while (rows.next()) {
        boolean isMixed = rows.size() == 2 || (rows.size() == 3 && rows.text(0).endsWith(","));
        double[] numbers = isMixed ? KingFile.numbers(rows) : new double[0];
        if (numbers.length == 3 && DoubleStream.of(numbers).allMatch(Double::isFinite)) {
          pairs.add(
              sites.add(Numerals.text(numbers[0])),
              sites.add(Numerals.text(numbers[1])),
              numbers[2]);
        } else if (!pairs.values.isEmpty() || !rows.text(0).matches("(?i)node( .*)?")) {
          rows.requireSize(3, Math.max(3, rows.header().size()), "two sites and a latency");
          pairs.add(sites.add(rows, from), sites.add(rows, to), rows.real(latency));
        }
      }
    }
    if (sites.size() == 0) {
      throw new InputException(file + ": has no latencies");
    }
    sites.refuseStrayNames("Give all sites numbers, or most of them names");
    return pairs.toLatencies(file, toTicks);
  }

  private void add(int from, int to, double latency) {
    ends.add(from);
    ends.add(to);
    values.add(latency);
  }

  private Latencies toLatencies(Path file, DoubleToLongFunction toTicks) {
    int[] places = sites.places();
    String[] names = new String[places.length];
    for (int site = 0; site < places.length; site++) {
      names[places[site]] = sites.name(site);
    }
    Latencies latencies = new Latencies(file, names.length, List.of(names), toTicks);
    for (int i = 0; i < values.size(); i++) {
      latencies.set(
          places[ends.getInt(2 * i)], places[ends.getInt(2 * i + 1)], values.getDouble(i));
    }
    return latencies;
  }
}
