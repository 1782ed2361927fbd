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

  @Override
  public void initialize(Node node) {
    Slot slot = Slot.of(pid);
    if (slot.unmediatedLinks() != null && Roster.isLazy() && Network.size() > 0) {
      // By ids, so that the contacts need no objects.
      int id = Roster.idOf(node);
      for (int i = 0; i < k; i++) {
        slot.link(id, Roster.idAt(CommonState.r.nextInt(Network.size())));
      }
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
