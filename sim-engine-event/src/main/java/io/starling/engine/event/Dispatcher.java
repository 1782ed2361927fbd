package io.starling.engine.event;

import io.starling.api.InputException;
import io.starling.api.Protocol;
import io.starling.api.engine.Clock;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.Model;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.queue.EventQueue;
import java.util.List;

/** The event loop: takes events out in order and hands each to its protocol's station. */
final class Dispatcher {
  /** Events between two returns to the outer loop, which lets the compiler swap in better code. */
  static final int STRETCH = 1024;

  final Timeline timeline;
  final Station[] stations;

  /** The event in hand, or the last one. */
  final Event event = new Event();

  long eventCount;

  /** For how many events on end there has been enough in a window to share among threads. */
  long crowdedEvents;

  private final Lookahead lookahead;
  private long eventsThisTick;

  Dispatcher(Model model, Timeline timeline, List<List<Object>> samples) {
    this.timeline = timeline;
    if (model.layers().size() > Tag.MAX_COUNT) {
      throw new InputException("the event engine runs at most " + Tag.MAX_COUNT + " protocols");
    }
    stations = new Station[model.layers().size()];
    for (int index = 0; index < stations.length; index++) {
      stations[index] =
          new Station(model.layers().get(index), index, this, timeline, samples.get(index));
    }
    lookahead = new Lookahead(model.layers(), timeline.network);
  }

  Station stationOf(Protocol protocol) {
    for (Station station : stations) {
      if (station.layer.protocol() == protocol) {
        return station;
      }
    }
    throw new IllegalArgumentException("that protocol is not part of this simulation");
  }

  /** Whether splitting the queue would soon have paid for itself. */
  boolean isCrowded() {
    return crowdedEvents > 64 * STRETCH + timeline.queue.size() / 8;
  }

  /** Given a window's length other than 0, it returns early if it {@link #isCrowded}. */
  void runUntil(long limit, long maxEventsPerTick, long windowTicks) {
    boolean prefetches = lookahead.isWorthwhile();
    try {
      while (true) {
        long start = timeline.clock.now();
        long pending = timeline.queue.size();
        if (!runStretch(limit, prefetches)) {
          return;
        }
        long span = timeline.clock.now() - start;
        long work = STRETCH + Math.max(0, timeline.queue.size() - pending);
        eventsThisTick = span == 0 ? eventsThisTick + STRETCH : 0;
        crowdedEvents = span <= windowTicks && windowTicks > 0 ? crowdedEvents + work : 0;
        if (isCrowded()) {
          return;
        }
        if (eventsThisTick > maxEventsPerTick) {
          throw new IllegalStateException(
              ("over "
                      + maxEventsPerTick
                      + " events at one tick, which looks like an endless loop.")
                  + " Give messages or timers a delay, or raise simulation.max-events-per-tick");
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
    EventQueue queue = timeline.queue;
    Clock clock = timeline.clock;

    Timing timing = timeline.timing;
    for (int count = 0; count < STRETCH; count++) {
      if (clock.isHalted() || !queue.poll(limit, event)) {
        eventsThisTick = 0;
        eventCount += count;
        return false;
      }
      if (prefetches && queue.canPreview()) {
        lookahead.prefetch(queue);
      }
      if (timing == null) {
        stations[Tag.station(event.tag)].handle(event);
      } else {
        timing.handle(event);
      }
    }
    eventCount += STRETCH;
    return true;
  }
}
