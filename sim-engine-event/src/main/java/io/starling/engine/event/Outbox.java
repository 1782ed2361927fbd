package io.starling.engine.event;

import io.starling.api.EventProtocol;
import io.starling.api.Nodes;
import io.starling.api.ReplyHandler;
import io.starling.api.Rng;
import io.starling.api.Timer;
import io.starling.api.TimingBounds;
import io.starling.api.Turn;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The {@link Turn} that one protocol is given: all that it can do to the future. */
final class Outbox implements Turn {
  private final Station station;
  private final Timeline timeline;
  private final Dispatcher dispatcher;
  private final Letter letter;

  Outbox(Station station, Timeline timeline, Dispatcher dispatcher, Letter letter) {
    this.station = station;
    this.timeline = timeline;
    this.dispatcher = dispatcher;
    this.letter = letter;
  }

  @Override
  public int node() {
    return timeline.node;
  }

  @Override
  public long time() {
    return timeline.timeAt(node());
  }

  @Override
  public long stepTicks() {
    return timeline.timing == null ? 1 : timeline.timing.stepTicks(node());
  }

  @Override
  public TimingBounds bounds() {
    Timing timing = timeline.timing;
    return timing == null ? Timing.bounds(station.layer, 1, 1) : timing.bounds(station.layer);
  }

  @Override
  public void note(Supplier<String> text) {
    timeline.listeners.onNote(text);
  }

  @Override
  public Rng random() {
    return timeline.random;
  }

  @Override
  public void send(int to, Object body) {
    post(to, body, Tag.NO_VALUE, 0);
  }

  @Override
  public void send(int to, Object body, long value) {
    post(to, body, Tag.LONG_VALUE, value);
  }

  @Override
  public void send(int to, Object body, double value) {
    post(to, body, Tag.DOUBLE_VALUE, Double.doubleToRawLongBits(value));
  }

  @Override
  public void request(int to, Object body, long timeoutTicks, ReplyHandler handler) {
    PendingTimer timeout = timeline.timeouts.take().start(station.index, handler, to, timeoutTicks);
    postFor(timeout, timeout.round, false, to, body);
  }

  @Override
  public void reply(Object body) {
    Letter request = timeline.request;
    if (request == null) {
      throw new IllegalStateException("this turn has no request to answer, or has answered it");
    }
    timeline.request = null;
    Outbox asked = dispatcher.stations[Tag.station(request.tag)].outbox;
    asked.postFor(request.request, request.round, true, request.sender(), body);
  }

  private void postFor(
      @Nullable PendingTimer request, int round, boolean isReply, int to, Object body) {
    letter.request = request;
    letter.round = round;
    letter.isReply = isReply;
    try {
      send(to, body);
    } finally {
      letter.request = null;
    }
  }

  private void post(int to, Object body, int valueType, long value) {
    timeline.requireNode(to);
    Kinds.Kind kind = station.kinds.of(body);
    int size = kind.sizeOf(body);
    kind.sent++;
    kind.sentBytes += size;
    long tag = Tag.of(Tag.MESSAGE, station.index, kind.index, valueType, size);
    letter.set(Tag.nodes(to, node()), tag, value, kind.constant == null ? body : null);
    station.route.send();
  }

  @Override
  public Timer startTimer(long delayTicks, Object body) {
    return new PendingTimer(timeline).start(station.index, body, Nodes.NONE, delayTicks);
  }

  @Override
  public void remind(long delayTicks, Object body, long value) {
    Kinds.Kind kind = station.kinds.of(body);
    timeline.listeners.onTimerStart(body, delayTicks);
    int life = timeline.lives.current(node());
    timeline.add(
        Timeline.after(time(), delayTicks),
        timeline.nextKey(),
        Tag.nodes(node(), node()),
        Tag.of(Tag.REMINDER, station.index, kind.index, Tag.LONG_VALUE, life),
        value,
        kind.constant == null ? body : null);
  }

  @Override
  public Turn as(EventProtocol protocol) {
    return dispatcher.stationOf(protocol).outbox;
  }
}
