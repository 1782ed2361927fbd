package peersim.util;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Statistics that keep all values, for their median. */
public class MedianStats extends IncrementalStats {
  private List<Double> values;

  public MedianStats() {}

  @Override
  public void reset() {
    super.reset();
    values = new ArrayList<>();
  }

  @Override
  public void add(double value, int times) {
    super.add(value, times);
    values.addAll(Collections.nCopies(times, value));
  }

  /** Prints the mean and the median of the arguments. */
  public static void main(String[] args) {
    MedianStats stats = new MedianStats();
    for (String number : args) {
      stats.add(Double.parseDouble(number));
    }
    System.out.println("Average: " + stats.getAverage());
    System.out.println("Median: " + stats.getMedian());
  }

  public double getMedian() {
    if (values.isEmpty()) {
      throw new IllegalStateException("there are no values");
    }
    Collections.sort(values);
    int half = values.size() / 2;
    return values.size() % 2 == 1
        ? values.get(half)
        : (values.get(half - 1) + values.get(half)) / 2;
  }
}
