package io.starling.peersim.kernel;

import io.starling.api.Control;
import io.starling.api.NodeInitializer;
import io.starling.api.Nodes;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Asks the native components of churn what to do. The steps themselves are PeerSim's API, which
 * users' classes override: a new node is a clone, and is set up before it joins.
 */
public final class NativeChurn extends Inlet {
  /** How many nodes are to leave, and how many to join after that. */
  public record Change(int removals, int additions) {}

  static Change asked = new Change(0, 0);

  private IntConsumer contacts = contact -> {};

  NativeChurn() {}

  /** What the resizing control with these settings asks for, each time. */
  public static Supplier<Change> changes(String settings) {
    Control control = Stage.current().shared(settings + ", population = members", Control.class);
    return () -> {
      Time.recording(() -> control.execute(SharedStream.INSTANCE));
      return asked;
    };
  }

  /** Tells the ids of {@code k} contacts from {@code join-random}, each as it is drawn. */
  public static Consumer<IntConsumer> randomContacts(int k) {
    NativeChurn inlet = Stage.current().newcomer();
    NodeInitializer join =
        Stage.current()
            .shared(
                "type = join-random, linkable = newcomer, contacts = members, redraw = false, k = "
                    + k,
                NodeInitializer.class);
    return listener -> {
      IntConsumer outer = inlet.contacts;
      inlet.contacts = listener;
      join.initialize(Nodes.NONE, SharedStream.INSTANCE);
      inlet.contacts = outer;
    };
  }

  @Override
  public boolean link(int node, int neighbor) {
    contacts.accept(neighbor);
    return true;
  }
}
