package io.starling.engine.event.turns;

import io.starling.api.EventProtocol;
import io.starling.api.Linkable;
import io.starling.api.Network;
import io.starling.api.PairwiseProtocol;
import io.starling.api.engine.Layer;
import io.starling.api.engine.LikelyPeers;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.queue.EventQueue;
import io.starling.engine.event.routing.Letter;
import io.starling.engine.event.routing.Stages;
import io.starling.engine.event.timeline.Requests;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;
import io.starling.engine.event.timeline.World;
import java.util.List;

/**
 * Touches the rows that the next events will need, so that their cache misses overlap. Every event
 * but a reply gets its protocol's own columns. Those of the protocols it refers to, such as its
 * overlay, are touched only for ticks if it has any, since that is where periodic protocols pick
 * their peers, and not at all while few turns send anything, as when a flood's duplicates arrive.
 * Of an overlay that can be read ahead, only the link to the likely peer is touched.
 */
final class Lookahead {
  private static final int EVENTS = 96;
  private static final int FEW_OF_32 = 6;

  private final Layer[] layers;
  private final Network network;
  private final Requests requests;
  private final boolean hasInstantMessages;
  private final long[] keys = new long[EVENTS];
  private final int[] all = new int[EVENTS];
  private final int[] ticked = new int[EVENTS];
  private final int[] peers = new int[EVENTS];

  /** Where each tick is in the preview. */
  private final int[] places = new int[EVENTS];

  /** 1 for each reply, whose handler mostly has what it needs in hand. */
  private final int[] skipped = new int[EVENTS];

  /** Where each object is in it. */
  private final int[] objects = new int[EVENTS];

  /** Those of the replies. */
  private final long[] tickets = new long[EVENTS];

  /** A bit for each of the latest previews: whether the turn before it sent anything. */
  private int sendingTurns = -1;

  @SuppressWarnings("UnusedVariable") // Written so that the reads can't be optimised away.
  private int sink;

  Lookahead(List<Layer> layers, World world) {
    this.layers = layers.toArray(new Layer[0]);
    network = world.network();
    requests = world.requests();
    hasInstantMessages = Stages.smallestDelay(layers) == 0;
  }

  boolean isWorthwhile() {
    for (Layer layer : layers) {
      if (layer.own().isWorthwhile()) {
        return true;
      }
    }
    return false;
  }

  void prefetch(EventQueue queue, boolean hasLastTurnSent) {
    sendingTurns = sendingTurns << 1 | (hasLastTurnSent ? 1 : 0);
    int count = queue.preview(EVENTS);
    if (queue.mayShowObjects()) {
      touchBodies(queue, count);
    }
    if (requests.areUsed()) {
      touchHandlers(queue, count);
    }
    for (int station = 0; station < layers.length; station++) {
      if (layers[station].scheduler() != null
          || layers[station].protocol() instanceof EventProtocol) {
        prefetch(queue, station, count);
      }
    }
  }

  /** A body may have been made on another core. A test of its class has to read its header. */
  private void touchBodies(EventQueue queue, int count) {
    int objectCount = 0;
    for (int i = 0; i < count; i++) {
      objects[objectCount] = i;
      objectCount += queue.peekObject(i) == null ? 0 : 1;
    }
    int sum = 0;
    for (int i = 0; i < objectCount; i++) {
      if (queue.peekObject(objects[i]) instanceof Letter letter) {
        sum += letter.carried() instanceof String ? 1 : 0;
      }
    }
    sink = sum;
  }

  /** A reply leads to its request, and on to a handler. Each pass takes one step for all. */
  private void touchHandlers(EventQueue queue, int count) {
    int replyCount = 0;
    for (int i = 0; i < count; i++) {
      tickets[replyCount] = queue.peek(i, Event.VALUE);
      skipped[i] = Requests.countReply(queue.peek(i, Event.TAG), tickets[replyCount]);
      replyCount += skipped[i];
    }
    int sum = 0;
    for (int i = 0; i < replyCount; i++) {
      sum += requests.timeoutOf(tickets[i]).peer();
    }
    for (int i = 0; i < replyCount; i++) {
      sum += requests.timeoutOf(tickets[i]).body() instanceof String ? 1 : 0;
    }
    sink = sum;
  }

  private void prefetch(EventQueue queue, int station, int count) {
    int allCount = 0;
    int tickCount = 0;
    // The kinds of event come in random order, so this counts by arithmetic and not by branches.
    for (int i = 0; i < count; i++) {
      int node = Tag.node(queue.peek(i, Event.NODES));
      long tag = queue.peek(i, Event.TAG);
      all[allCount] = node;
      ticked[tickCount] = node;
      places[tickCount] = i;
      int otherStation = Tag.station(tag) ^ station;
      allCount += ((otherStation | skipped[i]) - 1) >>> 31;
      tickCount += ((otherStation | (Tag.type(tag) ^ Tag.TICK)) - 1) >>> 31;
    }
    Layer layer = layers[station];
    Linkable overlay = layer.overlay();
    layer.own().touch(all, allCount);
    if (layer.scheduler() == null) {
      layer.referenced().touch(all, Integer.bitCount(sendingTurns) < FEW_OF_32 ? 0 : allCount);
    } else if (overlay == null || !LikelyPeers.canGuess(overlay)) {
      layer.referenced().touch(ticked, tickCount);
    } else {
      followTicks(queue, layer, overlay, tickCount);
    }
  }

  private void followTicks(EventQueue queue, Layer layer, Linkable overlay, int count) {
    boolean isPairwise = layer.protocol() instanceof PairwiseProtocol;
    for (int i = 0; i < count; i++) {
      long time = queue.peek(places[i], Event.TIME);
      long key = Timeline.turnKey(ticked[i], time, layer.key(), queue.peek(places[i], Event.KEY));
      keys[i] = isPairwise ? Timeline.sideKey(key, Ticker.PEER) : key;
    }
    LikelyPeers.guess(overlay, network, ticked, keys, count, peers);
    if (hasInstantMessages || isPairwise) {
      layer.own().touch(peers, count);
    }
  }
}
