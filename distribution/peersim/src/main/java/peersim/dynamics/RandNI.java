package peersim.dynamics;

import io.starling.peersim.kernel.LinkBatch;
import io.starling.peersim.kernel.NativeChurn;
import io.starling.peersim.kernel.Roster;
import io.starling.peersim.kernel.Slot;
import io.starling.peersim.kernel.Stock;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import peersim.config.Configuration;
import peersim.core.Linkable;
import peersim.core.Network;
import peersim.core.Node;

/** The native {@code join-random}, without redrawing repeats. */
public class RandNI implements NodeInitializer {
  private final int pid;
  private final Consumer<IntConsumer> contacts;
  private final boolean pack;
  private LinkBatch batch;

  public RandNI(String name) {
    pid = Stock.pid(name + ".protocol", Linkable.class);
    contacts = NativeChurn.randomContacts(Math.max(0, Configuration.getInt(name + ".k")));
    pack = Configuration.contains(name + ".pack");
  }

  /** Whether {@link #linkRosterId} will do, for which the contacts need no objects. */
  final boolean linksByRosterId() {
    return Roster.isLazy() && Slot.of(pid).unmediatedLinks() != null;
  }

  final void linkRosterId(int id) {
    if (batch == null) {
      batch =
          new LinkBatch((source, targets, count) -> Slot.of(pid).linkAll(source, targets, count));
    }
    contacts.accept(contact -> batch.add(id, contact));
    batch.flush();
  }

  @Override
  public void initialize(Node node) {
    if (linksByRosterId() && Network.size() > 0) {
      linkRosterId(Roster.idOf(node));
      return;
    }
    Linkable links = (Linkable) node.getProtocol(pid);
    contacts.accept(contact -> links.addNeighbor(Roster.node(contact)));
    if (pack && Network.size() > 0) {
      links.pack();
    }
  }
}
