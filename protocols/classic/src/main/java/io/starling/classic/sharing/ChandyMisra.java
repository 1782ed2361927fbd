package io.starling.classic.sharing;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.ObjectColumn;
import io.starling.machine.Step;
import java.util.Arrays;

/**
 * Chandy and Misra's dining philosophers (1984), on any graph. Each link has a fork, which starts
 * dirty at the lower id. A node eats with all its forks, and so dirties them. On request it gives
 * up a dirty fork unless it is eating, and keeps a clean one. No neighbours eat together, nobody
 * starves, and a meal takes at most two messages for each link.
 *
 * <p>The paper's request token is here the request itself, put aside until it can be met.
 */
final class ChandyMisra extends Contender {
  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "chandy-misra",
          "Dining philosophers on any graph, with clean and dirty forks",
          ChandyMisra.class,
          ChandyMisra::new,
          LINKABLE,
          IDS,
          ENTRIES,
          USE,
          REST);
    }
  }

  private enum Kind {
    REQUEST,
    FORK
  }

  /** A fork that is not here. Otherwise a fork is noted as the meals eaten before it came. */
  private static final int AWAY = Integer.MAX_VALUE;

  private final ObjectColumn<int[]> forks;

  private ChandyMisra(Context context) {
    super(context);
    forks = context.objects("forks", node -> new int[0]);
    in(State.SLEEPING, State.WAITING, State.DONE).on(Kind.REQUEST, this::answer);
    in(State.WAITING).on(Kind.FORK, this::take);
    in(State.USING).putAside(Kind.REQUEST);
  }

  @Override
  int ask(Step<State> step) {
    int missing = 0;
    for (int port = 0; port < step.degree(); port++) {
      if (forks(step)[port] == AWAY) {
        step.send(port, Kind.REQUEST);
        missing++;
      }
    }
    return missing;
  }

  private void take(Step<State> step) {
    forks(step)[step.port()] = entries(step.node());
    await(step, -1);
  }

  private void answer(Step<State> step) {
    boolean isDirty = forks(step)[step.port()] < entries(step.node());
    if (!isDirty) {
      step.putAside(); // It is clean, or the request has overtaken it.
      return;
    }
    forks(step)[step.port()] = AWAY;
    step.send(step.port(), Kind.FORK);
    if (step.state() == State.WAITING) {
      step.send(step.port(), Kind.REQUEST);
      await(step, 1);
    }
  }

  /** The table is laid when first needed, as links don't exist yet when columns are made. */
  private int[] forks(Step<State> step) {
    if (forks.get(step.node()).length < step.degree()) {
      int[] laid = new int[step.degree()];
      Arrays.setAll(laid, port -> step.id() < id(step.neighbor(port)) ? -1 : AWAY);
      forks.set(step.node(), laid);
    }
    return forks.get(step.node());
  }
}
