package io.starling.engine.event.turns;

import io.starling.api.Envelope;
import io.starling.api.EventProtocol;
import io.starling.api.Network;
import io.starling.api.engine.SecondState;
import io.starling.engine.event.queue.Event;
import io.starling.engine.event.timeline.Requests;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that run twice under one id. The second copy's rows are swapped into the columns for
 * each of its turns, and the events that it causes are marked with {@link Tag#BY_TWIN}.
 */
public final class Twins {
  private record Twin(List<SecondState> states, IntPredicate side) {
    void swap() {
      states.forEach(SecondState::swap);
    }
  }

  private final Network network;
  private final Requests requests;
  private @Nullable Twin[] twins = {};

  public Twins(World world) {
    network = world.network();
    requests = world.requests();
  }

  public void add(int node, IntPredicate side, Dispatcher dispatcher) {
    if (twinOf(node) != null) {
      throw new IllegalStateException("node " + node + " has a twin already");
    }
    List<SecondState> states = new ArrayList<>();
    for (Station station : dispatcher.stations()) {
      if (isTwinned(station)) {
        states.add(station.layer().secondState().apply(node));
      }
    }
    if (node >= twins.length) {
      twins = Arrays.copyOf(twins, 2 * node + 1);
    }
    twins[node] = new Twin(states, side);
    if (network.isUp(node)) {
      restart(node, false, dispatcher);
    }
  }

  /** Boots a node's twin, if it has one. */
  public void restart(int node, boolean stateLost, Dispatcher dispatcher) {
    Twin twin = twinOf(node);
    if (twin != null) {
      if (stateLost) {
        twin.states.forEach(SecondState::lose);
      }
      dispatcher.timeline().actForTwins(true);
      dispatcher.stations().forEach(station -> station.boot(node));
      dispatcher.timeline().actForTwins(false);
    }
  }

  /** The gate of one thread. */
  public Gate gateOf(Dispatcher dispatcher) {
    return event -> handle(dispatcher.station(Tag.station(event.tag)), event, dispatcher);
  }

  private void handle(Station station, Event event, Dispatcher dispatcher) {
    int node = Tag.node(event.nodes);
    Twin twin = network.isUp(node) ? twinOf(node) : null;
    if (twin == null) {
      handleAtSingle(station, event, dispatcher);
    } else if (Tag.type(event.tag) == Tag.TICK && isTwinned(station)) {
      station.handle(event);
      asSecond(twin, dispatcher, () -> station.repeatTick(event));
    } else if (isForSecond(twin, event)) {
      asSecond(twin, dispatcher, () -> station.handle(event));
    } else {
      station.handle(event);
    }
  }

  private void handleAtSingle(Station station, Event event, Dispatcher dispatcher) {
    int node = Tag.node(event.nodes);
    Twin sender = Tag.isMessage(event.tag) ? twinOf(Tag.sender(event.nodes)) : null;
    if (sender != null && network.isUp(node) && isByTwin(event) != sender.side.test(node)) {
      dispatcher.timeline().beginTurn(event, 0);
      station.route().drop(station.route().open(event), Envelope.OTHER_SIDE);
    } else {
      station.handle(event);
    }
  }

  private boolean isForSecond(Twin twin, Event event) {
    if (Requests.isReply(event.tag, event.value)) {
      // A late reply's timeout may be another node's by now, and neither twin hears it.
      return !requests.isLateReply(event.tag, event.value)
          && requests.timeoutOf(event.value).isOfTwin();
    }
    int sender = Tag.sender(event.nodes);
    boolean isFromSingle = Tag.isMessage(event.tag) && twinOf(sender) == null;
    return isFromSingle ? twin.side.test(sender) : isByTwin(event);
  }

  private static void asSecond(Twin twin, Dispatcher dispatcher, Runnable turn) {
    twin.swap();
    dispatcher.timeline().actForTwins(true);
    try {
      turn.run();
    } finally {
      dispatcher.timeline().actForTwins(false);
      twin.swap();
    }
  }

  private static boolean isByTwin(Event event) {
    return (event.nodes & Tag.BY_TWIN) != 0;
  }

  private static boolean isTwinned(Station station) {
    return station.layer().protocol() instanceof EventProtocol;
  }

  private @Nullable Twin twinOf(int node) {
    return node < twins.length ? twins[node] : null;
  }
}
