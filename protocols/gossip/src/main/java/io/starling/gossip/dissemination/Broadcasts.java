package io.starling.gossip.dissemination;

import io.starling.api.Context;
import io.starling.api.LongColumn;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.Param;
import io.starling.api.Protocol;
import io.starling.api.measure.MeterListener;
import io.starling.api.measure.Multicasting;
import io.starling.api.measure.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tallies the broadcasts that a protocol reports. A broadcast's audience is the nodes that are up
 * when it starts, and that subscribe if it has a topic; one of them that crashes before it arrives
 * counts as missed.
 */
final class Broadcasts implements MeterListener.Sifting {
  /** One broadcast under way: the number of its tally, whom it is for, and who has it. */
  record Progress(int tally, IntPredicate audience, NodeSet reached) {}

  /** Stands for each broadcast that is left out. It is for nobody. */
  private final Progress ignored = new Progress(0, node -> false, new NodeSet(0));

  private final Network network;
  private final @Nullable Nodes group;
  private final @Nullable Multicasting topics;
  private final @Nullable String topic;
  private final long since;
  private final boolean each;
  private final LongColumn upSince;
  private final List<Spread> tallies = new ArrayList<>();
  private final Map<Operation, Progress> underWay = new WeakHashMap<>();
  private final List<Repeats> sieves = new ArrayList<>();
  private long lastArrival;

  /** The broadcast that was last asked about. Most reports are about the same one as the last. */
  private @Nullable Operation latest;

  private @Nullable Progress latestProgress;

  /** The up members of the group in each audience, since nodes last came or went. */
  private final Map<IntPredicate, Integer> upCounts = new HashMap<>();

  /** It keeps one tally for all that start from {@code since} on, or one for {@code each}. */
  Broadcasts(Context context, Protocol protocol, long since, boolean each) {
    topics = protocol instanceof Multicasting multicasting ? multicasting : null;
    topic = context.get(BroadcastStats.TOPIC).orElse(null);
    List<String> names = topics == null ? List.of() : topics.topicNames();
    if (topic != null && !names.contains(topic)) {
      throw context.reject(
          BroadcastStats.TOPIC,
          "is not a topic of that protocol, which has "
              + (names.isEmpty() ? "none" : String.join(", ", names)));
    }
    this.since = since;
    this.each = each;
    network = context.network();
    group = context.isSet(Param.GROUP) ? context.get(Param.GROUP) : null;
    upSince = context.longs("up-since", 0);
    if (!each) {
      tallies.add(new Spread());
    }
  }

  /** Oldest first. */
  List<Spread> tallies() {
    sieves.forEach(sieve -> sieve.handIn(tallies));
    return tallies;
  }

  void onComingUp(int node, long time) {
    upSince.set(node, time);
    lastArrival = time;
    upCounts.clear();
  }

  void onGoingDown() {
    upCounts.clear();
  }

  @Override
  public void onBegin(Operation broadcast) {
    if (broadcast.kind().shape() != Operation.Shape.BROADCAST) {
      return;
    }
    if (broadcast.beganAt() < since || (topic != null && !topic.equals(broadcast.argument()))) {
      underWay.put(broadcast, ignored);
      return;
    }
    if (each) {
      tallies.add(new Spread());
    }
    IntPredicate audience = topics == null ? Multicasting.EVERYONE : topics.audienceOf(broadcast);
    Progress progress = new Progress(tallies.size() - 1, audience, new NodeSet(network.born()));
    Spread tally = tallies.get(progress.tally);
    tally.broadcasts++;
    tally.audience += sizeOf(audience);
    tally.reached += isMember(broadcast.origin()) && audience.test(broadcast.origin()) ? 1 : 0;
    progress.reached.add(broadcast.origin());
    underWay.put(broadcast, progress);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The stand-in is one object.
  public void onRelay(Operation broadcast, int copies, int node, long time) {
    Progress progress = progressOf(broadcast);
    if (progress != null && progress != ignored && isMember(node)) {
      tallies.get(progress.tally).payloads += copies;
    }
  }

  @Override
  public void onReach(Operation broadcast, int node, long time) {
    Progress progress = progressOf(broadcast);
    if (progress == null || !counts(progress, node)) {
      return;
    }
    Spread tally = tallies.get(progress.tally);
    long start = broadcast.beganAt();
    if (progress.reached.contains(node)) {
      tally.duplicates += isBeginning(broadcast, node, time) ? 0 : 1;
    } else {
      progress.reached.add(node);
      tally.latencies.add(time - start);
      tally.reached += lastArrival <= start || upSince.get(node) <= start ? 1 : 0;
    }
  }

  boolean counts(Progress progress, int node) {
    return isMember(node) && progress.audience.test(node);
  }

  /** A protocol may report its origin as reached in the turn that begins the broadcast. */
  static boolean isBeginning(Operation broadcast, int node, long time) {
    return node == broadcast.origin() && time == broadcast.beganAt();
  }

  @Override
  public Sieve sieve() {
    sieves.add(new Repeats(this));
    return sieves.get(sieves.size() - 1);
  }

  /** For sieves: null unless it has heard the broadcast begin. Reading a weak map changes it. */
  synchronized @Nullable Progress find(Operation broadcast) {
    return underWay.get(broadcast);
  }

  @SuppressWarnings("ReferenceEquality") // Only a short cut.
  private @Nullable Progress progressOf(Operation broadcast) {
    if (broadcast != latest) {
      latest = broadcast;
      latestProgress = underWay.get(broadcast);
    }
    return latestProgress;
  }

  private boolean isMember(int node) {
    return group == null || group.contains(node);
  }

  private int sizeOf(IntPredicate audience) {
    if (group == null && audience.equals(Multicasting.EVERYONE)) {
      return network.upCount();
    }
    Nodes candidates = group == null ? network : group;
    return upCounts.computeIfAbsent(
        audience,
        unused ->
            (int)
                IntStream.range(0, candidates.size())
                    .map(candidates::get)
                    .filter(network::isUp)
                    .filter(audience)
                    .count());
  }
}
