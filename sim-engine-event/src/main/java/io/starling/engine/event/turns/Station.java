package io.starling.engine.event.turns;

import io.starling.api.Action;
import io.starling.api.Envelope;
import io.starling.api.EventProtocol;
import io.starling.api.Message;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.ReplyHandler;
import io.starling.api.Scheduler;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import io.starling.api.engine.Tracer;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.routing.Letter;
import io.starling.engine.event.routing.Route;
import io.starling.engine.event.timeline.Lives;
import io.starling.engine.event.timeline.PendingTimer;
import io.starling.engine.event.timeline.Requests;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One protocol on one thread: turns each of its events into a call, or finds it void. */
public final class Station {
  /** The value of a tick whose successor is queued already. */
  private static final long RENEWED = 1;

  private final Layer layer;
  private final int index;
  private final long key;
  private final Dispatcher dispatcher;
  private final Timeline timeline;
  private final Network network;
  private final Lives lives;
  private final Requests requests;
  private final Route route;
  private final Outbox outbox;
  private final @Nullable EventProtocol protocol;
  private final @Nullable Ticker ticker;
  private final @Nullable Action boot;
  private long actionCount;

  Station(Layer layer, int index, Dispatcher dispatcher, Route route) {
    this.layer = layer;
    this.index = index;
    this.dispatcher = dispatcher;
    this.route = route;
    key = layer.key();
    timeline = dispatcher.timeline();
    network = timeline.world().network();
    lives = timeline.world().lives();
    requests = timeline.world().requests();
    outbox = new Outbox(layer, index, dispatcher, route);
    protocol = layer.protocol() instanceof EventProtocol events ? events : null;
    Scheduler scheduler = layer.scheduler();
    ticker = scheduler == null ? null : new Ticker(layer, index, scheduler, timeline, route);
    boot =
        protocol instanceof EventProtocol.Booting booting
            ? new Action("boot", booting::onBoot)
            : null;
  }

  public Layer layer() {
    return layer;
  }

  public int index() {
    return index;
  }

  public Route route() {
    return route;
  }

  Outbox outbox() {
    return outbox;
  }

  public boolean boots() {
    return boot != null;
  }

  public boolean ticks() {
    return ticker != null;
  }

  public void startTicking(int node) {
    if (ticker != null) {
      ticker.start(node);
    }
  }

  /**
   * A boot goes before all else at its tick, so that no handler meets a node that has not booted.
   */
  public void boot(int node) {
    if (boot != null) {
      long tag = Tag.of(Tag.ACTION, index, 0, Tag.LONG_VALUE, lives.current(node));
      long early = (long) index << 36 | KeyedRng.derive(key, ++actionCount) >>> 28;
      timeline.add(timeline.timeAt(node), early, timeline.nodes(node, node), tag, 0, boot);
    }
  }

  public void schedule(int node, long delayTicks, Action action) {
    timeline.world().requireNode(node);
    long time = Timeline.after(timeline.timeAt(node), delayTicks);
    long actionKey = KeyedRng.derive(key, ++actionCount);
    timeline.add(time, actionKey, Tag.nodes(node, node), Tag.of(Tag.ACTION, index), 0, action);
  }

  public void handle(Event event) {
    int type = Tag.type(event.tag);
    int node = Tag.node(event.nodes);
    if (type > Tag.LETTER && isVoid(node, event)) {
      return; // It is as if it had never been queued: the clock stays.
    }
    timeline.beginTurn(event, key);
    boolean acted;
    if (type == Tag.TICK) {
      acted = tick(node, event);
    } else if (type <= Tag.LETTER) {
      acted = receive(node, route.open(event));
    } else {
      acted = fire(type, event);
    }
    if (acted) {
      timeline.listeners().afterTurn(node, event.time);
    }
  }

  /** Handles a tick once more, and leaves its schedule alone. */
  void repeatTick(Event event) {
    event.value = RENEWED;
    handle(event);
  }

  /** Whether {@link #handle} would call the protocol, and so needs a node that is not idle. */
  public boolean needsTurn(Event event) {
    int node = Tag.node(event.nodes);
    if (Tag.isMessage(event.tag)) {
      return network.isUp(node)
          && !(event.object instanceof Letter letter && !route.hasArrived(letter))
          && !requests.isLateReply(event.tag, event.value);
    }
    if (event.object instanceof PendingTimer timer) {
      return timer.isRunning();
    }
    return Tag.type(event.tag) != Tag.PORT && !hasLapsed(node, event);
  }

  /** The event has to wait at its node, outside the queue. A schedule goes on regardless. */
  public void postpone(Event event) {
    if (event.object instanceof PendingTimer timer) {
      timer.leaveQueue();
    } else if (Tag.type(event.tag) == Tag.TICK) {
      timeline.beginTurn(event, key);
      Objects.requireNonNull(ticker).renew();
      event.value = RENEWED;
    }
  }

  /** The event has lapsed while it waited. */
  public void discard(Event event) {
    if (Tag.isMessage(event.tag)) {
      timeline.clock().set(event.time);
      Letter letter = route.open(event);
      route.drop(
          letter, letter.isLateReply(requests) ? Envelope.LATE_REPLY : Envelope.RECEIVER_DOWN);
    } else if (event.object instanceof PendingTimer timer) {
      timer.retire(timeline);
    }
  }

  /** Puts an event that has fallen due back into the queue. */
  void requeue(Event event, long time, long order) {
    if (Tag.type(event.tag) == Tag.POSTMARKED) {
      route.postpone(event, time, order);
    } else if (!timeline.add(time, order, event.nodes, event.tag, event.value, event.object)
        && event.object instanceof PendingTimer timer) {
      timer.leaveQueue();
    }
  }

  private boolean isVoid(int node, Event event) {
    if (event.object instanceof PendingTimer timer) {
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
    return isTiedToLife ? !lives.lasts(node, Tag.extra(event.tag)) : !network.isUp(node);
  }

  private boolean tick(int node, Event event) {
    Ticker periodic = Objects.requireNonNull(ticker);
    boolean isUp = network.isUp(node);
    if (event.value != RENEWED && (isUp || network.contains(node))) {
      periodic.renew();
    }
    if (isUp) {
      announce(Tracer.Cause.TICK, "tick");
      periodic.act(outbox);
    }
    return isUp;
  }

  private boolean receive(int node, Letter letter) {
    if (!network.isUp(node)) {
      route.drop(letter, Envelope.RECEIVER_DOWN);
    } else if (!route.hasArrived(letter)) {
      route.passOnArrival(letter);
    } else if (!letter.hasTicket() && letter.target() == index) {
      route.deliver(letter);
      protocol().onMessage(outbox, letter);
      return true;
    } else if (letter.isLateReply(requests)) {
      route.drop(letter, Envelope.LATE_REPLY);
    } else {
      dispatcher.station(letter.target()).accept(letter, route, index);
      return true;
    }
    return false;
  }

  /** Handles a request, a reply, or a message from the protocol with the index {@code source}. */
  private void accept(Letter letter, Route from, int source) {
    try {
      if (letter.isReply()) {
        ReplyHandler handler = requests.timeoutOf(letter.ticket()).answer(timeline);
        from.deliver(letter);
        handler.onReply(outbox, letter);
        return;
      }
      if (letter.hasTicket()) {
        dispatcher.owed().set(letter, index, source);
      }
      from.deliver(letter);
      protocol().onMessage(outbox, letter);
      dispatcher.owed().forget();
    } catch (RuntimeException | Error e) {
      throw failure(timeline.node(), e);
    }
  }

  private boolean fire(int type, Event event) {
    if (type == Tag.PORT) {
      route.fire(event);
      return false;
    }
    if (type == Tag.REMINDER) {
      Message reminder = route.open(event);
      announce(Tracer.Cause.TIMER, reminder.body());
      protocol().onTimer(outbox, reminder);
    } else if (event.object instanceof Action action) {
      announce(Tracer.Cause.ACTION, action.name());
      action.body().accept(outbox);
    } else if (event.object instanceof PendingTimer timer) {
      announce(Tracer.Cause.TIMER, timer.subject());
      if (timer.peer() == Nodes.NONE) {
        protocol().onTimer(outbox, route.asMessage(event, timer.body()));
      } else {
        ((ReplyHandler) timer.body()).onTimeout(outbox, timer.peer());
        timer.retire(timeline);
      }
    }
    return true;
  }

  private void announce(Tracer.Cause cause, Object subject) {
    timeline.listeners().onTurn(layer.name(), timeline.node(), cause, subject, timeline.now());
  }

  private EventProtocol protocol() {
    return Objects.requireNonNull(protocol);
  }

  ComponentFailure failure(int node, Throwable thrown) {
    return ComponentFailure.of("protocols." + layer.name(), node, thrown);
  }
}
