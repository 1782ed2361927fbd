package io.starling.engine.event.threads;

import io.starling.api.EventListener;
import io.starling.api.Network;
import io.starling.api.Scheduler;
import io.starling.api.engine.Clock;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.Engine;
import io.starling.api.engine.Model;
import io.starling.api.engine.Named;
import io.starling.api.engine.Parallelism;
import io.starling.api.engine.Tracer;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.queue.EventQueue;
import io.starling.engine.event.routing.Kinds;
import io.starling.engine.event.routing.Stages;
import io.starling.engine.event.timeline.Audience;
import io.starling.engine.event.timeline.Facts;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;
import io.starling.engine.event.timeline.World;
import io.starling.engine.event.turns.Dispatcher;
import io.starling.engine.event.turns.Gate;
import io.starling.engine.event.turns.Station;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the nodes over threads, while that is allowed and pays.
 *
 * <p>No message takes less than the transports' smallest delay. So within a window of that length
 * no node can affect another, and each partition runs its own queue; what it sends is handed over
 * before the next window (conservative synchronisation, as in Lubachevsky, 1989). An event's key
 * comes from its cause, so each node sees the same events in the same order as on one thread.
 *
 * <p>A run starts as one partition, unless very many nodes tick. It splits when windows have been
 * full for long enough to pay for moving the queue, and joins again when they have been nearly
 * empty for as long. The first partition has the run's clock, and acts for controls.
 */
public final class Partitions {
  /** Fewer events in a window are run without waking other threads. */
  private static final int SPARSE_WINDOW = Dispatcher.FULL_WINDOW / 2;

  /** Neighbouring ids share cache lines in every column, so they stay on one thread. */
  private static final int MOST_BLOCK_BITS = 8;

  /** A small network has smaller blocks, or one thread would get most of it. */
  private static final int LEAST_BLOCKS_A_THREAD = 4;

  /** With this many nodes, moving their ticks later would cost more than a needless split. */
  private static final int LARGE_NETWORK = 100_000;

  private final Model model;
  private final World world;
  private final boolean isForced;
  private final boolean isLocal;
  private final long windowTicks;
  private final List<Kinds.Register> registers = new ArrayList<>();
  private final Audience[] audiences;
  private final List<Partition> all = new ArrayList<>();
  private final Partition first;
  private Partition[] active;
  private @Nullable Function<Dispatcher, Gate> gates;
  private int blockBits;
  private boolean isInWindow;
  private long sparseWindows;

  public Partitions(Model model, World world, Parallelism when) {
    this.model = model;
    this.world = world;
    isForced = when == Parallelism.ALWAYS;
    isLocal = Locality.obstacle(model.layers()) == null;
    windowTicks = Stages.smallestDelay(model.layers());
    Tracer tracer = model.tracer();
    audiences = new Audience[model.layers().size()];
    for (int index = 0; index < audiences.length; index++) {
      audiences[index] = new Audience(model.layers().get(index).observers(), tracer);
      registers.add(new Kinds.Register());
    }
    first = addPartition(model.clock());
    active = new Partition[] {first};
    if (tracer != null) {
      first.timeline.listeners().add("the trace", tracer);
    }
    for (Named<EventListener> listener : model.listeners()) {
      first.timeline.listeners().add(listener.name(), listener.value());
    }
  }

  private Partition addPartition(Clock clock) {
    Timeline timeline = new Timeline(world, clock, node -> actingFor(node).timeline(), audiences);
    Dispatcher dispatcher = new Dispatcher(model.layers(), registers, timeline, this::actingFor);
    if (gates != null) {
      dispatcher.passEventsThrough(gates.apply(dispatcher));
    }
    all.add(new Partition(dispatcher, this));
    return all.get(all.size() - 1);
  }

  /** The dispatcher that acts for controls. */
  public Dispatcher first() {
    return first.dispatcher;
  }

  /** Every dispatcher that has run, for its counts. */
  public List<Dispatcher> dispatchers() {
    return all.stream().map(partition -> partition.dispatcher).toList();
  }

  /** Gives every thread a gate, now and later. */
  public void passEventsThrough(Function<Dispatcher, Gate> made) {
    gates = made;
    dispatchers().forEach(dispatcher -> dispatcher.passEventsThrough(made.apply(dispatcher)));
  }

  /** Queues the first nodes' boots and ticks. */
  public void startNodes() {
    Network network = world.network();
    boolean anyTicks = false;
    for (Station station : first().stations()) {
      anyTicks |= station.ticks();
      for (int index = 0; station.boots() && index < network.size(); index++) {
        station.boot(network.get(index));
      }
    }
    if (maySplit() && (isForced || (anyTicks && network.size() >= LARGE_NETWORK))) {
      regroup(model.threads());
    }
    world
        .run()
        .inParallel(
            active.length,
            index -> active[index].withWindow(Scheduler.NEVER, () -> startTicking(index)));
  }

  private void startTicking(int partition) {
    Network network = world.network();
    for (Station station : active[partition].dispatcher.stations()) {
      for (int index = 0; station.ticks() && index < network.size(); index++) {
        if (ownerOf(network.get(index)) == partition) {
          station.startTicking(network.get(index));
        }
      }
    }
  }

  private boolean maySplit() {
    return model.threads() > 1
        && isLocal
        && first.timeline.pacing() == null
        && first.timeline.listeners().areDivisible();
  }

  int ownerOf(int node) {
    int block = node >>> blockBits;
    return (int) ((((block * 0x9e3779b9L) & 0xffffffffL) * active.length) >>> 32);
  }

  private Dispatcher actingFor(int node) {
    return (isInWindow ? active[ownerOf(node)] : first).dispatcher;
  }

  public long nextTime() {
    long next = Scheduler.NEVER;
    long live = 0;
    for (int index = 0; index < all.size(); index++) {
      Partition partition = all.get(index);
      next = Math.min(next, partition.nextTime());
      live += partition.pending() - partition.timeline.cancelledTimers();
    }
    return live == 0 ? Scheduler.NEVER : next;
  }

  /** The first request to stop. */
  public Engine.@Nullable StopRequest stopRequest() {
    Engine.StopRequest earliest = null;
    for (int index = 0; index < all.size(); index++) {
      Engine.StopRequest stop = all.get(index).timeline.stop();
      if (stop != null && (earliest == null || stop.precedes(earliest))) {
        earliest = stop;
      }
    }
    return earliest;
  }

  public void runUntil(long time, long maxEventsPerTick) {
    boolean maySplit = maySplit();
    while (!model.clock().isHalted()) {
      Engine.StopRequest stop = stopRequest();
      long limit = stop == null ? time : Math.min(time, stop.endTime());
      long start = nextTime();
      if (start >= limit) {
        return;
      }
      if (active.length > 1) {
        runWindow(Math.min(limit, Timeline.after(start, windowTicks)), maxEventsPerTick);
        if (!isForced && sparseWindows * active.length > Dispatcher.STRETCH + pending()) {
          regroup(1);
        }
      } else if (maySplit && first().isCrowded()) {
        regroup(model.threads());
      } else {
        first().runUntil(limit, maxEventsPerTick, maySplit ? windowTicks : 0);
      }
    }
  }

  private long pending() {
    long count = 0;
    for (Partition partition : active) {
      count += partition.pending();
    }
    return count;
  }

  private void runWindow(long end, long maxEventsPerTick) {
    long events = 0;
    for (Partition partition : active) {
      partition.post();
      events -= partition.dispatcher.eventCount();
    }
    @Nullable ComponentFailure[] failures = new ComponentFailure[active.length];
    IntConsumer task =
        index -> {
          Partition partition = active[index];
          partition.collect(active, index);
          try {
            partition.withWindow(
                end, () -> partition.dispatcher.runUntil(end, maxEventsPerTick, 0));
          } catch (ComponentFailure e) {
            failures[index] = e;
          }
        };
    isInWindow = true;
    if (sparseWindows == 0 || isForced) {
      world.run().inParallel(active.length, task);
    } else {
      for (int index = 0; index < active.length; index++) {
        task.accept(index);
      }
    }
    isInWindow = false;
    endWindow(failures);
    for (Partition partition : active) {
      events += partition.dispatcher.eventCount();
    }
    sparseWindows = events < SPARSE_WINDOW ? sparseWindows + 1 : 0;
  }

  /** Tells the window's facts, up to the failure that one thread would have met first, if any. */
  private void endWindow(@Nullable ComponentFailure[] failures) {
    ComponentFailure failure = null;
    long failedAt = Scheduler.NEVER;
    long failedRank = Long.MAX_VALUE;
    long latest = 0;
    Facts[] logs = new Facts[active.length];
    for (int index = 0; index < active.length; index++) {
      Timeline timeline = active[index].timeline;
      logs[index] = timeline.facts();
      latest = Math.max(latest, timeline.now());
      if (failures[index] != null
          && Event.precedes(timeline.now(), timeline.rank(), failedAt, failedRank)) {
        failure = failures[index];
        failedAt = timeline.now();
        failedRank = timeline.rank();
      }
    }
    Facts.merge(logs, failedAt, failedRank, model.clock());
    model.clock().set(Math.min(latest, failedAt));
    if (failure != null) {
      throw failure;
    }
  }

  private void regroup(int count) {
    for (Partition partition : active) {
      partition.post();
    }
    for (int index = 0; active.length > 1 && index < active.length; index++) {
      active[index].collect(active, index);
    }
    while (all.size() < count) {
      addPartition(new Clock());
    }
    int perBlock = Math.max(1, world.network().size() / (count * LEAST_BLOCKS_A_THREAD));
    blockBits =
        isForced ? 0 : Math.min(MOST_BLOCK_BITS, 31 - Integer.numberOfLeadingZeros(perBlock));
    active = all.subList(0, count).toArray(new Partition[0]);
    List<EventQueue> queues = new ArrayList<>();
    for (Partition partition : all) {
      queues.add(partition.restart(count));
      partition.timeline.listeners().match(first.timeline.listeners());
    }
    for (EventQueue queue : queues) {
      queue.drain(this::giveToOwner);
    }
    sparseWindows = 0;
  }

  private void giveToOwner(Event e) {
    EventQueue queue = active[ownerOf(Tag.node(e.nodes))].timeline.queue();
    queue.add(e.time, e.key, e.nodes, e.tag, e.value, e.object);
  }
}
