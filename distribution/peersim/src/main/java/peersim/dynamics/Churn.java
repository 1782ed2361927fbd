package peersim.dynamics;

import io.starling.peersim.kernel.Roster;
import io.starling.peersim.kernel.RowInitializer;
import io.starling.peersim.kernel.Stock;
import java.util.Arrays;
import java.util.function.IntConsumer;
import peersim.core.CommonState;
import peersim.core.Network;
import peersim.core.Node;

/** How both of the controls that change the network's size add and remove nodes. */
final class Churn {
  private Churn() {}

  static NodeInitializer[] initializers(String name) {
    return Stock.instances(name + ".init", NodeInitializer.class).toArray(NodeInitializer[]::new);
  }

  static void add(int count, NodeInitializer[] initializers) {
    IntConsumer[] steps = new IntConsumer[initializers.length];
    Arrays.setAll(
        steps,
        i ->
            Roster.isUnseen() && initializers[i] instanceof RowInitializer rows
                ? rows.forRosterIds()
                : null);
    if (Roster.isUnseen() && !Arrays.asList(steps).contains(null)) {
      for (int i = 0; i < count; i++) {
        Roster.addUnmade(steps);
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      Node node = (Node) Network.prototype.clone();
      for (NodeInitializer initializer : initializers) {
        initializer.initialize(node);
      }
      Network.add(node);
    }
  }

  static void remove(int count) {
    for (int i = 0; i < count && Network.size() > 0; i++) {
      Network.swap(CommonState.r.nextInt(Network.size()), Network.size() - 1);
      Roster.discardLast();
    }
  }
}
