package io.starling.transports.matrix;

import io.starling.data.DataFile;
import io.starling.data.Numerals;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.nio.file.Path;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.DoubleToLongFunction;

/**
 * Reads the King data as p2psim gives it: any preamble, a line that starts with {@code node} for
 * each site, and then lines such as {@code 1,2 296.7}. Sites count from 1, and a latency holds both
 * ways. Without such lines on top, the highest site gives their number.
 */
final class KingFile {
  private KingFile() {}

  static Latencies read(Path file, DoubleToLongFunction toTicks) {
    double highest = 0;
    try (DataFile rows = DataFile.open(file)) {
      int sites = 0;
      boolean hasRow = rows.next();
      for (; hasRow && (sites == 0 || isSite(rows)); hasRow = rows.next()) {
        sites += isSite(rows) ? 1 : 0;
        double[] pair = sites == 0 ? numbers(rows) : new double[0];
        if (pair.length == 3 && Math.max(pair[0], pair[1]) > highest) {
          highest = Math.max(pair[0], pair[1]);
        }
      }
      if (sites > 0) {
        return readPairs(rows, hasRow, new Latencies(file, sites, List.of(), toTicks));
      }
    }
    try (DataFile rows = DataFile.open(file)) {
      return readPairs(rows, rows.next(), new Latencies(file, (int) highest, List.of(), toTicks));
    }
  }

  private static Latencies readPairs(DataFile rows, boolean isAtRow, Latencies latencies) {
    for (boolean hasRow = isAtRow; hasRow; hasRow = rows.next()) {
      readPair(rows, latencies);
    }
    return latencies;
  }

  private static boolean isSite(DataFile rows) {
    return rows.text(0).regionMatches(true, 0, "node", 0, 4);
  }

  private static void readPair(DataFile rows, Latencies latencies) {
    double[] numbers = numbers(rows);
    if (numbers.length != 3
        || !isSite(numbers[0], latencies)
        || !isSite(numbers[1], latencies)
        || numbers[0] == numbers[1]
        || !Double.isFinite(numbers[2])) {
      throw rows.reject(
          "expected two different sites from 1 to " + latencies.sites + ", and a latency");
    }
    latencies.set((int) numbers[0] - 1, (int) numbers[1] - 1, numbers[2]);
    latencies.set((int) numbers[1] - 1, (int) numbers[0] - 1, numbers[2]);
  }

  private static boolean isSite(double number, Latencies latencies) {
    return number == Math.rint(number) && number >= 1 && number <= latencies.sites;
  }

  /** A line has both commas and spaces, so a cell may hold two of its numbers. */
  static double[] numbers(DataFile rows) {
    DoubleArrayList numbers = new DoubleArrayList(3);
    for (int cell = 0; cell < rows.size(); cell++) {
      // In "1,2<tab>5" the comma parts two sites, and is no decimal mark.
      if (rows.isNumber(cell) && (cell > 0 || rows.digits(cell) >= 0)) {
        numbers.add(rows.real(cell));
      } else {
        StringTokenizer words = new StringTokenizer(rows.text(cell), " \t,");
        while (words.hasMoreTokens()) {
          numbers.add(Numerals.real(words.nextToken()));
        }
      }
    }
    return numbers.toDoubleArray();
  }
}
