package io.starling.peersim.kernel;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A stock node initializer that can set up a newcomer's native rows, so that it needs no object.
 */
public interface RowInitializer {
  /** What sets up the node with a runtime's id; null if the initializer needs objects. */
  @Nullable IntConsumer forRosterIds();
}
