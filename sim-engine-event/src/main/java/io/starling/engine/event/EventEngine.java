package io.starling.engine.event;

import com.google.auto.service.AutoService;
import io.starling.api.Action;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.EventProtocol;
import io.starling.api.InputException;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.Param;
import io.starling.api.Rng;
import io.starling.api.Run;
import io.starling.api.Scheduler;
import io.starling.api.Traffic;
import io.starling.api.engine.Engine;
import io.starling.api.engine.Layer;
import io.starling.api.engine.Model;
import io.starling.api.engine.Parallelism;
import io.starling.engine.event.routing.Stages;
import io.starling.engine.event.threads.Locality;
import io.starling.engine.event.threads.Partitions;
import io.starling.engine.event.timeline.Lives;
import io.starling.engine.event.timeline.Requests;
import io.starling.engine.event.timeline.Skews;
import io.starling.engine.event.timeline.Timeline;
import io.starling.engine.event.timeline.World;
import io.starling.engine.event.timing.Timing;
import io.starling.engine.event.turns.Dispatcher;
import io.starling.engine.event.turns.Gate;
import io.starling.engine.event.turns.Pauses;
import io.starling.engine.event.turns.Station;
import io.starling.engine.event.turns.Twins;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Discrete events: messages, timers and periodic ticks, in order of time and, within a tick, of a
 * random key that each event gets from its cause.
 */
final class EventEngine implements Engine.WithEvents, NodeListener {
  static final Param<Optional<Long>> END_TIME =
      Param.ticks(
              "end-time",
              "First tick that is not simulated; left out, run until no event is pending")
          .optional();
  static final Param<Optional<Long>> MAX_EVENTS_PER_TICK =
      Param.whole(
              "max-events-per-tick",
              "More at one tick count as an endless loop; left out, 20 million plus 1,000 a node")
          .atLeast(1)
          .optional();
  static final Param<Optional<Timing>> TIMING =
      Param.nested(
              "timing", "model", Timing.class, "When nodes may act; left out, actions take no time")
          .optional();

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "event",
          "Messages and timers in simulated time",
          EventEngine.class,
          EventEngine::new,
          END_TIME,
          MAX_EVENTS_PER_TICK,
          TIMING,
          Parallelism.PARAM);
    }
  }

  private final long endTime;
  private final Optional<Long> maxEventsPerTick;
  private final Network network;
  private final Lives lives;
  private final Skews skews = new Skews();
  private final Run run;
  private final Parallelism parallelism;
  private final @Nullable Timing timing;
  private @Nullable Partitions partitions;
  private @Nullable Pauses pauses;
  private @Nullable Twins twins;

  /** Whether queues may count on it that only controls crash nodes. A trace shows the plain way. */
  private boolean looksAhead;

  private EventEngine(Context context) {
    endTime = context.get(END_TIME).orElse(Scheduler.NEVER);
    maxEventsPerTick = context.get(MAX_EVENTS_PER_TICK);
    network = context.network();
    run = context.run();
    parallelism = context.get(Parallelism.PARAM);
    timing = context.get(TIMING).orElse(null);
    lives = new Lives(network, context.intRows("crashes", 0));
  }

  @Override
  public long endTime() {
    return endTime;
  }

  @Override
  public void check(List<Layer> layers) {
    if (timing != null) {
      timing.check(layers);
    }
  }

  @Override
  public void attach(Model given) {
    List<Layer> layers = timing == null ? given.layers() : timing.withOwnLayers(given);
    Model model =
        new Model(
            layers, given.listeners(), given.tracer(), given.clock(), given.key(), given.threads());
    long stopDelayTicks = timing == null ? Stages.smallestDelay(layers) : 0;
    World world = new World(run, network, lives, skews, new Requests(), endTime, stopDelayTicks);
    looksAhead = timing == null && model.tracer() == null && Locality.undeclared(layers) == null;
    partitions = new Partitions(model, world, parallelism);
    if (timing != null) {
      timing.attach(dispatcher());
    }
    partitions.startNodes();
  }

  @Override
  public Optional<String> whyOneThread(List<Layer> layers) {
    return Optional.ofNullable(
        timing == null ? Locality.obstacle(layers) : "simulation.timing is set");
  }

  @Override
  public void onJoin(int node, Rng random) {
    for (Station station : dispatcher().stations()) {
      station.boot(node);
      station.startTicking(node);
    }
  }

  @Override
  public void onCrash(int node) {
    lives.end(node);
    if (pauses != null) {
      pauses.end(node);
    }
  }

  @Override
  public void onRestart(int node, boolean stateLost, Rng random) {
    for (Station station : dispatcher().stations()) {
      station.boot(node);
    }
    if (twins != null) {
      twins.restart(node, stateLost, dispatcher());
    }
  }

  @Override
  public long nextTime() {
    return partitions().nextTime();
  }

  @Override
  public void runUntil(long time) {
    lives.setSafeUntil(looksAhead ? time : 0);
    partitions().runUntil(time, maxEventsPerTick.orElse(20_000_000 + 1000L * network.size()));
  }

  @Override
  public void schedule(EventProtocol protocol, int node, long delayTicks, Action action) {
    dispatcher().stationOf(protocol).schedule(node, delayTicks, action);
  }

  @Override
  public Optional<StopRequest> stopRequest() {
    return Optional.ofNullable(partitions().stopRequest());
  }

  @Override
  public void requestStop(String reason) {
    dispatcher().timeline().requestStop(reason);
  }

  @Override
  public void pause(int node, long ticks) {
    requireFreeTiming(node);
    if (pauses == null) {
      pauses = new Pauses();
      partitions().passEventsThrough(this::gateOf);
    }
    if (network.isUp(node)) {
      pauses.pause(node, Timeline.after(run.time(), ticks));
    }
  }

  @Override
  public void skewClock(int node, long offsetTicks, double rate) {
    requireFreeTiming(node);
    skews.set(node, run.time(), offsetTicks, rate);
  }

  @Override
  public void twin(int node, IntPredicate secondSide) {
    requireFreeTiming(node);
    if (twins == null) {
      twins = new Twins(dispatcher().timeline().world());
      partitions().passEventsThrough(this::gateOf);
    }
    twins.add(node, secondSide, dispatcher());
  }

  private Gate gateOf(Dispatcher dispatcher) {
    Gate last = twins == null ? dispatcher::handle : twins.gateOf(dispatcher);
    return pauses == null ? last : pauses.gateOf(dispatcher, last);
  }

  private void requireFreeTiming(int node) {
    dispatcher().timeline().world().requireNode(node);
    if (timing != null) {
      throw new InputException(
          "simulation.timing says when nodes act, so none can be paused, have a skewed clock or have a twin");
    }
  }

  @Override
  public List<Traffic> traffic() {
    List<Traffic> all = new ArrayList<>();
    for (int index = 0; partitions != null && index < dispatcher().stations().size(); index++) {
      Map<String, Traffic> byKind = new HashMap<>();
      for (Dispatcher partition : partitions.dispatchers()) {
        partition.station(index).route().addTraffic(byKind);
      }
      all.addAll(byKind.values());
    }
    all.sort(Comparator.comparing(Traffic::protocol).thenComparing(Traffic::kind));
    return all;
  }

  /** The partition that acts for controls. */
  private Dispatcher dispatcher() {
    return partitions().first();
  }

  private Partitions partitions() {
    if (partitions == null) {
      throw new IllegalStateException("the run has not started: do this in start() or later");
    }
    return partitions;
  }
}
