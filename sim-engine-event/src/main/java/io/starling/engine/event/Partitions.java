package io.starling.engine.event;

import io.starling.api.Network;
import io.starling.api.Run;
import io.starling.api.Scheduler;
import io.starling.api.engine.Clock;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.Model;
import io.starling.api.engine.Parallelism;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.queue.EventQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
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
final class Partitions {
  /** Fewer events in a window are run without waking other threads. */
  private static final int FULL_WINDOW = Dispatcher.STRETCH;

  /** Neighbouring ids share cache lines in every column, so they stay on one thread. */
  private static final int BLOCK_BITS = 8;

  /** With this many nodes, moving their ticks later would cost more than a needless split. */
  private static final int LARGE_NETWORK = 100_000;

  final Dispatcher first;

  private final Model model;
  private final Run run;
  private final Network network;
  private final IntFunction<Dispatcher> factory;
  private final List<Dispatcher> all = new ArrayList<>();
  private final boolean isForced;
  private final long windowTicks;
  private final @Nullable String obstacle;
  private Dispatcher[] active;
  private long sparseWindows;

  Partitions(Model model, Run run, Network network, Lives lives, long endTime, Parallelism when) {
    this.model = model;
    this.run = run;
    this.network = network;
    isForced = when == Parallelism.ALWAYS;
    windowTicks = Locality.smallestDelay(model.layers());
    obstacle = Locality.obstacle(model.layers());
    List<List<Object>> samples = new ArrayList<>();
    model.layers().forEach(layer -> samples.add(new ArrayList<>()));
    factory =
        index -> {
          Clock clock = index == 0 ? model.clock() : new Clock();
          return new Dispatcher(model, new Timeline(this, clock, network, lives, endTime), samples);
        };
    first = factory.apply(0);
    model.listeners().forEach(first.timeline.listeners::add);
    all.add(first);
    active = new Dispatcher[] {first};
  }

  /** Queues the first nodes' boots and ticks. */
  void startNodes() {
    for (Station station : first.stations) {
      for (int index = 0; station.boots() && index < network.size(); index++) {
        station.boot(network.get(index));
      }
    }
    boolean isLarge =
        network.size() >= LARGE_NETWORK && Stream.of(first.stations).anyMatch(Station::ticks);
    if (maySplit() && (isForced || isLarge)) {
      regroup(model.threads());
    }
    run.inParallel(active.length, this::startTicking);
  }

  private void startTicking(int partition) {
    Timeline timeline = active[partition].timeline;
    long windowEnd = timeline.windowEnd;
    if (active.length > 1) {
      timeline.windowEnd = Scheduler.NEVER; // These events are its own, and need no mailbox.
    }
    for (Station station : active[partition].stations) {
      for (int index = 0; station.ticks() && index < network.size(); index++) {
        if (ownerOf(network.get(index)) == partition) {
          station.startTicking(network.get(index));
        }
      }
    }
    timeline.windowEnd = windowEnd;
  }

  private boolean maySplit() {
    return model.threads() > 1
        && obstacle == null
        && first.timeline.timing == null
        && first.timeline.listeners.areDivisible();
  }

  /** Every partition that has run, for its counts. */
  List<Dispatcher> all() {
    return all;
  }

  int ownerOf(int node) {
    int block = isForced ? node : node >>> BLOCK_BITS;
    return (int) ((((block * 0x9e3779b9L) & 0xffffffffL) * active.length) >>> 32);
  }

  Timeline timelineOf(int node) {
    return active[ownerOf(node)].timeline;
  }

  long nextTime() {
    long next = Scheduler.NEVER;
    long live = 0;
    for (Dispatcher partition : active) {
      next = Math.min(next, partition.timeline.nextTime());
      live += partition.timeline.pending() - partition.timeline.cancelledTimers;
    }
    return live == 0 ? Scheduler.NEVER : next;
  }

  void runUntil(long limit, long maxEventsPerTick) {
    boolean maySplit = maySplit();
    for (long start; (start = nextTime()) < limit && !model.clock().isHalted(); ) {
      if (active.length > 1) {
        runWindow(Math.min(limit, Timeline.after(start, windowTicks)), maxEventsPerTick);
        if (!isForced && sparseWindows * active.length > FULL_WINDOW + pending()) {
          regroup(1);
        }
      } else if (maySplit && first.isCrowded()) {
        regroup(model.threads());
      } else {
        first.runUntil(limit, maxEventsPerTick, maySplit ? windowTicks : 0);
      }
    }
  }

  private long pending() {
    long count = 0;
    for (Dispatcher partition : active) {
      count += partition.timeline.pending();
    }
    return count;
  }

  private void runWindow(long end, long maxEventsPerTick) {
    long events = 0;
    for (Dispatcher partition : active) {
      partition.timeline.post();
      events -= partition.eventCount;
    }
    @Nullable ComponentFailure[] failures = new ComponentFailure[active.length];
    IntConsumer task =
        index -> {
          Timeline timeline = active[index].timeline;
          collectMail(index);
          timeline.windowEnd = end;
          try {
            active[index].runUntil(end, maxEventsPerTick, 0);
          } catch (ComponentFailure e) {
            failures[index] = e;
          }
          timeline.windowEnd = 0; // What controls add may be for any partition.
        };
    if (sparseWindows == 0 || isForced) {
      run.inParallel(active.length, task);
    } else {
      for (int index = 0; index < active.length; index++) {
        task.accept(index);
      }
    }
    throwEarliest(failures);
    for (Dispatcher partition : active) {
      model.clock().set(Math.max(model.clock().now(), partition.timeline.clock.now()));
      events += partition.eventCount;
    }
    sparseWindows = events < FULL_WINDOW / 4 ? sparseWindows + 1 : 0;
  }

  private void collectMail(int index) {
    for (Dispatcher sender : active) {
      sender.timeline.posted[index].emptyInto(active[index].timeline.queue);
    }
  }

  /** The failure that one thread would have met first. */
  private void throwEarliest(@Nullable ComponentFailure[] failures) {
    int earliest = -1;
    for (int index = 0; index < failures.length; index++) {
      if (failures[index] != null
          && (earliest < 0 || active[index].event.precedes(active[earliest].event))) {
        earliest = index;
      }
    }
    if (earliest >= 0) {
      model.clock().set(active[earliest].event.time);
      throw Objects.requireNonNull(failures[earliest]);
    }
  }

  private void regroup(int count) {
    List<EventQueue> queues = new ArrayList<>();
    for (Dispatcher partition : active) {
      partition.timeline.post();
      queues.add(partition.timeline.queue);
    }
    for (int index = 0; active.length > 1 && index < active.length; index++) {
      collectMail(index);
    }
    while (all.size() < count) {
      all.add(factory.apply(all.size()));
    }
    active = all.subList(0, count).toArray(new Dispatcher[0]);
    for (Dispatcher partition : all) {
      partition.timeline.restart(count);
      partition.timeline.listeners.match(first.timeline.listeners);
      partition.crowdedEvents = 0;
    }
    for (EventQueue queue : queues) {
      queue.drain(this::giveToOwner);
    }
    sparseWindows = 0;
  }

  private void giveToOwner(Event e) {
    Timeline owner = timelineOf(Tag.node(e.nodes));
    owner.queue.add(e.time, e.key, e.nodes, e.tag, e.value, e.object);
    if (Tag.type(e.tag) == Tag.TIMER && e.object instanceof PendingTimer timer) {
      owner.cancelledTimers += timer.isCancelled() ? 1 : 0;
    }
  }
}
