package io.starling.membership;

import io.starling.api.Nodes;
import io.starling.api.Rng;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** One {@link HyParView} node's state. No node is in both views, or in its own. */
final class HybridView {
  final IntArrayList active = new IntArrayList();
  final IntArrayList passive = new IntArrayList();

  /** The neighbour that fell silent last, which may only be cut off. */
  int lost = Nodes.NONE;

  /** Whether it has ever had a neighbour, or founded the overlay. */
  boolean hasJoined;

  /** The request for a new neighbour that is under way, if any. */
  @Nullable Object search;

  private final int node;
  private final int passiveSize;

  HybridView(int node, int passiveSize) {
    this.node = node;
    this.passiveSize = passiveSize;
  }

  /** When full, it makes room by dropping one of {@code expendable}, or else a random node. */
  void remember(int other, int[] expendable, Rng random) {
    if (other == Nodes.NONE || other == node || active.contains(other) || passive.contains(other)) {
      return;
    }
    for (int i = 0; i < expendable.length && passive.size() == passiveSize; i++) {
      passive.rem(expendable[i]);
    }
    if (passive.size() == passiveSize) {
      passive.removeInt(random.nextInt(passiveSize));
    }
    passive.add(other);
  }

  /** A random neighbour other than one, or none. */
  int activeExcept(int excluded, Rng random) {
    int skipped = active.indexOf(excluded);
    int count = active.size() - (skipped < 0 ? 0 : 1);
    if (count == 0) {
      return Nodes.NONE;
    }
    int index = random.nextInt(count);
    return active.getInt(skipped >= 0 && index >= skipped ? index + 1 : index);
  }
}
