package io.starling.observers.usage;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts latencies in buckets that widen with their size, as HdrHistogram does. Memory is bounded;
 * quantiles are exact below 2,048 ticks and at most 0.1% too low above.
 */
final class LatencyCounts {
  private static final int PRECISION_BITS = 10;

  private long[] counts = new long[0];
  private long total;
  private long max;

  /** The sum in two halves, as doubles would round differently on each number of threads. */
  private long sumHigh;

  private long sumLow;

  void add(long ticks) {
    int shift = Math.max(0, Long.SIZE - 1 - PRECISION_BITS - Long.numberOfLeadingZeros(ticks));
    int bucket = (shift << PRECISION_BITS) + (int) (ticks >>> shift);
    if (bucket >= counts.length) {
      counts = Arrays.copyOf(counts, 2 * bucket + 1);
    }
    counts[bucket]++;
    total++;
    addToSum(0, ticks);
    max = Math.max(max, ticks);
  }

  void addAll(LatencyCounts other) {
    counts = Arrays.copyOf(counts, Math.max(counts.length, other.counts.length));
    for (int bucket = 0; bucket < other.counts.length; bucket++) {
      counts[bucket] += other.counts[bucket];
    }
    total += other.total;
    addToSum(other.sumHigh, other.sumLow);
    max = Math.max(max, other.max);
  }

  private void addToSum(long high, long low) {
    sumLow += low;
    sumHigh += high + (sumLow >>> 63);
    sumLow &= Long.MAX_VALUE;
  }

  /**
   * The mean, the median, the 90th and 99th percentiles and the largest; nulls if there is none.
   */
  List<@Nullable Object> summary() {
    return total == 0
        ? Collections.<@Nullable Object>nCopies(5, null)
        : Arrays.<@Nullable Object>asList(
            ((double) sumHigh * 0x1p63 + (double) sumLow) / (double) total,
            percentile(50),
            percentile(90),
            percentile(99),
            max);
  }

  /** The least latency that this many percent of the messages stay within. */
  private long percentile(int percent) {
    int bucket = 0;
    for (long seen = counts[0]; seen * 100 < total * percent; ) {
      seen += counts[++bucket];
    }
    int shift = Math.max(0, (bucket >>> PRECISION_BITS) - 1);
    return (long) (bucket - (shift << PRECISION_BITS)) << shift;
  }
}
