package io.starling.engine.cycle;

import io.starling.api.Network;
import io.starling.api.Run;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Parallelism;
import io.starling.api.engine.Prefetcher;
import java.util.Arrays;

/**
 * Runs one protocol's exchanges, whose pairs are known.
 *
 * <p>Exchanges that share no node commute. So the list is cut into windows, and each is split into
 * the pairs that meet no node of an earlier pair in the window, which run side by side, and the
 * rest, which follow in their order. A window of a 32nd of the nodes leaves about 6% as rest.
 */
final class Exchanges {
  private static final int WINDOWS = 32;
  private static final int BATCH = 48;

  /** With fewer nodes, handing out a window costs more than it saves. */
  private static final int LEAST_WORTHWHILE = 200_000;

  /** From this many nodes, any exchange gains: a rumor on ten million takes half as long. */
  private static final int ALWAYS_PREFETCH = 2_000_000;

  private final Network network;
  private final Run run;
  private final int threads;
  private final boolean isForced;

  Exchanges(Network network, Run run, int threads, Parallelism parallelism) {
    this.network = network;
    this.run = run;
    this.threads = threads;
    isForced = parallelism == Parallelism.ALWAYS;
  }

  /** Finding conflicts takes a bit for each id, which after long churn is more than it saves. */
  static boolean paysToSeparate(Network network, int leastSize) {
    return network.size() >= leastSize && network.born() / 64 < network.size();
  }

  /** For a protocol that keeps to its pair. Reorders {@code pairs}. */
  void runSideBySide(Activity activity, long[] pairs, int size) {
    if (threads == 1 || !(isForced || paysToSeparate(network, LEAST_WORTHWHILE))) {
      runInOrder(activity, pairs, 0, size);
      return;
    }
    int[] freeEnds = new int[WINDOWS];
    int parts = Math.min(threads, WINDOWS);
    run.inParallel(
        parts,
        part -> {
          long[] met = new long[(network.born() >>> 6) + 1];
          long[] rest = new long[size / WINDOWS + 1];
          for (int window = part; window < WINDOWS; window += parts) {
            Arrays.fill(met, 0);
            int from = share(0, size, window, WINDOWS);
            freeEnds[window] = split(pairs, from, share(0, size, window + 1, WINDOWS), met, rest);
          }
        });
    for (int window = 0; window < WINDOWS; window++) {
      int from = share(0, size, window, WINDOWS);
      int to = freeEnds[window];
      int pieces = 2 * threads;
      run.inParallel(
          pieces,
          piece ->
              runInOrder(
                  activity,
                  pairs,
                  share(from, to, piece, pieces),
                  share(from, to, piece + 1, pieces)));
      runInOrder(activity, pairs, to, share(0, size, window + 1, WINDOWS));
    }
  }

  private static int share(int from, int to, int part, int parts) {
    return from + (int) ((long) (to - from) * part / parts);
  }

  /** Moves a window's free pairs to its front, and returns where they end. */
  private static int split(long[] pairs, int from, int to, long[] met, long[] rest) {
    int free = from;
    int restCount = 0;
    for (int index = from; index < to; index++) {
      long pair = pairs[index];
      int node = Turns.node(pair);
      int peer = Math.max(0, Turns.peer(pair));
      int clash = (int) ((met[node >>> 6] >>> node) | (met[peer >>> 6] >>> peer)) & 1;
      met[node >>> 6] |= 1L << node;
      met[peer >>> 6] |= 1L << peer;
      pairs[free] = pair;
      rest[restCount] = pair;
      free += 1 - clash;
      restCount += clash;
    }
    System.arraycopy(rest, 0, pairs, free, restCount);
    return free;
  }

  /** Returns where it stopped: at {@code to}, unless an exchange changed the links. */
  int runInOrder(Activity activity, long[] pairs, int from, int to) {
    Prefetcher rows = activity.layer.own();
    // An exchange of a number or two is so short that the processor overlaps its misses unaided,
    // unless it branches on them, or churn adds a look-up to each access.
    boolean prefetches =
        rows.isWorthwhile()
            && (rows.isWide()
                || network.size() >= ALWAYS_PREFETCH
                || network.upCount() < network.born());
    int[] nodes = new int[BATCH];
    int[] peers = new int[BATCH];
    KeyedRng stream = new KeyedRng(0);
    int index = from;
    while (index < to && activity.arePeersCurrent()) {
      int count = Math.min(BATCH, to - index);
      if (prefetches) {
        Turns.unpack(pairs, index, count, nodes, peers);
        rows.touch(nodes, count);
        rows.touch(peers, count);
      }
      index = runBatch(activity, pairs, index, index + count, stream);
    }
    return index;
  }

  private int runBatch(Activity activity, long[] pairs, int from, int to, KeyedRng stream) {
    int index = from;
    try {
      for (; index < to && activity.arePeersCurrent(); index++) {
        int node = Turns.node(pairs[index]);
        if (network.isUp(node)) {
          activity.exchange(node, node, Turns.peer(pairs[index]), stream);
        }
      }
    } catch (RuntimeException | Error e) {
      throw activity.failure(Turns.node(pairs[index]), e);
    }
    return index;
  }
}
