package io.starling.transports.matrix;

import io.starling.api.InputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleToLongFunction;

/** Delays in ticks between numbered sites, which may have names. */
final class Latencies {
  private static final int MAX_SITES = 20_000;
  private static final long UNKNOWN = -1;

  final int sites;

  /** Empty, or one for each site. */
  final List<String> names;

  private final Path file;
  private final DoubleToLongFunction toTicks;
  private final long[] ticks;

  Latencies(Path file, int sites, List<String> names, DoubleToLongFunction toTicks) {
    if (sites < 1 || sites > MAX_SITES || 16L * sites * sites > Runtime.getRuntime().maxMemory()) {
      throw new InputException(
          file
              + ": has "
              + sites
              + " sites. It needs from 1 to "
              + MAX_SITES
              + ", within the heap");
    }
    this.file = file;
    this.sites = sites;
    this.names = names;
    this.toTicks = toTicks;
    ticks = new long[sites * sites];
    Arrays.fill(ticks, UNKNOWN);
  }

  /** A negative number or NaN means that there is no measurement, as in the King data. */
  void set(int from, int to, double latency) {
    ticks[from * sites + to] = latency >= 0 ? toTicks.applyAsLong(latency) : UNKNOWN;
  }

  long get(int from, int to) {
    return ticks[from * sites + to];
  }

  /** Gives a pair without a value that of the other direction; failing that, {@code missing}. */
  void complete(Optional<Long> missing) {
    for (int from = 0; from < sites; from++) {
      for (int to = 0; to < sites; to++) {
        if (get(from, to) == UNKNOWN) {
          ticks[from * sites + to] = standIn(from, to, missing);
        }
      }
    }
  }

  private long standIn(int from, int to, Optional<Long> missing) {
    if (from == to || get(to, from) != UNKNOWN) {
      return Math.max(0, get(to, from));
    }
    return missing.orElseThrow(
        () ->
            new InputException(
                (file + ": has no latency between the sites " + name(from) + " and " + name(to))
                    + ". Add it, or set 'missing' to a delay for such pairs"));
  }

  private String name(int site) {
    return names.isEmpty() ? Integer.toString(site + 1) : names.get(site);
  }

  long max() {
    return Arrays.stream(ticks).max().orElseThrow();
  }

  long min() {
    return Arrays.stream(ticks).min().orElseThrow();
  }
}
