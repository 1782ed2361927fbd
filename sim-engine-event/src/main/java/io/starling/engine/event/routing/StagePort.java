package io.starling.engine.event.routing;

import io.starling.api.Port;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;

/** One stage of one route, as the {@link Port} of whichever node it is being called for. */
final class StagePort implements Port {
  private static final long LAST_IN_TICK = -1L << Integer.SIZE;

  private static final int FIRST_IN_TICK_SHIFT = 28;

  final Layer.Stage stage;
  final boolean mayForwardAhead;
  private final Timeline timeline;
  private final int station;
  private final int index;
  private final long leastDelayTicks;

  /** A plain queue's timers go first, so that what it held is in time for its place in the tick. */
  private final int timerKeyShift;

  private int node;
  private Rng random;
  private long leadTicks;

  StagePort(
      Layer.Stage stage,
      int station,
      int index,
      Timeline timeline,
      long leastDelayTicks,
      boolean mayForwardAhead) {
    this.mayForwardAhead = mayForwardAhead;
    this.stage = stage;
    this.leastDelayTicks = leastDelayTicks;
    this.station = station;
    this.index = index;
    this.timeline = timeline;
    random = timeline.random();
    boolean isPlainQueue =
        stage.transport() instanceof Transport.Queueing
            && !(stage.transport() instanceof Transport.Streaming);
    timerKeyShift = isPlainQueue ? FIRST_IN_TICK_SHIFT : 0;
  }

  Port at(int holder, Rng stream, long lead) {
    leadTicks = lead;
    node = holder;
    random = stream;
    return this;
  }

  /** One of this stage's timers, signals or losses is due, and its turn has begun. */
  void fire(Event event) {
    if (event.object instanceof Held lost) {
      lost.drop();
      return;
    }
    Port port = at(timeline.node(), timeline.random(), 0);
    try {
      if (Tag.valueType(event.tag) == Tag.LONG_VALUE) {
        ((Transport.Timed) stage.transport()).onTimer(port, event.value);
      } else {
        ((Transport.Streaming) stage.transport())
            .onSignal(port, Tag.sender(event.nodes), event.value);
      }
    } catch (RuntimeException | LinkageError e) {
      throw ComponentFailure.of(stage.name(), timeline.node(), e);
    }
  }

  /** The stage has lost a message that went ahead of a queue. It counts once that has left. */
  void dropLater(long delayTicks, long key, Held lost) {
    long nodes = Tag.nodes(lost.sender(), lost.sender());
    long tag = Tag.of(Tag.PORT, station, index, Tag.NO_VALUE, 0);
    timeline.add(timeline.now() + delayTicks, key >>> FIRST_IN_TICK_SHIFT, nodes, tag, 0, lost);
  }

  @Override
  public int node() {
    return node;
  }

  @Override
  public long now() {
    return timeline.now() + leadTicks;
  }

  @Override
  public Rng random() {
    return random;
  }

  @Override
  public void remind(long delayTicks, long value) {
    if (!(stage.transport() instanceof Transport.Timed)) {
      throw new IllegalStateException("a transport with timers must implement Transport.Timed");
    }
    long time = Timeline.after(now(), delayTicks);
    long key = KeyedRng.derive(KeyedRng.derive(stage.key() + node, time), value) >>> timerKeyShift;
    int life = timeline.world().lives().current(node);
    long tag = Tag.of(Tag.PORT, station, index, Tag.LONG_VALUE, life);
    timeline.add(time, key, Tag.nodes(node, node), tag, value, null);
  }

  @Override
  public void signal(int to, long delayTicks, long value) {
    if (!(stage.transport() instanceof Transport.Streaming)) {
      throw new IllegalStateException(
          "a transport with signals must implement Transport.Streaming");
    }
    long time = Timeline.after(now(), Math.max(delayTicks, leastDelayTicks));
    long nodes = Tag.nodes(to, node);
    long key = LAST_IN_TICK | KeyedRng.derive(KeyedRng.derive(stage.key() + time, nodes), value);
    timeline.add(time, key, nodes, Tag.of(Tag.PORT, station, index, Tag.NO_VALUE, 0), value, null);
  }
}
