package io.starling.gossip.balancing;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Control;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.Rng;

/** Refills every node's quota in a load balancer. */
final class ResetQuota implements Control {
  static final Param<Balancing> PROTOCOL =
      Param.reference("protocol", Balancing.class, "The load balancer");

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "reset-quota",
          "Refills the quotas of a load balancer",
          ResetQuota.class,
          ResetQuota::new,
          PROTOCOL,
          Param.GROUP);
    }
  }

  private final Balancing protocol;
  private final Nodes nodes;

  private ResetQuota(Context context) {
    protocol = context.get(PROTOCOL);
    nodes = context.get(Param.GROUP);
  }

  @Override
  public void execute(Rng random) {
    protocol.refill(nodes);
  }
}
