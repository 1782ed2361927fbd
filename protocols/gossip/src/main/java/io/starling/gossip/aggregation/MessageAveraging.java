package io.starling.gossip.aggregation;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.DoubleColumn;
import io.starling.api.EventProtocol;
import io.starling.api.Linkable;
import io.starling.api.Message;
import io.starling.api.Network;
import io.starling.api.Turn;

/**
 * {@link Averaging} by messages: a node asks a random neighbour with its value, the neighbour
 * answers with its own, and each takes the mean of what it has and what it got. Nothing is locked
 * in between, so when exchanges overlap or a message is lost the total drifts, and the nodes agree
 * on a wrong mean. As an idealisation, a node doesn't ask a neighbour that is not up.
 */
final class MessageAveraging implements EventProtocol.Periodic {
  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "message-averaging",
          "Averages the column 'value' by asking a random neighbour, who answers",
          MessageAveraging.class,
          MessageAveraging::new,
          Averaging.LINKABLE);
    }
  }

  private enum Kind {
    ASK,
    ANSWER
  }

  private final Linkable links;
  private final Network network;
  private final DoubleColumn value;

  private MessageAveraging(Context context) {
    links = context.get(Averaging.LINKABLE);
    network = context.network();
    value = context.doubles("value");
  }

  @Override
  public void onTick(Turn turn) {
    int peer = links.randomNeighbor(turn.node(), turn.random());
    if (network.isUp(peer)) {
      turn.send(peer, Kind.ASK, value.get(turn.node()));
    }
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    double own = value.get(turn.node());
    if (message.body() == Kind.ASK) {
      turn.send(message.sender(), Kind.ANSWER, own);
    }
    value.set(turn.node(), (own + message.doubleValue()) / 2);
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
