package peersim.dynamics;

import io.starling.peersim.kernel.Roster;
import io.starling.peersim.kernel.Slot;
import io.starling.peersim.kernel.Stock;
import peersim.config.Configuration;
import peersim.core.CommonState;
import peersim.core.Linkable;
import peersim.core.Network;
import peersim.core.Node;

/** Links a new node to k random nodes, without redrawing repeats. */
public class RandNI implements NodeInitializer {
  private final int pid;
  private final int k;
  private final boolean pack;

  public RandNI(String name) {
    pid = Stock.pid(name + ".protocol", Linkable.class);
    k = Configuration.getInt(name + ".k");
    pack = Configuration.contains(name + ".pack");
  }

  /** Whether {@link #linkRosterId} will do, for which the contacts need no objects. */
  final boolean linksByRosterId() {
    return Roster.isLazy() && Slot.of(pid).unmediatedLinks() != null;
  }

  final void linkRosterId(int id) {
    Slot slot = Slot.of(pid);
    for (int i = 0; i < k && Network.size() > 0; i++) {
      slot.link(id, Roster.idAt(CommonState.r.nextInt(Network.size())));
    }
  }

  @Override
  public void initialize(Node node) {
    if (linksByRosterId() && Network.size() > 0) {
      linkRosterId(Roster.idOf(node));
      return;
    }
    Linkable links = (Linkable) node.getProtocol(pid);
    for (int i = 0; i < k && Network.size() > 0; i++) {
      links.addNeighbor(Network.get(CommonState.r.nextInt(Network.size())));
    }
    if (pack && Network.size() > 0) {
      links.pack();
    }
  }
}
