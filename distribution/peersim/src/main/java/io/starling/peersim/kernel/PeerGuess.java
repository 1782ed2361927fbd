package io.starling.peersim.kernel;

import io.starling.api.Linkable;
import io.starling.api.Rng;
import io.starling.api.engine.Prefetcher;
import peersim.core.CommonState;

/**
 * Fetches the peers that a user's protocol is likely to pick. Most protocols start a turn by
 * drawing a neighbour, and draw equally often in each turn. A copy of the random stream then
 * foretells the next turns' peers. A wrong guess costs a little time and changes nothing.
 */
final class PeerGuess implements Prefetcher {
  private static final int MOST_DRAWS = 4;

  private final Linkable links;
  private final Prefetcher rows;
  private final Prefetcher objects;
  private final PlainRandom copy = new PlainRandom(0);
  private final Rng copied = new SharedStream(copy);
  private final int[] peers = new int[Turns.BATCH];
  private long lastState;

  /**
   * @param rows fetches all of a node's links, for when there is no guess
   * @param objects fetches a node's objects
   */
  PeerGuess(Linkable links, Prefetcher rows, Prefetcher objects) {
    this.links = links;
    this.rows = rows;
    this.objects = objects;
  }

  @Override
  public boolean isWorthwhile() {
    return objects.isWorthwhile();
  }

  @Override
  public boolean isWide() {
    return true;
  }

  @Override
  public void touch(int[] nodes, int count) {
    PlainRandom stream = CommonState.r;
    int draws = drawsPerTurn(stream.state);
    lastState = stream.state;
    if (draws == 0) {
      rows.touch(nodes, count);
      return;
    }
    copy.state = stream.state;
    for (int i = 0; i < count; i++) {
      peers[i] = links.randomNeighbor(nodes[i], copied);
      for (int skipped = 1; skipped < draws; skipped++) {
        copy.state = PlainRandom.after(copy.state);
      }
    }
    objects.touch(peers, count);
  }

  /** How often each turn of the last batch drew; 0 unless they seem to have drawn alike. */
  private int drawsPerTurn(long state) {
    long stepped = lastState;
    for (int draws = 1; draws <= MOST_DRAWS; draws++) {
      for (int turn = 0; turn < Turns.BATCH; turn++) {
        stepped = PlainRandom.after(stepped);
      }
      if (stepped == state) {
        return draws;
      }
    }
    return 0;
  }
}
