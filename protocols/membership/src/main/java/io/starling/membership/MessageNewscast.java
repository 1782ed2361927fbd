package io.starling.membership;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.EventProtocol;
import io.starling.api.IntColumn;
import io.starling.api.LongColumn;
import io.starling.api.Message;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.Turn;
import java.util.Arrays;

/**
 * {@link Newscast} by messages: a node sends its view to a random neighbour, which answers with its
 * own, and each keeps the newest entries. It waits for nothing, so a lost message or a dead peer
 * costs one exchange, and dead nodes age out.
 *
 * <p>The paper corrects for unequal clocks at each exchange; here clocks agree. A stamp has 31
 * bits, so it holds the entry's age as a float, which suits any length of tick. A node with an
 * empty view calls a contact. With {@code reconnect}, so does one that has heard nothing for a few
 * ticks and, now and then, any node, since the views on two sides of a partition soon share
 * nothing.
 */
final class MessageNewscast extends BoundedViews implements EventProtocol.Periodic {
  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "message-newscast",
          "Peer sampling by messages: two nodes send each other their views and keep the newest entries",
          MessageNewscast.class,
          MessageNewscast::new,
          CACHE,
          Param.CONTACTS,
          Contacts.RECONNECT);
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared, or changed once sent.
  private record View(long[] row, long mergedAt, boolean wantsAnswer) implements Message.Sized {
    @Override
    public int sizeBytes() {
      return Contacts.sizeWithEntries((int) row[0]);
    }
  }

  /** The stamp of age 0. That of an infinite age is 0, which is what a wired link gets. */
  private static final int NEWEST = Float.floatToRawIntBits(Float.POSITIVE_INFINITY);

  private static final int PATIENCE_TICKS = 4;

  /** The time from which a view's ages count. */
  private final LongColumn mergedAt;

  private final IntColumn silentTicks;
  private final Contacts contacts;

  @SuppressWarnings("ThreadLocalUsage") // Its size is this protocol's, so it can't be static.
  private final ThreadLocal<ViewMerger> mergers;

  private MessageNewscast(Context context) {
    super(context);
    mergedAt = context.longs("merged-at", 0);
    silentTicks = context.ints("silent-ticks", 0);
    contacts = new Contacts(context);
    mergers = ThreadLocal.withInitial(() -> new ViewMerger(cache - 1));
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }

  @Override
  public void onTick(Turn turn) {
    int node = turn.node();
    silentTicks.set(node, silentTicks.get(node) + 1);
    boolean isStranded = silentTicks.get(node) % PATIENCE_TICKS == 0 && contacts.reconnects();
    int peer =
        degree(node) == 0 || isStranded || contacts.reconnectsNow(turn)
            ? contacts.draw(turn)
            : randomNeighbor(node, turn.random());
    if (peer != Nodes.NONE) {
      sendView(turn, peer, true);
    }
  }

  private void sendView(Turn turn, int peer, boolean wantsAnswer) {
    int row = views.offset(turn.node());
    turn.send(
        peer,
        new View(
            Arrays.copyOfRange(views.array(), row, row + views.width()),
            mergedAt.get(turn.node()),
            wantsAnswer));
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    View view = (View) message.body();
    int peer = message.sender();
    if (view.wantsAnswer) {
      sendView(turn, peer, false);
    }
    long[] all = views.array();
    int row = views.offset(turn.node());
    int width = views.width();
    long[] both = new long[2 * width];
    copyAged(all, row, turn.time() - mergedAt.get(turn.node()), both, 0);
    copyAged(view.row, 0, turn.time() - view.mergedAt, both, width);
    ViewMerger merger = mergers.get();
    int count = merger.merge(both, 0, width, turn.node(), peer, turn.random().nextBoolean());
    all[row] = count + 1L;
    all[row + 1] = ViewMerger.entry(peer, NEWEST);
    System.arraycopy(merger.merged, 0, all, row + 2, count);
    mergedAt.set(turn.node(), turn.time());
    silentTicks.set(turn.node(), 0);
  }

  private static void copyAged(long[] source, int row, long elapsedTicks, long[] both, int to) {
    both[to] = source[row];
    for (int i = 1; i <= source[row]; i++) {
      float age =
          Float.intBitsToFloat(NEWEST - ViewMerger.stamp(source[row + i])) + (float) elapsedTicks;
      both[to + i] = ViewMerger.entry((int) source[row + i], NEWEST - Float.floatToRawIntBits(age));
    }
  }
}
