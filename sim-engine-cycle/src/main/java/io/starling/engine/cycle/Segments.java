package io.starling.engine.cycle;

import io.starling.api.Network;
import io.starling.api.Run;
import io.starling.api.engine.Parallelism;

/**
 * Runs the turns of a gossiping overlay side by side.
 *
 * <p>Its peers can't be known for a whole cycle, since each exchange changes two views. But a
 * node's choice stands until an earlier turn touches that node. So peers are chosen for a short
 * stretch of turns, and the stretch is cut before each turn that meets a node of an earlier one.
 * The turns between two cuts commute. By the birthday bound there are about sqrt(n) of them.
 */
final class Segments {
  /**
   * Turns are dealt to threads in blocks, so that each runs the turns whose rows it has fetched.
   */
  private static final int BLOCK = 32;

  private static final int LEAST_WORTHWHILE = 100_000;

  private final Network network;
  private final Run run;
  private final int threads;
  private final boolean isForced;

  Segments(Network network, Run run, int threads, Parallelism parallelism) {
    this.network = network;
    this.run = run;
    this.threads = threads;
    isForced = parallelism == Parallelism.ALWAYS;
  }

  boolean isWorthwhile() {
    return threads > 1 && (isForced || Exchanges.paysToSeparate(network, LEAST_WORTHWHILE));
  }

  void run(Cycle cycle, Activity overlay, long[] order, int size) {
    int blocks = (int) Math.sqrt(size) / BLOCK + 2;
    Lane[] lanes = new Lane[Math.min(threads, blocks / 2)];
    int[] peers = new int[blocks * BLOCK];
    long[] met = new long[(network.born() >>> 6) + 1];
    // Each is made on a thread that will use it, and so away from the others' cache lines.
    run.inParallel(
        lanes.length,
        index -> lanes[index] = new Lane(index, lanes.length, cycle, overlay, order, peers));
    for (int start = 0, count; start < size; start += count) {
      int from = start;
      int to = from + (count = Math.min(peers.length, size - from));
      run.inParallel(lanes.length, lane -> lanes[lane].choose(from, to));
      for (int first = from, end; first < to; first = end) {
        // All before the first have run, so this choice is the real one.
        peers[first - from] = lanes[0].taker.likelyPeer(overlay, Turns.node(order[first]), first);
        end = first + 1;
        meet(met, order[first], peers[first - from]);
        while (end < to && !hasMet(met, order[end], peers[end - from])) {
          meet(met, order[end], peers[end - from]);
          end++;
        }
        runSegment(lanes, from, first, end);
      }
      for (int index = from; index < to; index++) {
        met[Turns.node(order[index]) >>> 6] = 0;
        met[Math.max(0, peers[index - from]) >>> 6] = 0;
      }
    }
  }

  private void runSegment(Lane[] lanes, int stretchStart, int from, int to) {
    if (to - from < BLOCK && !isForced) {
      lanes[0].taker.take(from, to);
    } else {
      run.inParallel(lanes.length, lane -> lanes[lane].take(stretchStart, from, to));
    }
  }

  private static void meet(long[] met, long turn, int peer) {
    met[Turns.node(turn) >>> 6] |= 1L << Turns.node(turn);
    met[Math.max(0, peer) >>> 6] |= 1L << Math.max(0, peer);
  }

  private static boolean hasMet(long[] met, long turn, int peer) {
    int node = Turns.node(turn);
    return (met[node >>> 6] >>> node & 1) != 0
        || (peer >= 0 && (met[peer >>> 6] >>> peer & 1) != 0);
  }

  /** One thread's share of each stretch: every so many blocks. */
  private static final class Lane {
    final TurnTaker taker;
    private final int offset;
    private final int stride;
    private final Activity overlay;
    private final long[] order;

    /** The peers of the whole stretch, which all lanes share. */
    private final int[] peers;

    private final int[] touched = new int[2 * BLOCK];

    Lane(int index, int lanes, Cycle cycle, Activity overlay, long[] order, int[] peers) {
      taker = new TurnTaker(cycle, order);
      offset = index * BLOCK;
      stride = lanes * BLOCK;
      this.overlay = overlay;
      this.order = order;
      this.peers = peers;
    }

    void choose(int from, int to) {
      for (int block = from + offset; block < to; block += stride) {
        int count = listNodes(block, Math.min(to, block + BLOCK));
        overlay.layer.referenced().touch(touched, count);
        overlay.layer.own().touch(touched, count);
        for (int i = 0; i < count; i++) {
          peers[block - from + i] = taker.likelyPeer(overlay, touched[i], block + i);
        }
      }
    }

    /** Touches the nodes again, as the processor has forgotten their pages since they chose. */
    void take(int stretchStart, int from, int to) {
      for (int block = stretchStart + offset; block < to; block += stride) {
        int first = Math.max(from, block);
        int count = listNodes(first, Math.min(to, block + BLOCK));
        if (count > 0) {
          System.arraycopy(peers, first - stretchStart, touched, count, count);
          overlay.layer.own().touch(touched, 2 * count);
          taker.take(first, first + count);
        }
      }
    }

    private int listNodes(int from, int to) {
      for (int index = from; index < to; index++) {
        touched[index - from] = Turns.node(order[index]);
      }
      return to - from;
    }
  }
}
