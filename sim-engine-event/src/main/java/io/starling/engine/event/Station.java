package io.starling.engine.event;

import io.starling.api.Action;
import io.starling.api.EventProtocol;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.ReplyHandler;
import io.starling.api.Scheduler;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import io.starling.api.engine.Tracer;
import io.starling.engine.event.queue.Event;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One protocol on the event engine: turns each of its events into a call, or finds it void. */
final class Station {
  /** The value of a tick whose successor is queued already. */
  private static final long RENEWED = 1;

  final Layer layer;
  final int index;
  final Kinds kinds;
  final Route route;
  final Outbox outbox;

  private final Timeline timeline;
  private final Network network;
  private final long key;
  private final @Nullable EventProtocol protocol;
  private final @Nullable Ticker ticker;
  private final @Nullable Action boot;
  private final Letter incoming;
  private long actionCount;

  Station(Layer layer, int index, Dispatcher dispatcher, Timeline timeline, List<Object> samples) {
    this.layer = layer;
    this.index = index;
    this.timeline = timeline;
    network = timeline.network;
    key = layer.key();
    kinds = new Kinds(layer.name(), samples);
    incoming = new Letter(layer.name(), kinds);
    Letter outgoing = new Letter(layer.name(), kinds);
    route = new Route(layer, timeline, outgoing, incoming);
    outbox = new Outbox(this, timeline, dispatcher, outgoing);
    protocol = layer.protocol() instanceof EventProtocol events ? events : null;
    Scheduler scheduler = layer.scheduler();
    ticker = scheduler == null ? null : new Ticker(layer, index, scheduler, timeline);
    boot =
        protocol instanceof EventProtocol.Booting booting
            ? new Action("boot", booting::onBoot)
            : null;
  }

  boolean boots() {
    return boot != null;
  }

  boolean ticks() {
    return ticker != null;
  }

  void startTicking(int node) {
    if (ticker != null) {
      ticker.start(node);
    }
  }

  /**
   * A boot goes before all else at its tick, so that no handler meets a node that has not booted.
   */
  void boot(int node) {
    if (boot != null) {
      long tag = Tag.of(Tag.ACTION, index, 0, Tag.LONG_VALUE, timeline.lives.current(node));
      long early = (long) index << 36 | KeyedRng.derive(key, ++actionCount) >>> 28;
      timeline.add(timeline.timeAt(node), early, Tag.nodes(node, node), tag, 0, boot);
    }
  }

  void schedule(int node, long delayTicks, Action action) {
    timeline.requireNode(node);
    long time = Timeline.after(timeline.timeAt(node), delayTicks);
    long actionKey = KeyedRng.derive(key, ++actionCount);
    timeline.add(time, actionKey, Tag.nodes(node, node), Tag.of(Tag.ACTION, index), 0, action);
  }

  void handle(Event event) {
    int type = Tag.type(event.tag);
    int node = Tag.node(event.nodes);
    if (type > Tag.PARCEL && isVoid(type, node, event)) {
      return; // It is as if it had never been queued: the clock stays.
    }
    timeline.clock.set(event.time);
    timeline.beginTurn(node, key, event.key);
    boolean acted;
    if (type == Tag.MESSAGE) {
      incoming.set(event.nodes, event.tag, event.value, event.object);
      acted = deliver(node);
    } else if (type == Tag.TICK) {
      acted = tick(node, event);
    } else if (type == Tag.POSTMARKED) {
      acted = receive(node, event);
    } else if (type == Tag.PARCEL) {
      acted = unwrap(node, event);
    } else {
      fire(type, event);
      acted = true;
    }
    if (acted) {
      timeline.listeners.afterTurn(node, event.time);
    }
  }

  /** Whether {@link #handle} would call the protocol, and so needs a node that is not idle. */
  boolean needsTurn(Event event) {
    if (event.object instanceof Parcel parcel) {
      return network.isUp(Tag.node(event.nodes))
          && route.hasArrived(parcel)
          && !parcel.isLateReply();
    }
    if (event.object instanceof PendingTimer timer) {
      return timer.isRunning();
    }
    int node = Tag.node(event.nodes);
    return Tag.isMessage(event.tag) ? network.isUp(node) : !hasLapsed(node, event);
  }

  /** The event has to wait at its node. A schedule goes on regardless. */
  void postpone(Event event) {
    if (event.object instanceof PendingTimer timer) {
      timer.leaveQueue();
    } else if (Tag.type(event.tag) == Tag.TICK) {
      timeline.clock.set(event.time);
      timeline.beginTurn(Tag.node(event.nodes), key, event.key);
      Objects.requireNonNull(ticker).renew();
      event.value = RENEWED;
    }
  }

  /** The event has lapsed while it waited. */
  void discard(Event event) {
    if (Tag.type(event.tag) == Tag.PARCEL) {
      open(event);
    } else {
      incoming.set(event.nodes, event.tag, event.value, event.object);
    }
    if (Tag.isMessage(event.tag)) {
      timeline.clock.set(event.time);
      route.drop(incoming);
    }
  }

  private boolean isVoid(int type, int node, Event event) {
    if (event.object instanceof PendingTimer timer && type == Tag.TIMER) {
      if (timer.expire()) {
        return false;
      }
      timer.retire(timeline);
      return true;
    }
    return hasLapsed(node, event);
  }

  private boolean hasLapsed(int node, Event event) {
    boolean isTiedToLife = Tag.valueType(event.tag) == Tag.LONG_VALUE; // Reminders and boots.
    return isTiedToLife ? !timeline.lives.lasts(node, Tag.extra(event.tag)) : !network.isUp(node);
  }

  private boolean tick(int node, Event event) {
    Ticker periodic = Objects.requireNonNull(ticker);
    boolean isUp = network.isUp(node);
    if (event.value != RENEWED && (isUp || network.contains(node))) {
      periodic.renew();
    }
    if (isUp) {
      announce(Tracer.Cause.TICK, "tick", event);
      periodic.act(outbox);
    }
    return isUp;
  }

  private boolean deliver(int node) {
    if (!network.isUp(node)) {
      route.drop(incoming);
      return false;
    }
    countDelivery();
    protocol().onMessage(outbox, incoming);
    return true;
  }

  private boolean receive(int node, Event event) {
    Postmark.open(event, kinds, incoming);
    if (network.isUp(node)
        && route.passOnArrival(Postmark.arrivals(event), Postmark.sequence(event))) {
      return false;
    }
    return deliver(node);
  }

  private boolean unwrap(int node, Event event) {
    Parcel parcel = (Parcel) Objects.requireNonNull(event.object);
    int arrivals = parcel.arrivals;
    int sequence = parcel.sequence;
    open(event);
    PendingTimer request = incoming.request;
    if (network.isUp(node) && route.passOnArrival(arrivals, sequence)) {
      return false;
    }
    if (request == null || !incoming.isReply) {
      timeline.request = request == null ? null : incoming;
      boolean delivered = deliver(node);
      timeline.request = null;
      return delivered;
    }
    if (!request.isRunning(incoming.round)) {
      route.drop(incoming);
      return false;
    }
    request.cancel();
    countDelivery();
    ((ReplyHandler) request.body).onReply(outbox, incoming);
    return true;
  }

  private void open(Event event) {
    Parcel parcel = (Parcel) Objects.requireNonNull(event.object);
    incoming.set(event.nodes, event.tag, event.value, null);
    parcel.unpack(incoming);
    timeline.parcels.keep(parcel);
  }

  private void countDelivery() {
    incoming.counters().delivered++;
    timeline.listeners.onDeliver(incoming, timeline.clock.now());
  }

  private void fire(int type, Event event) {
    if (type == Tag.REMINDER) {
      incoming.set(event.nodes, event.tag, event.value, event.object);
      announce(Tracer.Cause.TIMER, incoming.body(), event);
      protocol().onTimer(outbox, incoming);
    } else if (event.object instanceof Action action) {
      announce(Tracer.Cause.ACTION, action.name(), event);
      action.body().accept(outbox);
    } else if (event.object instanceof PendingTimer timer && timer.peer != Nodes.NONE) {
      announce(Tracer.Cause.TIMER, timer.subject(), event);
      ((ReplyHandler) timer.body).onTimeout(outbox, timer.peer);
      timer.retire(timeline);
    } else if (event.object instanceof PendingTimer timer) {
      long tag = Tag.of(type, index, kinds.of(timer.body).index, Tag.NO_VALUE, 0);
      incoming.set(event.nodes, tag, 0, timer.body);
      announce(Tracer.Cause.TIMER, timer.subject(), event);
      protocol().onTimer(outbox, incoming);
    }
  }

  private void announce(Tracer.Cause cause, Object subject, Event event) {
    timeline.listeners.onTurn(layer.name(), timeline.node, cause, subject, event.time);
  }

  private EventProtocol protocol() {
    return Objects.requireNonNull(protocol);
  }

  ComponentFailure failure(int node, Throwable thrown) {
    return ComponentFailure.of("protocols." + layer.name(), node, thrown);
  }
}
