package io.starling.dynamics;

import io.starling.api.Amount;
import io.starling.api.Nodes;
import io.starling.api.Rng;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A count or share of the nodes that meet a condition, chosen uniformly and all different. */
final class Choice {
  static final Amount ALL = new Amount(1, true);

  /** Blind tries per node wanted, before it is cheaper to list those that qualify. */
  private static final int TRIES = 16;

  /** A blind try costs about as much as this many steps of a pass over the nodes. */
  private static final int STEPS_PER_TRY = 8;

  /** Up to this many, a search of those already chosen beats a hash set. */
  private static final int FEW = 64;

  private final Amount amount;
  private final Allotment allotment;
  private final Nodes nodes;

  Choice(Amount amount, Nodes nodes) {
    this.amount = amount;
    this.nodes = nodes;
    allotment = new Allotment(amount);
  }

  Nodes nodes() {
    return nodes;
  }

  /**
   * Fewer than asked for if no more qualify. A small count costs a pass over the network only when
   * hardly any node qualifies.
   */
  int[] draw(IntPredicate qualifies, Rng random) {
    return draw(
        qualifies,
        () -> IntStream.range(0, nodes.size()).map(nodes::get).filter(qualifies).toArray(),
        nodes.size() / STEPS_PER_TRY,
        random);
  }

  /** For a caller that can list those that qualify, in the nodes' order, without such a pass. */
  int[] draw(IntPredicate qualifies, Supplier<int[]> qualifying, Rng random) {
    return draw(qualifies, qualifying, 0, random);
  }

  private int[] draw(
      IntPredicate qualifies, Supplier<int[]> qualifying, int spareTries, Rng random) {
    if (!amount.isShare() && amount.value() * TRIES <= nodes.size()) {
      int[] chosen = new int[(int) amount.value()];
      if (drawBlindly(chosen, qualifies, chosen.length * TRIES + spareTries, random)) {
        return chosen;
      }
    }
    int[] all = qualifying.get();
    return random.sample(all, (int) Math.min(all.length, allotment.next(all.length)));
  }

  private boolean drawBlindly(int[] chosen, IntPredicate qualifies, int mostTries, Rng random) {
    IntOpenHashSet seen = chosen.length > FEW ? new IntOpenHashSet(chosen.length) : null;
    int count = 0;
    for (int tries = mostTries; count < chosen.length && tries > 0; ) {
      // All that are missing are drawn before any is judged, so that their cache misses overlap.
      int end = count + Math.min(chosen.length - count, tries);
      tries -= end - count;
      for (int at = count; at < end; at++) {
        chosen[at] = nodes.random(random);
      }
      for (int at = count; at < end; at++) {
        int node = chosen[at];
        if (qualifies.test(node) && (seen == null ? isNew(node, chosen, count) : seen.add(node))) {
          chosen[count++] = node;
        }
      }
    }
    return count == chosen.length;
  }

  private static boolean isNew(int node, int[] chosen, int count) {
    for (int i = 0; i < count; i++) {
      if (chosen[i] == node) {
        return false;
      }
    }
    return true;
  }
}
