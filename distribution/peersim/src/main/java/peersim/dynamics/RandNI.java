package peersim.dynamics;

import io.starling.peersim.kernel.LinkBatch;
import io.starling.peersim.kernel.NativeChurn;
import io.starling.peersim.kernel.Roster;
import io.starling.peersim.kernel.RowInitializer;
import io.starling.peersim.kernel.Slot;
import io.starling.peersim.kernel.Stock;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import peersim.config.Configuration;
import peersim.core.Linkable;
import peersim.core.Network;
import peersim.core.Node;

/** The native {@code join-random}, without redrawing repeats. */
public class RandNI implements NodeInitializer, RowInitializer {
  private final int pid;
  private final Consumer<IntConsumer> contacts;
  private final boolean pack;
  private final LinkBatch batch;
  private final IntConsumer toBatch;
  private int newcomer;

  public RandNI(String name) {
    pid = Stock.pid(name + ".protocol", Linkable.class);
    contacts = NativeChurn.randomContacts(Math.max(0, Configuration.getInt(name + ".k")));
    pack = Configuration.contains(name + ".pack");
    batch = new LinkBatch((source, targets, count) -> Slot.of(pid).linkAll(source, targets, count));
    toBatch = contact -> batch.add(newcomer, contact);
  }

  /** Whether {@link #linkRosterId} will do, for which the contacts need no objects. */
  private boolean linksByRosterId() {
    return Roster.isLazy() && Slot.of(pid).unmediatedLinks() != null;
  }

  @Override
  public final IntConsumer forRosterIds() {
    return linksByRosterId() ? this::linkRosterId : null;
  }

  private void linkRosterId(int id) {
    newcomer = id;
    contacts.accept(toBatch);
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
