package io.starling.engine.event.turns;

import io.starling.api.EventProtocol;
import io.starling.api.ReplyHandler;
import io.starling.api.Rng;
import io.starling.api.Timer;
import io.starling.api.TimingBounds;
import io.starling.api.Turn;
import io.starling.api.engine.Layer;
import io.starling.engine.event.routing.Route;
import io.starling.engine.event.routing.Stages;
import io.starling.engine.event.timeline.Pacing;
import io.starling.engine.event.timeline.PendingTimer;
import io.starling.engine.event.timeline.Tag;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The {@link Turn} that one protocol is given: all that it can do to the future. */
final class Outbox extends Reporter implements Turn {
  private final Dispatcher dispatcher;
  private final Route route;

  Outbox(Layer layer, int station, Dispatcher dispatcher, Route route) {
    super(layer, station, dispatcher.timeline());
    this.dispatcher = dispatcher;
    this.route = route;
  }

  Route routeOf(int index) {
    return dispatcher.station(index).route();
  }

  @Override
  public int node() {
    return timeline.node();
  }

  @Override
  public long time() {
    return timeline.localTime();
  }

  @Override
  public long stepTicks() {
    Pacing pacing = timeline.pacing();
    return pacing == null ? 1 : pacing.stepTicks(node());
  }

  @Override
  public TimingBounds bounds() {
    Pacing pacing = timeline.pacing();
    return pacing == null ? Stages.bounds(layer, 1, 1) : pacing.bounds(layer);
  }

  @Override
  public void note(Supplier<String> text) {
    timeline.listeners().onNote(text);
  }

  @Override
  public Rng random() {
    return timeline.random();
  }

  @Override
  public void send(int to, Object body) {
    route.send(to, station, body, Tag.NO_VALUE, 0);
  }

  @Override
  public void send(int to, Object body, long value) {
    route.send(to, station, body, Tag.LONG_VALUE, value);
  }

  @Override
  public void send(int to, Object body, double value) {
    route.send(to, station, body, Tag.DOUBLE_VALUE, Double.doubleToRawLongBits(value));
  }

  @Override
  public void sendTo(EventProtocol protocol, int to, Object body) {
    route.send(to, dispatcher.stationOf(protocol).index(), body, Tag.NO_VALUE, 0);
  }

  @Override
  public void request(int to, Object body, long timeoutTicks, ReplyHandler handler) {
    ask(station, to, body, timeoutTicks, handler);
  }

  @Override
  public void requestOf(
      EventProtocol protocol, int to, Object body, long timeoutTicks, ReplyHandler handler) {
    ask(dispatcher.stationOf(protocol).index(), to, body, timeoutTicks, handler);
  }

  private void ask(int target, int to, Object body, long timeoutTicks, ReplyHandler handler) {
    long ticket = PendingTimer.timeout(timeline, station, handler, to, timeoutTicks);
    route.send(to, target, body, Tag.TICKET, ticket);
  }

  @Override
  public void reply(Object body) {
    dispatcher.owed().send(this, body);
  }

  @Override
  public Reply defer() {
    return dispatcher.owed().defer();
  }

  @Override
  public int withdraw(int to, Predicate<Object> bodies) {
    return route.withdraw(to, bodies);
  }

  @Override
  public Timer startTimer(long delayTicks, Object body) {
    return PendingTimer.timer(timeline, station, body, delayTicks);
  }

  @Override
  public void remind(long delayTicks, Object body, long value) {
    timeline.listeners().onTimerStart(body, delayTicks);
    int life = timeline.world().lives().current(node());
    timeline.add(
        timeline.dueAfter(delayTicks),
        timeline.nextKey(),
        timeline.nodes(node(), node()),
        Tag.of(Tag.REMINDER, station, route.kindOf(body), Tag.LONG_VALUE, life),
        value,
        body instanceof Enum ? null : body);
  }

  @Override
  public Turn as(EventProtocol protocol) {
    return dispatcher.stationOf(protocol).outbox();
  }

  @Override
  public void requestStop(String reason) {
    timeline.requestStop(reason);
  }
}
