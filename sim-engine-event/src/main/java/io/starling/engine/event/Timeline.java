package io.starling.engine.event;

import io.starling.api.Network;
import io.starling.api.Scheduler;
import io.starling.api.engine.Clock;
import io.starling.api.engine.KeyedRng;
import io.starling.engine.event.queue.EventQueue;
import io.starling.engine.event.queue.Mailbox;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The pending events of one partition, and the turn that is under way. All protocols share it. */
final class Timeline {
  final Partitions partitions;
  final Listeners listeners = new Listeners();
  final Clock clock;
  final Network network;
  final Lives lives;

  /** A run with one has a single partition. */
  @Nullable Timing timing;

  EventQueue queue = new EventQueue();

  /** Events from this time on go to their partition's mailbox, and earlier ones to the queue. */
  long windowEnd = Scheduler.NEVER;

  /** What was sent in the last window, by partition, for its receivers to collect. */
  Mailbox[] posted = new Mailbox[0];

  /** The node whose turn it is. */
  int node;

  final KeyedRng random = new KeyedRng(0);

  /** The request that this turn handles, until it is answered. */
  @Nullable Letter request;

  final Spares<Parcel> parcels = new Spares<>(Parcel::new);
  final Spares<PendingTimer> timeouts = new Spares<>(() -> new PendingTimer(this));

  /** Timers that are in the queue but will not fire, and so don't keep the run going. */
  long cancelledTimers;

  private final long endTime;
  private Mailbox[] outgoing = new Mailbox[0];
  private long outgoingCount;
  private long outgoingTime = Scheduler.NEVER;
  private long turnKey;
  private long effects;

  Timeline(Partitions partitions, Clock clock, Network network, Lives lives, long endTime) {
    this.partitions = partitions;
    this.clock = clock;
    this.network = network;
    this.lives = lives;
    this.endTime = endTime;
  }

  /** Closes the window for good, so that every event passes the timing. */
  void obey(Timing model) {
    timing = model;
    windowEnd = 0;
  }

  long nextTime() {
    return Math.min(queue.nextTime(), outgoingTime);
  }

  long pending() {
    return queue.size() + outgoingCount;
  }

  /** Starts afresh, with no events, as one of {@code count} partitions. */
  void restart(int count) {
    queue = new EventQueue();
    cancelledTimers = 0;
    windowEnd = count == 1 ? Scheduler.NEVER : 0;
    outgoing = new Mailbox[count];
    posted = new Mailbox[count];
    Arrays.setAll(outgoing, unused -> new Mailbox());
    Arrays.setAll(posted, unused -> new Mailbox());
  }

  /**
   * Hands over what has been sent. Two sets of mailboxes let others collect while this one sends.
   */
  void post() {
    Mailbox[] emptied = posted;
    posted = outgoing;
    outgoing = emptied;
    outgoingCount = 0;
    outgoingTime = Scheduler.NEVER;
  }

  /** The time as a node's protocols know it, which under a synchronizer is not the run's. */
  long timeAt(int actor) {
    return timing == null ? clock.now() : timing.timeAt(actor);
  }

  /** Node and time go into a turn's key, since a FIFO link's keys are short of bits. */
  static long turnKey(int actor, long time, long layerKey, long eventKey) {
    return KeyedRng.derive(layerKey + actor, eventKey + time * 0x9e3779b97f4a7c15L);
  }

  void beginTurn(int actor, long layerKey, long eventKey) {
    node = actor;
    turnKey = turnKey(actor, timeAt(actor), layerKey, eventKey);
    effects = 0;
    random.restart(turnKey);
  }

  /** The key of this turn's next message or timer. */
  long nextKey() {
    return KeyedRng.derive(turnKey, ++effects);
  }

  /**
   * A key for the engine's own use in this turn, whatever the protocol does. Purposes are from 0.
   */
  long sideKey(int purpose) {
    return sideKey(turnKey, purpose);
  }

  static long sideKey(long turnKey, int purpose) {
    return KeyedRng.derive(turnKey, -purpose);
  }

  /** The time after a delay, or {@link Scheduler#NEVER} if a long can't hold it. */
  static long after(long time, long delayTicks) {
    if (delayTicks < 0) {
      throw new IllegalArgumentException("a delay can't be negative, but is " + delayTicks);
    }
    long sum = time + delayTicks;
    return sum < 0 ? Scheduler.NEVER : sum;
  }

  /**
   * Queues an event, unless it would come after the end. The key's top 63 bits order it. The
   * launcher's jvm.options names this method, to keep it from being inlined.
   */
  boolean add(long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    // The usual case comes first and makes no further call, as deep calls aren't inlined.
    if (time < windowEnd && time < endTime) {
      queue.add(time, key >>> 1, nodes, tag, value, object);
      return true;
    }
    return timing == null
        ? push(time, key, nodes, tag, value, object)
        : timing.add(time, key, nodes, tag, value, object);
  }

  /** Adds an event that lies beyond the window, with no say for the timing. */
  boolean push(long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    if (time < endTime) {
      if (timing != null) {
        queue.add(time, key >>> 1, nodes, tag, value, object);
      } else {
        outgoing[partitions.ownerOf(Tag.node(nodes))].add(
            time, key >>> 1, nodes, tag, value, object);
        outgoingCount++;
        outgoingTime = Math.min(outgoingTime, time);
      }
      return true;
    }
    if (endTime == Scheduler.NEVER) {
      throw new ArithmeticException("time overflow: an event falls beyond tick " + endTime);
    }
    return false;
  }

  void requireNode(int id) {
    if (id < 0 || id >= network.born()) {
      throw new IllegalArgumentException("there is no node " + id);
    }
  }
}
