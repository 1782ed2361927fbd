package io.starling.engine.event.routing;

import io.starling.api.Envelope;
import io.starling.api.EventProtocol;
import io.starling.api.Network;
import io.starling.api.PairwiseProtocol;
import io.starling.api.engine.Layer;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The route of a pairwise protocol. An exchange is atomic, so its request and its reply pass the
 * stages at once, which may lose them but can't delay them.
 */
public final class ExchangeRoute extends Route {
  private enum Half {
    REQUEST,
    REPLY
  }

  private final Network network;
  private final int station;
  private final PairwiseProtocol protocol;
  private boolean isWaiting;
  private boolean hasGotThrough;

  public ExchangeRoute(
      Layer layer,
      List<Layer> all,
      int station,
      Kinds.Register register,
      Timeline timeline,
      IntFunction<Route> actingFor) {
    super(layer, all, station, register, timeline, actingFor);
    this.station = station;
    network = timeline.world().network();
    protocol = (PairwiseProtocol) layer.protocol();
  }

  /** Whether a protocol's exchanges pass any stage. */
  public static boolean isFor(Layer layer) {
    return layer.protocol() instanceof PairwiseProtocol
        && !(layer.protocol() instanceof EventProtocol)
        && !layer.route().isEmpty();
  }

  /** Whether both the request and the reply get through. */
  public boolean connects(int node, int peer) {
    return carries(Half.REQUEST, node, peer) && carries(Half.REPLY, peer, node);
  }

  private boolean carries(Half half, int from, int to) {
    isWaiting = true;
    hasGotThrough = false;
    send(from, to, kinds.of(half, station), half, Tag.NO_VALUE, 0, protocol.messageBytes());
    isWaiting = false;
    return hasGotThrough;
  }

  @Override
  void enqueue(Letter letter, long time, long messageKey, int sequence) {
    if (!network.isUp(letter.receiver())) {
      drop(letter, Envelope.RECEIVER_DOWN);
    } else if (!isWaiting) {
      drop(letter, Envelope.LATE_REPLY);
    } else if (hasArrived(letter)) {
      deliver(letter);
      hasGotThrough = true;
    } else {
      passOnArrival(new Letter(kinds).copy(letter));
    }
  }
}
