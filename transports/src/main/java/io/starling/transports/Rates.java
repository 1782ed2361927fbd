package io.starling.transports;

import io.starling.api.Context;
import io.starling.api.Distribution;
import io.starling.api.DoubleColumn;
import io.starling.api.Param;
import io.starling.api.Rng;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each node's rate in one direction: a column, or no limit. */
public final class Rates {
  /** Gives a node its first rate, in bytes a second or, without a unit of time, a tick. */
  public interface Source {
    double rateOf(int node, Rng random);
  }

  private final @Nullable Source initial;
  private final @Nullable DoubleColumn column;
  private final double ticksPerUnit;

  /** Without a source there is no limit, and no column. */
  public Rates(Context context, String name, @Nullable Source initial) {
    this.initial = initial;
    column = initial == null ? null : context.inputs(name, Double.NaN);
    ticksPerUnit = context.run().ticksPerSecond() == 0 ? 1 : context.run().ticksPerSecond();
  }

  /** Drawn as a parameter says, and named after it. */
  public static Rates of(Context context, Param<Optional<Distribution>> param) {
    Distribution rates = context.get(param).orElse(null);
    if (rates == null) {
      return new Rates(context, param.name(), null);
    }
    if (rates.min() < 0 || rates.max() <= 0) {
      throw context.reject(param, "must be above 0. Give a distribution a 'min'");
    }
    return new Rates(context, param.name(), (node, random) -> rates.draw(random));
  }

  public boolean areLimited() {
    return column != null;
  }

  /** Gives a node a rate, unless it has that which an initialiser gave the one that it replaces. */
  public void draw(int node, Rng random) {
    if (column != null && initial != null && Double.isNaN(column.get(node))) {
      column.set(node, initial.rateOf(node, random));
    }
  }

  public double bytesPerTick(int node) {
    return column == null ? Double.POSITIVE_INFINITY : column.get(node) / ticksPerUnit;
  }
}
