package io.starling.engine.event.turns;

import io.starling.api.Turn;
import io.starling.engine.event.routing.Letter;
import io.starling.engine.event.timeline.Requests;
import io.starling.engine.event.timeline.Tag;

/**
 * The way back to a node that has made a request. Each thread reuses one for the request in hand,
 * and a deferred reply is a copy of that.
 */
final class OwedReply implements Turn.Reply {
  private static final long ANSWERED = -1;

  private long ticket = ANSWERED;
  private int asker;
  private int debtor;
  private int askedStation;
  private int askingStation;

  void set(Letter letter, int asked, int asking) {
    ticket = letter.ticket();
    asker = letter.sender();
    debtor = letter.receiver();
    askedStation = asked;
    askingStation = asking;
  }

  void forget() {
    ticket = ANSWERED;
  }

  OwedReply defer() {
    OwedReply later = new OwedReply();
    later.ticket = take();
    later.asker = asker;
    later.debtor = debtor;
    later.askedStation = askedStation;
    later.askingStation = askingStation;
    return later;
  }

  @Override
  public void send(Turn turn, Object body) {
    long reply = Requests.ofReply(take());
    if (turn.node() != debtor) {
      throw new IllegalStateException("only node " + debtor + ", which was asked, can reply");
    }
    ((Outbox) turn).routeOf(askedStation).send(asker, askingStation, body, Tag.TICKET, reply);
  }

  private long take() {
    long owed = ticket;
    if (owed == ANSWERED) {
      throw new IllegalStateException("this turn has no request to answer, or has answered it");
    }
    ticket = ANSWERED;
    return owed;
  }

  @Override
  public String toString() {
    return "reply to " + asker;
  }
}
