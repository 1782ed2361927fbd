package io.starling.peersim.kernel;

import io.starling.api.engine.Prefetcher;
import peersim.core.GeneralNode;

/**
 * Pulls nodes and their protocol objects into the cache. Each is found through the one before, so a
 * turn waits for them one by one, where these loops wait for many nodes' at once.
 */
final class ObjectPrefetcher implements Prefetcher {
  private static final int FEWEST_NODES = 20_000;

  private final int[] pids;
  private final Object[] found = new Object[Turns.BATCH];

  @SuppressWarnings("UnusedVariable") // Written so that the reads can't be optimised away.
  private int sink;

  ObjectPrefetcher(int... pids) {
    this.pids = pids;
  }

  @Override
  public boolean isWorthwhile() {
    return Roster.size() > FEWEST_NODES;
  }

  @Override
  public boolean isWide() {
    return true;
  }

  @Override
  public void touch(int[] nodes, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      found[i] = Roster.stored(nodes[i]);
    }
    for (int i = 0; i < count; i++) {
      sum += found[i] instanceof GeneralNode node ? node.protocolSize() : 0;
    }
    for (int pid : pids) {
      for (int i = 0; i < count; i++) {
        sum +=
            found[i] instanceof GeneralNode node && node.getProtocol(pid) instanceof View ? 1 : 0;
      }
    }
    sink = sum;
  }
}
