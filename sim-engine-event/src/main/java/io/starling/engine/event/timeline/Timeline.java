package io.starling.engine.event.timeline;

import io.starling.api.Rng;
import io.starling.api.Scheduler;
import io.starling.api.engine.Clock;
import io.starling.api.engine.Engine;
import io.starling.api.engine.KeyedRng;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.queue.EventQueue;
import java.util.ArrayDeque;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The pending events of one thread's nodes, and the turn that is under way. */
public final class Timeline {
  private final World world;
  private final Clock clock;
  private final IntFunction<Timeline> actingFor;
  private final Listeners listeners = new Listeners();
  private final Facts facts;
  private final KeyedRng random = new KeyedRng(0);
  private final ArrayDeque<PendingTimer> idleTimeouts = new ArrayDeque<>();
  private final Destination ownQueue = new OwnQueue();

  private EventQueue queue = new EventQueue();
  private Destination destination = ownQueue;
  private @Nullable Pacing pacing;
  private long cancelledTimers;

  private int node;
  private long twinMark;
  private long turnKey;
  private long effects;
  private long rank;

  private Engine.@Nullable StopRequest stop;
  private long stopTime = Scheduler.NEVER;

  /** {@code actingFor} gives the timeline on which something that happens to a node is put. */
  public Timeline(World world, Clock clock, IntFunction<Timeline> actingFor, Audience[] audiences) {
    this.world = world;
    this.clock = clock;
    this.actingFor = actingFor;
    facts = new Facts(this, audiences);
  }

  public World world() {
    return world;
  }

  public Clock clock() {
    return clock;
  }

  public long now() {
    return clock.now();
  }

  public Listeners listeners() {
    return listeners;
  }

  public Facts facts() {
    return facts;
  }

  public EventQueue queue() {
    return queue;
  }

  public @Nullable Pacing pacing() {
    return pacing;
  }

  /** Adds an event. The launcher's jvm.options names this method, to keep it from being inlined. */
  public boolean add(
      long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    return destination.add(time, key, nodes, tag, value, object);
  }

  /** The destination at first: this timeline's queue, for all that comes before the end. */
  public Destination ownQueue() {
    return ownQueue;
  }

  public void sendEventsTo(Destination chosen) {
    destination = chosen;
  }

  public void obey(Pacing model) {
    pacing = model;
    destination = model;
  }

  /** Starts afresh with no events, and returns those that it had. */
  public EventQueue replaceQueue() {
    EventQueue old = queue;
    queue = new EventQueue();
    rank = 0;
    world.requests().takeBack(idleTimeouts);
    return old;
  }

  /**
   * Queued timers that will not fire, and so don't keep the run going. As nodes move between
   * timelines, only the sum over all of them has a meaning.
   */
  public long cancelledTimers() {
    return cancelledTimers;
  }

  void countCancelled(int owner, int change) {
    actingFor.apply(owner).cancelledTimers += change;
  }

  PendingTimer takeTimeout() {
    PendingTimer idle = idleTimeouts.pollLast();
    return idle == null ? world.requests().take(this) : idle;
  }

  void keepTimeout(PendingTimer idle) {
    idleTimeouts.addLast(idle);
  }

  /** The time as a node's protocols count it, which under a synchronizer is not the run's. */
  public long timeAt(int actor) {
    return pacing == null ? clock.now() : pacing.timeAt(actor);
  }

  /** What the acting node's own clock shows. */
  public long localTime() {
    return world.skews().localTime(node, timeAt(node));
  }

  /** When a timer is due that the acting node starts now. */
  public long dueAfter(long delayTicks) {
    return after(timeAt(node), world.skews().trueTicks(node, delayTicks));
  }

  /** Node and time go into a turn's key, since a FIFO link's keys are short of bits. */
  public static long turnKey(int actor, long time, long layerKey, long eventKey) {
    return KeyedRng.derive(layerKey + actor, eventKey + time * 0x9e3779b97f4a7c15L);
  }

  /** Moves the clock to the event, and starts the streams of its turn. */
  public void beginTurn(Event event, long layerKey) {
    rank = Math.max(event.time == clock.now() ? rank : 0, event.key);
    clock.set(event.time);
    node = Tag.node(event.nodes);
    turnKey = turnKey(node, timeAt(node), layerKey ^ twinMark, event.key);
    effects = 0;
    random.restart(turnKey);
  }

  /** The node whose turn it is. */
  public int node() {
    return node;
  }

  /** Says whether the turns from now on are those of nodes' second twins. */
  public void actForTwins(boolean areSecond) {
    twinMark = areSecond ? Tag.BY_TWIN : 0;
  }

  /** The nodes of an event that the acting copy of {@code sender} causes. */
  public long nodes(int receiver, int sender) {
    return Tag.nodes(receiver, sender) | twinMark;
  }

  public Rng random() {
    return random;
  }

  /**
   * The largest key so far in this tick. Merging the timelines' turns by time and rank gives the
   * order that one thread has. The turn's own key would not, as an event may cause another in the
   * same tick with a smaller one.
   */
  public long rank() {
    return rank;
  }

  /** Whether the latest turn has made a message, a timer or an operation. */
  public boolean hasEffects() {
    return effects > 0;
  }

  /** The key of this turn's next message, timer or operation. */
  public long nextKey() {
    return KeyedRng.derive(turnKey, ++effects);
  }

  /**
   * A key for the engine's own use in this turn, whatever the protocol does. Purposes are from 0.
   */
  public long sideKey(int purpose) {
    return sideKey(turnKey, purpose);
  }

  public static long sideKey(long turnKey, int purpose) {
    return KeyedRng.derive(turnKey, -purpose);
  }

  public void requestStop(String reason) {
    if (world.stopDelayTicks() == 0) {
      world.run().stop(reason);
      return;
    }
    Engine.StopRequest request =
        new Engine.StopRequest(reason, now(), after(now(), world.stopDelayTicks()));
    if (stop == null || request.precedes(stop)) {
      stop = request;
      stopTime = request.endTime();
    }
  }

  /** The first request that one of this timeline's nodes made. */
  public Engine.@Nullable StopRequest stop() {
    return stop;
  }

  /** When that request takes effect, or {@link Scheduler#NEVER}. */
  public long stopTime() {
    return stopTime;
  }

  /** The time after a delay, or {@link Scheduler#NEVER} if a long can't hold it. */
  public static long after(long time, long delayTicks) {
    if (delayTicks < 0) {
      throw new IllegalArgumentException("a delay can't be negative, but is " + delayTicks);
    }
    long sum = time + delayTicks;
    return sum < 0 ? Scheduler.NEVER : sum;
  }

  private final class OwnQueue implements Destination {
    @Override
    public boolean add(
        long time, long key, long nodes, long tag, long value, @Nullable Object object) {
      if (!world.isBeforeEnd(time)) {
        return false;
      }
      queue.add(time, key >>> 1, nodes, tag, value, object);
      return true;
    }
  }
}
