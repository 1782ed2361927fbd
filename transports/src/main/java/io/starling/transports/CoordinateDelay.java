package io.starling.transports;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Network;
import io.starling.api.NumericColumn;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.TickCheck;
import io.starling.api.Transport;
import java.util.List;

/** Delays a message by the Euclidean distance between its nodes, in any number of dimensions. */
final class CoordinateDelay implements Transport.Lossless, Transport.Predictable {
  static final Param<List<NumericColumn>> COORDINATES =
      Param.column("coordinates", "One column for each dimension, such as [place.x, place.y]")
          .list();
  static final Param<Double> UNIT = Param.span("unit", "Time to cover a distance of 1").above(0);

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "coordinate-delay",
          "Delays each message by the distance that it travels",
          CoordinateDelay.class,
          CoordinateDelay::new,
          COORDINATES,
          UNIT);
    }
  }

  private static final int SAMPLED_PAIRS = 1000;

  private final Context context;
  private final Network network;
  private final NumericColumn[] coordinates;
  private final double unitTicks;

  private CoordinateDelay(Context context) {
    this.context = context;
    network = context.network();
    coordinates = context.get(COORDINATES).toArray(new NumericColumn[0]);
    unitTicks = context.get(UNIT);
    if (coordinates.length == 0) {
      throw context.reject(COORDINATES, "needs at least one column");
    }
  }

  @Override
  public void send(Packet packet) {
    if (!network.contains(packet.receiver())) {
      return;
    }
    packet.forward(Math.round(ticksBetween(packet.sender(), packet.receiver())));
  }

  private double ticksBetween(int node, int other) {
    double square = 0;
    for (NumericColumn axis : coordinates) {
      double gap = axis.getAsDouble(node) - axis.getAsDouble(other);
      square += gap * gap;
    }
    return Math.sqrt(square) * unitTicks;
  }

  /** Refuses a tick in which most nodes are no time apart, going by pairs spread over the ids. */
  @Override
  public void afterInit() {
    TickCheck check = new TickCheck();
    int size = network.size();
    for (long pair = 0; size > 0 && pair < SAMPLED_PAIRS; pair++) {
      check.round(
          ticksBetween(
              network.get((int) (pair * 7919 % size)),
              network.get((int) (pair * pair * 104729 % size))));
    }
    check.require(context, UNIT);
  }

  @Override
  public long minDelayTicks() {
    return 0;
  }

  @Override
  public long maxDelayTicks() {
    return Long.MAX_VALUE;
  }
}
