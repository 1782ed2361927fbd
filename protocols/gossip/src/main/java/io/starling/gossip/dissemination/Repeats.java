package io.starling.gossip.dissemination;

import io.starling.api.measure.MeterListener;
import io.starling.api.measure.Operation;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** One thread's count of the copies that come to nodes which are known to have had one. */
final class Repeats implements MeterListener.Sieve {
  /** Keeps two threads' counts out of one cache line. */
  private static final int SPARE_COUNTS = 16;

  private final Broadcasts broadcasts;
  private final Map<Operation, Broadcasts.Progress> known = new WeakHashMap<>();
  private long[] byTally = {};
  private @Nullable Operation latest;
  private Broadcasts.@Nullable Progress latestProgress;

  Repeats(Broadcasts broadcasts) {
    this.broadcasts = broadcasts;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Only a short cut.
  public boolean takes(Operation broadcast, int node, long time) {
    if (broadcast != latest || latestProgress == null) {
      latest = broadcast;
      latestProgress = known.computeIfAbsent(broadcast, broadcasts::find);
    }
    Broadcasts.Progress progress = latestProgress;
    if (progress == null) {
      return false;
    }
    if (!broadcasts.counts(progress, node)) {
      return true;
    }
    if (!progress.reached().contains(node) || Broadcasts.isBeginning(broadcast, node, time)) {
      return false;
    }
    if (progress.tally() >= byTally.length) {
      byTally = Arrays.copyOf(byTally, 2 * progress.tally() + SPARE_COUNTS);
    }
    byTally[progress.tally()]++;
    return true;
  }

  /** Moves its counts to the tallies. */
  void handIn(List<Spread> tallies) {
    for (int index = 0; index < Math.min(byTally.length, tallies.size()); index++) {
      tallies.get(index).duplicates += byTally[index];
      byTally[index] = 0;
    }
  }
}
