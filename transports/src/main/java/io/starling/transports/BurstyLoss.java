package io.starling.transports;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Fault;
import io.starling.api.IntRows;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Transport;

/**
 * Gilbert's two-state channel ("Capacity of a burst-noise channel", 1960), with every message lost
 * in the bad state and none in the good. Each sender has one channel, as if its access link were at
 * fault. The channel takes a step with each message, and starts in its steady state.
 */
final class BurstyLoss implements Instant, Transport.Predictable, Fault {
  static final Param<Double> DROP =
      Param.probability("drop", "Share of messages lost in the long run");
  static final Param<Double> BURST =
      Param.real("burst", "Mean number of a sender's messages lost in a row").atLeast(1);

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "bursty-loss",
          "Loses each sender's messages in bursts",
          BurstyLoss.class,
          BurstyLoss::new,
          DROP,
          BURST);
    }
  }

  private static final int GOOD = 1;
  private static final int BAD = 2;

  /** The chance of a loss: for a first message, after one that passed, and after one lost. */
  private final double[] chances;

  private final IntRows states;

  private BurstyLoss(Context context) {
    double drop = context.get(DROP);
    double burst = context.get(BURST);
    if (drop > burst / (burst + 1)) {
      throw context.reject(BURST, "is too short for so much loss. Raise it, or lower 'drop'");
    }
    chances = new double[] {drop, drop / (1 - drop) / burst, 1 - 1 / burst};
    states = context.intRows("state", 1);
  }

  @Override
  public void send(Packet packet) {
    boolean isLost = packet.random().chance(chances[states.get(packet.sender(), 0)]);
    states.set(packet.sender(), 0, isLost ? BAD : GOOD);
    if (!isLost) {
      packet.forward(0);
    }
  }

  @Override
  public boolean hasMemory() {
    return true;
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
