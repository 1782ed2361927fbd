package io.starling.classic.sharing;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.InputException;
import io.starling.api.LongColumn;
import io.starling.api.Network;
import io.starling.machine.Step;

/**
 * Ricart and Agrawala's mutual exclusion (1981), on a complete graph. A node asks all others with a
 * ticket above any it has seen, and enters when all have replied. A node puts a request aside while
 * it is inside or holds an earlier ticket. Each entry takes 2(n - 1) messages.
 */
final class RicartAgrawala extends Contender {
  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "ricart-agrawala",
          "Mutual exclusion on a complete graph, by tickets and deferred replies",
          RicartAgrawala.class,
          RicartAgrawala::new,
          LINKABLE,
          IDS,
          ENTRIES,
          USE,
          REST);
    }
  }

  private record Request(long ticket, long id) {}

  private enum Kind {
    REPLY
  }

  private final Network network;
  private final LongColumn ticket;
  private final LongColumn highest;

  private RicartAgrawala(Context context) {
    super(context);
    network = context.network();
    ticket = context.longs("ticket", 0);
    highest = context.longs("highest", 0);
    in(State.SLEEPING, State.WAITING, State.USING, State.DONE).on(Request.class, this::answer);
    in(State.WAITING).on(Kind.REPLY, step -> await(step, -1));
  }

  @Override
  int ask(Step<State> step) {
    if (step.degree() < network.size() - 1) {
      throw new InputException("it needs a link from each node to every other: use wire-complete");
    }
    ticket.set(step.node(), highest.get(step.node()) + 1);
    step.sendAll(new Request(ticket.get(step.node()), step.id()));
    return step.degree();
  }

  private void answer(Step<State> step, Request request) {
    highest.set(step.node(), Math.max(highest.get(step.node()), request.ticket()));
    long own = ticket.get(step.node());
    boolean isAhead =
        own < request.ticket() || (own == request.ticket() && step.id() < request.id());
    if (step.state() == State.USING || (step.state() == State.WAITING && isAhead)) {
      step.putAside();
    } else {
      step.send(step.port(), Kind.REPLY);
    }
  }
}
