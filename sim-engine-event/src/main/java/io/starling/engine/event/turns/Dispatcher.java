package io.starling.engine.event.turns;

import io.starling.api.InputException;
import io.starling.api.Protocol;
import io.starling.api.engine.Clock;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.Layer;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.queue.EventQueue;
import io.starling.engine.event.routing.ExchangeRoute;
import io.starling.engine.event.routing.Kinds;
import io.starling.engine.event.routing.Route;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One thread's event loop: takes events out in order and hands each to its protocol's station. */
public final class Dispatcher {
  /** Events between two returns to the outer loop, which lets the compiler swap in better code. */
  public static final int STRETCH = 1024;

  /** With this many events, a window is worth sharing among threads. */
  public static final int FULL_WINDOW = STRETCH / 4;

  /** So few wait in a heap, where there is nothing to look ahead at. */
  private static final int FEW_EVENTS = 64;

  private final Timeline timeline;
  private final Station[] stations;
  private final List<Station> listed;
  private final Lookahead lookahead;
  private final OwedReply owed = new OwedReply();
  private final Event event = new Event();
  private @Nullable Gate gate;
  private long eventCount;
  private long eventsThisTick;

  /** For how many events on end there has been enough in a window to share among threads. */
  private long crowdedEvents;

  /**
   * Makes a station for each protocol.
   *
   * @param registers one for each protocol, shared by all threads
   * @param actingFor gives the dispatcher of the thread that acts for a node
   */
  public Dispatcher(
      List<Layer> layers,
      List<Kinds.Register> registers,
      Timeline timeline,
      IntFunction<Dispatcher> actingFor) {
    this.timeline = timeline;
    if (layers.size() > Tag.MAX_COUNT) {
      throw new InputException("the event engine runs at most " + Tag.MAX_COUNT + " protocols");
    }
    stations = new Station[layers.size()];
    for (int next = 0; next < stations.length; next++) {
      int index = next;
      Layer layer = layers.get(index);
      IntFunction<Route> routes = node -> actingFor.apply(node).stations[index].route();
      Route route =
          ExchangeRoute.isFor(layer)
              ? new ExchangeRoute(layer, layers, index, registers.get(index), timeline, routes)
              : new Route(layer, layers, index, registers.get(index), timeline, routes);
      stations[index] = new Station(layer, index, this, route);
    }
    listed = List.of(stations);
    lookahead = new Lookahead(layers, timeline.world());
  }

  public Timeline timeline() {
    return timeline;
  }

  public List<Station> stations() {
    return listed;
  }

  public Station station(int index) {
    return stations[index];
  }

  public Station stationOf(Protocol protocol) {
    for (Station station : stations) {
      if (station.layer().protocol() == protocol) {
        return station;
      }
    }
    throw new IllegalArgumentException("that protocol is not part of this simulation");
  }

  /** The event in hand, or the last one. */
  public Event event() {
    return event;
  }

  public long eventCount() {
    return eventCount;
  }

  OwedReply owed() {
    return owed;
  }

  /** Gives an event to its station, past any gate. */
  public void handle(Event due) {
    stations[Tag.station(due.tag)].handle(due);
  }

  public void passEventsThrough(Gate chosen) {
    gate = chosen;
  }

  /** Whether splitting the queue would soon have paid for itself. */
  public boolean isCrowded() {
    return crowdedEvents > 64 * STRETCH + timeline.queue().size() / 8;
  }

  public void forgetCrowding() {
    crowdedEvents = 0;
  }

  /** Given a window's length other than 0, it returns early if it {@link #isCrowded}. */
  public void runUntil(long limit, long maxEventsPerTick, long windowTicks) {
    try {
      while (true) {
        long start = timeline.now();
        long pending = timeline.queue().size();
        if (!runStretch(limit, pending >= FEW_EVENTS && lookahead.isWorthwhile())) {
          return;
        }
        long span = timeline.now() - start;
        long work = STRETCH + Math.max(0, timeline.queue().size() - pending);
        eventsThisTick = span == 0 ? eventsThisTick + STRETCH : 0;
        boolean isFull = windowTicks > 0 && (span - 1) / (STRETCH / FULL_WINDOW) < windowTicks;
        crowdedEvents = isFull ? crowdedEvents + work : 0;
        if (isCrowded()) {
          return;
        }
        if (eventsThisTick > maxEventsPerTick) {
          throw new IllegalStateException(
              ("over " + maxEventsPerTick + " events at one tick, which looks like an endless")
                  + " loop. Give messages or timers a delay, or raise simulation.max-events-per-tick");
        }
      }
    } catch (RuntimeException | Error e) {
      throw Tag.type(event.tag) == Tag.TIMING
          ? ComponentFailure.of("simulation.timing", Tag.node(event.nodes), e)
          : stations[Tag.station(event.tag)].failure(Tag.node(event.nodes), e);
    }
  }

  /** False if there is no more to do before {@code limit}. */
  private boolean runStretch(long limit, boolean prefetches) {
    EventQueue queue = timeline.queue();
    Clock clock = timeline.clock();
    Gate through = gate;
    for (int count = 0; count < STRETCH; count++) {
      if (clock.isHalted() || !queue.poll(Math.min(limit, timeline.stopTime()), event)) {
        eventsThisTick = 0;
        eventCount += count;
        return false;
      }
      if (prefetches && queue.canPreview()) {
        lookahead.prefetch(queue, timeline.hasEffects());
      }
      if (through == null) {
        stations[Tag.station(event.tag)].handle(event);
      } else {
        through.handle(event);
      }
    }
    eventCount += STRETCH;
    return true;
  }
}
