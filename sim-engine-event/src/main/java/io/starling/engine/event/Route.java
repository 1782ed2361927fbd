package io.starling.engine.event;

import io.starling.api.Transport;
import io.starling.api.engine.KeyedRng;
import io.starling.api.engine.Layer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One protocol's way through its transports into the queue: each transport's {@code send} from the
 * outermost in, then any {@code order}; and on arrival any {@code arrive} from the innermost out.
 */
final class Route {
  private final Timeline timeline;
  private final long key;
  private final Letter outgoing;
  private final @Nullable Hop first;
  private final List<Hop> receivers = new ArrayList<>();

  Route(Layer layer, Timeline timeline, Letter outgoing, Letter incoming) {
    this.timeline = timeline;
    this.outgoing = outgoing;
    key = KeyedRng.derive(layer.key(), "links");
    Hop hop = null;
    for (Layer.Stage stage : layer.route()) {
      if (stage.transport() instanceof Transport.Ordering) {
        hop = new Hop(this, outgoing, stage, Hop.Phase.ORDER, hop, 0);
      }
    }
    for (int index = layer.route().size() - 1; index >= 0; index--) {
      Layer.Stage stage = layer.route().get(index);
      hop = new Hop(this, outgoing, stage, Hop.Phase.SEND, hop, 0);
      if (stage.transport() instanceof Transport.Receiving) {
        receivers.add(new Hop(this, incoming, stage, Hop.Phase.ARRIVE, null, receivers.size() + 1));
      }
    }
    first = hop;
  }

  /** Sends the outgoing letter. */
  void send() {
    long now = timeline.clock.now();
    outgoing.sentAt = now;
    if (timeline.timing != null) {
      timeline.timing.stamp(this, outgoing);
    }
    if (!timeline.listeners.isEmpty()) {
      outgoing.serial = timeline.listeners.nextSerial();
      timeline.listeners.onSend(outgoing, now);
    }
    if (first != null) {
      first.pass(now, timeline.nextKey(), Hop.UNORDERED);
    } else {
      enqueue(outgoing, now, timeline.nextKey(), Hop.UNORDERED, 0);
    }
  }

  boolean hasArrived(Parcel parcel) {
    return parcel.arrivals == receivers.size();
  }

  /** Gives the incoming letter to its next receiving transport. False if it has passed them all. */
  boolean passOnArrival(int arrivals, int sequence) {
    if (arrivals == receivers.size()) {
      return false;
    }
    receivers.get(arrivals).pass(timeline.clock.now(), timeline.nextKey(), sequence);
    return true;
  }

  void enqueue(Letter letter, long time, long messageKey, int sequence, int arrivals) {
    long order = sequence == Hop.UNORDERED ? messageKey : linkKey(letter, time, sequence);
    long tag = letter.tag;
    Object object = letter.object;
    if (letter.request != null
        || letter.dueTime != Letter.UNSTAMPED
        || !receivers.isEmpty()
        || !timeline.listeners.isEmpty()) {
      if (needsParcel(letter) || !Postmark.fits(letter, time, arrivals)) {
        object = timeline.parcels.take().pack(letter, sequence, arrivals);
        tag += Tag.PARCEL - Tag.type(tag);
      } else {
        tag = Postmark.tag(letter, time, sequence, arrivals);
      }
    }
    timeline.add(time, order, letter.nodes, tag, letter.value, object);
  }

  /** A timing model may make an event wait, and a trace numbers the messages. */
  private boolean needsParcel(Letter letter) {
    return letter.request != null || timeline.timing != null || timeline.listeners.isTraced();
  }

  /** A link's messages of one tick share the key's random half, and count up in the other. */
  long linkKey(Letter letter, long time, int sequence) {
    long shared = KeyedRng.derive(KeyedRng.derive(key, time), letter.nodes);
    return (shared & 0xffffffff00000000L) | (long) sequence << 1;
  }

  void drop(Letter letter) {
    letter.counters().dropped++;
    timeline.listeners.onDrop(letter, timeline.clock.now());
  }
}
