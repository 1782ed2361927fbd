package io.starling.peersim.kernel;

import io.starling.api.Linkable;
import io.starling.api.Rng;
import io.starling.api.engine.Layer;
import io.starling.api.engine.Prefetcher;
import org.jspecify.annotations.Nullable;
import peersim.core.CommonState;

/**
 * Fetches the peers that a user's protocol is likely to pick. Most protocols start a turn by
 * drawing a neighbour, and draw equally often in each turn. A copy of the random stream then
 * foretells the next turns' peers. A wrong guess costs a little time and changes nothing.
 */
final class PeerGuess implements Prefetcher {
  private static final int MOST_DRAWS = 4;

  private final Slot overlay;
  private final @Nullable NeighborField field;
  private final ObjectPrefetcher objects;
  private final PlainRandom copy = new PlainRandom(0);
  private final Rng copied = new SharedStream(copy);
  private final int[] peers = new int[Turns.BATCH];
  private final @Nullable Object[] peerObjects = new Object[Turns.BATCH];
  private long lastState;

  /** For the protocol {@code pid}, which draws its peers from {@code overlay}. */
  PeerGuess(int pid, Slot overlay) {
    this.overlay = overlay;
    field = overlay.plan.isNative() ? null : NeighborField.of(overlay.plan.type);
    objects = new ObjectPrefetcher(pid);
  }

  @Override
  public boolean isWorthwhile() {
    return objects.isWorthwhile() && (overlay.links() != null || field != null);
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
    copy.state = stream.state;
    Linkable links = overlay.links();
    if (draws == 0) {
      Layer layer = overlay.layer();
      if (layer != null) {
        layer.own().touch(nodes, count);
      }
    } else if (links != null) {
      for (int i = 0; i < count; i++) {
        peers[i] = links.randomNeighbor(nodes[i], copied);
        skip(draws - 1);
      }
      objects.touch(peers, count);
    } else if (field != null) {
      guessObjects(field, nodes, count, draws);
    }
  }

  /** Each step has a loop of its own, in which its misses overlap. */
  private void guessObjects(NeighborField lists, int[] nodes, int count, int draws) {
    for (int i = 0; i < count; i++) {
      peerObjects[i] =
          lists.read(ObjectPrefetcher.protocolOf(Roster.stored(nodes[i]), overlay.pid));
    }
    objects.touchHeaders(peerObjects, count);
    for (int i = 0; i < count; i++) {
      peerObjects[i] = NeighborField.pick(peerObjects[i], copied);
      skip(draws - 1);
    }
    objects.touch(peerObjects, count);
  }

  private void skip(int draws) {
    for (int skipped = 0; skipped < draws; skipped++) {
      copy.state = PlainRandom.after(copy.state);
    }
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
