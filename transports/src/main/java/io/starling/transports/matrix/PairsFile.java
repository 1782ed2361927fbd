package io.starling.transports.matrix;

import io.starling.data.DataFile;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads lines of two sites and a latency. That includes the King data as p2psim gives it, with its
 * {@code node} lines on top and both a comma and a space in each line.
 */
final class PairsFile {
  private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");
  private static final Pattern SITE_AND_LATENCY =
      Pattern.compile("(\\d+)\\s+(-?\\d+\\.?\\d*(?:[eE][+-]?\\d+)?)");

  private final Map<String, Integer> indexes = new LinkedHashMap<>();
  private final IntArrayList ends = new IntArrayList();
  private final DoubleArrayList values = new DoubleArrayList();

  private PairsFile() {}

  static Latencies read(Path file, double unitTicks) {
    PairsFile pairs = new PairsFile();
    try (DataFile rows =
        DataFile.open(file, "from", "to", "source", "target", "latency", "delay")) {
      int from = rows.column(0, "from", "source");
      int to = rows.column(1, "to", "target");
      int latency = rows.column(2, "latency", "delay");
      while (rows.next()) {
        Matcher rest = SITE_AND_LATENCY.matcher(rows.size() == 2 ? rows.text(1) : "");
        if (rest.matches()) {
          pairs.add(rows.text(0), rest.group(1), Double.parseDouble(rest.group(2)));
        } else if (!pairs.values.isEmpty() || !rows.text(0).matches("node( .*)?")) {
          rows.requireSize(3, Math.max(3, rows.header().size()), "two sites and a latency");
          pairs.add(rows.text(from), rows.text(to), rows.real(latency));
        }
      }
    }
    return pairs.toLatencies(file, unitTicks);
  }

  private void add(String from, String to, double latency) {
    ends.add(indexes.computeIfAbsent(from, unused -> indexes.size()).intValue());
    ends.add(indexes.computeIfAbsent(to, unused -> indexes.size()).intValue());
    values.add(latency);
  }

  private Latencies toLatencies(Path file, double unitTicks) {
    List<String> names = new ArrayList<>(indexes.keySet());
    if (names.stream().allMatch(DIGITS.asMatchPredicate())) {
      names.sort(Comparator.comparingLong(Long::parseLong));
    }
    Latencies latencies = new Latencies(file, names.size(), names, unitTicks);
    int[] sites = new int[names.size()];
    for (int site = 0; site < sites.length; site++) {
      sites[Objects.requireNonNull(indexes.get(names.get(site)))] = site;
    }
    for (int i = 0; i < values.size(); i++) {
      latencies.set(sites[ends.getInt(2 * i)], sites[ends.getInt(2 * i + 1)], values.getDouble(i));
    }
    return latencies;
  }
}
