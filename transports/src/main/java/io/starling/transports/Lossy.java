package io.starling.transports;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Fault;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Transport;

/** Loses each message independently. Neither end is told. */
final class Lossy implements Instant, Transport.Predictable, Fault {
  static final Param<Double> DROP = Param.probability("drop", "Chance that a message is lost");

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super("lossy", "Loses each message with a fixed probability", Lossy.class, Lossy::new, DROP);
    }
  }

  private final double drop;

  private Lossy(Context context) {
    drop = context.get(DROP);
  }

  @Override
  public void send(Packet packet) {
    if (!packet.random().chance(drop)) {
      packet.forward(0);
    }
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
