package io.starling.transports;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Distribution;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Transport;

/** Delays each message by a draw of its own, so that messages may overtake each other. */
final class Delay implements Transport.Lossless, Transport.Predictable {
  static final Param<Distribution> DELAY = Param.duration("delay", "Time that a message takes");

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "delay",
          "Delays each message by a constant or random time",
          Delay.class,
          Delay::new,
          DELAY);
    }
  }

  private final Distribution delay;

  private Delay(Context context) {
    delay = context.get(DELAY);
  }

  @Override
  public void send(Packet packet) {
    packet.forward(delay.drawWhole(packet.random()));
  }

  @Override
  public long minDelayTicks() {
    return Math.round(delay.min());
  }

  @Override
  public long maxDelayTicks() {
    return Math.round(delay.max());
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
