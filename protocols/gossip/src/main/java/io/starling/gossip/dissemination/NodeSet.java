package io.starling.gossip.dissemination;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A growing set of nodes: hashed while it is a small part of the network, and then a bit for each
 * id. Bits alone would make a search of two hops cost as much as the network is large.
 */
final class NodeSet {
  private static final int IDS_PER_HASHED_NODE = 512;

  private final int mostHashed;
  private final BitSet bits = new BitSet(0);
  private @Nullable IntOpenHashSet hashed = new IntOpenHashSet();

  NodeSet(int idCount) {
    mostHashed = idCount / IDS_PER_HASHED_NODE;
  }

  boolean contains(int node) {
    return hashed == null ? bits.get(node) : hashed.contains(node);
  }

  void add(int node) {
    if (hashed == null) {
      bits.set(node);
    } else if (hashed.add(node) && hashed.size() > mostHashed) {
      hashed.intStream().forEach(bits::set);
      hashed = null;
    }
  }
}
