package io.starling.gossip.dissemination;

import io.starling.api.Protocol;
import java.util.List;
import java.util.function.Supplier;

/** A protocol that {@link BroadcastStats} can observe. */
interface Dissemination extends Protocol {
  /**
   * Keeps count of the broadcasts that start from {@code since} on, and gives the tallies as they
   * stand: one for them all or, oldest first, one for {@code each}.
   */
  Supplier<List<Spread>> watch(long since, boolean each);
}
