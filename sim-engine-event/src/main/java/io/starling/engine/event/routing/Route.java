package io.starling.engine.event.routing;

import io.starling.api.Envelope;
import io.starling.api.EventProtocol;
import io.starling.api.Message;
import io.starling.api.Traffic;
import io.starling.api.Transport;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.timeline.Listeners;
import io.starling.engine.event.timeline.Pacing;
import io.starling.engine.event.timeline.Spares;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One protocol's way through its transports, on one thread: each {@code send} from the outermost
 * in, then any {@code order}, then the queue, and on arrival any {@code arrive} from the innermost
 * out. It also keeps the ledger of what becomes of the messages.
 */
public sealed class Route permits ExchangeRoute {
  final Kinds kinds;
  private final Letter outgoing;
  private final Letter incoming;
  private final int station;
  private final long key;
  private final Timeline timeline;
  private final Listeners listeners;
  private final IntFunction<Route> actingFor;
  private final Spares<Letter> spares;
  private final List<StagePort> ports = new ArrayList<>();
  private final List<Hop> hops = new ArrayList<>();
  private final @Nullable Hop first;
  private final Hop[] receivers;
  private final boolean withdraws;

  /** While a message goes ahead of a queue: how long it will be until it leaves that. */
  long leadTicks;

  /** {@code actingFor} gives this protocol's route on the thread that acts for a node. */
  public Route(
      Layer layer,
      List<Layer> all,
      int station,
      Kinds.Register register,
      Timeline timeline,
      IntFunction<Route> actingFor) {
    this.station = station;
    this.timeline = timeline;
    this.actingFor = actingFor;
    listeners = timeline.listeners();
    withdraws = layer.protocol() instanceof EventProtocol.Withdrawing;
    key = KeyedRng.derive(layer.key(), "links");
    kinds = new Kinds(layer.name(), register);
    outgoing = new Letter(kinds);
    incoming = new Letter(kinds);
    spares = new Spares<>(() -> new Letter(kinds));
    long leastDelayTicks = Stages.bounds(layer, 1, 1).minDelayTicks();
    for (Layer.Stage stage : Stages.inOrderOfPassing(layer)) {
      boolean mayForwardAhead = !withdraws && Stages.arePredictableAfter(stage, layer, all);
      ports.add(
          new StagePort(stage, station, ports.size(), timeline, leastDelayTicks, mayForwardAhead));
    }
    Hop hop = null;
    for (StagePort port : ports) {
      if (port.stage.transport() instanceof Transport.Ordering) {
        hop = addHop(port, Hop.Phase.ORDER, hop);
      }
    }
    List<Hop> receiving = new ArrayList<>();
    for (int index = ports.size() - 1; index >= 0; index--) {
      hop = addHop(ports.get(index), Hop.Phase.SEND, hop);
      if (ports.get(index).stage.transport() instanceof Transport.Receiving) {
        receiving.add(addHop(ports.get(index), Hop.Phase.ARRIVE, null));
      }
    }
    first = hop;
    receivers = receiving.toArray(new Hop[0]);
  }

  private Hop addHop(StagePort port, Hop.Phase phase, @Nullable Hop next) {
    Letter usual = phase == Hop.Phase.ARRIVE ? incoming : outgoing;
    hops.add(new Hop(this, hops.size(), port, phase, next, usual));
    return hops.get(hops.size() - 1);
  }

  /** Sends from the acting node to the protocol with the index {@code target}. */
  public final void send(int to, int target, Object body, int valueType, long value) {
    Kinds.Kind kind = kinds.of(body, target);
    int size = kind.isSized ? ((Message.Sized) body).sizeBytes() : Message.DEFAULT_SIZE_BYTES;
    send(timeline.node(), to, kind, body, valueType, value, size);
  }

  final void send(
      int from, int to, Kinds.Kind kind, Object body, int valueType, long value, int size) {
    timeline.world().requireNode(to);
    if (size < 0) {
      throw new IllegalArgumentException("a message's size can't be negative, but is " + size);
    }
    kind.sent++;
    kind.sentBytes += size;
    long tag = Tag.of(Tag.MESSAGE, station, kind.index, valueType, size);
    outgoing.set(timeline.nodes(to, from), tag, value, kind.constant == null ? body : null);
    long now = now();
    outgoing.sentAt = now;
    Pacing pacing = timeline.pacing();
    if (pacing != null) {
      outgoing.dueTime = pacing.stamp(station, from, to);
      outgoing.dueSequence = outgoing.dueTime == Pacing.UNSTAMPED ? 0 : pacing.nextSequence(from);
    }
    if (!listeners.isEmpty()) {
      outgoing.object = kind.constant == null ? listeners.inTransit(body) : null;
      outgoing.serial = listeners.nextSerial();
      listeners.tell(Listeners.Passage.SEND, outgoing, now);
    }
    if (first != null) {
      first.pass(outgoing, now, timeline.nextKey(), Letter.UNORDERED);
    } else {
      enqueue(outgoing, now, timeline.nextKey(), Letter.UNORDERED);
    }
  }

  /** Takes back what the acting node has queued for another. */
  public final int withdraw(int to, Predicate<Object> bodies) {
    if (!withdraws) {
      throw new IllegalStateException("to withdraw, implement EventProtocol.Withdrawing");
    }
    Predicate<Envelope> matches =
        message -> message.protocol().equals(kinds.protocol) && bodies.test(message.body());
    int count = 0;
    for (StagePort port : ports) {
      if (port.stage.transport() instanceof Transport.Queueing queue) {
        count += queue.withdraw(port.at(timeline.node(), timeline.random(), 0), to, matches);
      }
    }
    return count;
  }

  /** Puts a message that has passed its hops into the queue, in the smallest form that will do. */
  void enqueue(Letter letter, long time, long messageKey, int sequence) {
    long order = sequence == Letter.UNORDERED ? messageKey : linkKey(letter, time, sequence);
    if (!letter.isBare() || letter.dueTime != Pacing.UNSTAMPED || listeners.isTraced()) {
      enqueueWhole(letter, time, order, sequence);
    } else if (receivers.length == 0 && listeners.isEmpty()) {
      timeline.add(time, order, letter.nodes, letter.tag, letter.value, letter.object);
    } else if (timeline.pacing() == null && Postmark.fits(letter, time)) {
      // A timing model may make an event wait, which would falsify its postmark.
      long tag = Postmark.tag(letter, time, sequence);
      timeline.add(time, order, letter.nodes, tag, letter.value, letter.object);
    } else {
      enqueueWhole(letter, time, order, sequence);
    }
  }

  private void enqueueWhole(Letter letter, long time, long order, int sequence) {
    Letter whole = spares.take().copy(letter);
    whole.sequence = sequence;
    timeline.add(
        time, order, letter.nodes, Tag.retyped(letter.tag, Tag.LETTER), letter.value, whole);
  }

  /** Queues a message that has fallen due again, for a later time. */
  public final void postpone(Event event, long time, long order) {
    Letter letter = open(event);
    enqueueWhole(letter, time, order, letter.sequence);
  }

  /** A stamped message's place among the events of its pulse. */
  public final long dueKey(Letter letter) {
    return linkKey(letter, letter.dueTime, letter.dueSequence);
  }

  /** A link's messages of one tick share the key's random half, and count up in the other. */
  private long linkKey(Letter letter, long time, int sequence) {
    long shared = KeyedRng.derive(KeyedRng.derive(key, time), letter.nodes);
    return (shared & 0xffffffff00000000L) | (long) sequence << 1;
  }

  /** The message or reminder in an event. It is valid until the next one is opened. */
  public final Letter open(Event event) {
    int type = Tag.type(event.tag);
    if (type == Tag.LETTER) {
      Letter whole = (Letter) Objects.requireNonNull(event.object);
      incoming.copy(whole);
      whole.clear();
      spares.keep(whole);
      return incoming;
    }
    if (!incoming.isBare()) {
      incoming.clear();
    }
    if (type == Tag.POSTMARKED) {
      Postmark.open(event, incoming);
    } else {
      incoming.set(event.nodes, event.tag, event.value, event.object);
    }
    return incoming;
  }

  /** A timer's body, as the message that its handler gets. */
  public final Message asMessage(Event event, Object body) {
    incoming.set(event.nodes, Tag.of(Tag.TIMER, station, kindOf(body), Tag.NO_VALUE, 0), 0, body);
    return incoming;
  }

  /** The number that stands for a timer's class of body or, for an enum, for the body itself. */
  public final int kindOf(Object body) {
    return kinds.of(body, station).index;
  }

  /** Whether a message has passed all receiving stages. */
  public final boolean hasArrived(Letter letter) {
    return letter.arrivals == receivers.length;
  }

  /** Gives a message to its next receiving stage. */
  public final void passOnArrival(Letter letter) {
    receivers[letter.arrivals++].pass(letter, now(), timeline.nextKey(), letter.sequence);
  }

  /** Gives a stage its timer. */
  public final void fire(Event event) {
    ports.get(Tag.kind(event.tag)).fire(event);
  }

  public final void deliver(Letter letter) {
    letter.counters().delivered++;
    listeners.tell(Listeners.Passage.DELIVER, letter, now());
  }

  public final void drop(Letter letter, String by) {
    letter.counters().dropped++;
    letter.droppedBy = by;
    listeners.tell(Listeners.Passage.DROP, letter, now());
  }

  final void duplicate(Letter letter) {
    letter.counters().duplicated++;
    listeners.tell(Listeners.Passage.DUPLICATE, letter, now());
  }

  /** Adds this thread's counts to the totals, which are by the name of the kind. */
  public final void addTraffic(Map<String, Traffic> byKind) {
    kinds.addTraffic(byKind);
  }

  /** For how long no node will crash. */
  final long safeTicks() {
    return timeline.world().lives().safeUntil() - now();
  }

  final long now() {
    return timeline.now();
  }

  final Route actingFor(int node) {
    return actingFor.apply(node);
  }

  final Hop hop(int index) {
    return hops.get(index);
  }
}
