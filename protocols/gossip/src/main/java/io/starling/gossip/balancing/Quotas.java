package io.starling.gossip.balancing;

import io.starling.api.Context;
import io.starling.api.DoubleColumn;
import io.starling.api.LongRows;
import java.util.Arrays;

/**
 * How much load each node may still move. Whether it may move any is also kept as a bit, which
 * stays in the cache where the numbers of a large network don't.
 */
final class Quotas implements DoubleColumn {
  private final long fullBits;

  /** The bits that differ from those of a full quota, so that a row of 0 is full. */
  private final LongRows rows;

  /** A bit for each id. Ids beyond it have never been written, and so are full. */
  private long[] spent = new long[0];

  Quotas(Context context, double full) {
    fullBits = Double.doubleToRawLongBits(full);
    rows = context.longRows("quota-bits", 1);
    context.expose("quota", this);
  }

  /** 1 if the node has quota left and 0 if not, for counting without a branch. */
  int oneIfLeft(int node) {
    return node >>> 6 < spent.length ? (int) (~spent[node >>> 6] >>> node) & 1 : 1;
  }

  void refill(int node) {
    set(node, Double.longBitsToDouble(fullBits));
  }

  void refillAll() {
    Arrays.fill(rows.array(), 0);
    Arrays.fill(spent, 0);
  }

  @Override
  public double get(int node) {
    return Double.longBitsToDouble(rows.get(node, 0) ^ fullBits);
  }

  @Override
  public void set(int node, double left) {
    rows.set(node, 0, Double.doubleToRawLongBits(left) ^ fullBits);
    int word = node >>> 6;
    if (word >= spent.length) {
      spent = Arrays.copyOf(spent, 2 * word + 1);
    }
    spent[word] = (spent[word] & ~(1L << node)) | ((left > 0 ? 0L : 1L) << node);
  }

  @Override
  public double getAsDouble(int node) {
    return get(node);
  }

  @Override
  public void setFromDouble(int node, double left) {
    set(node, left);
  }
}
