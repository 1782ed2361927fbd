import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.InvariantViolation;
import io.starling.api.Network;
import io.starling.machine.StateMachine;
import io.starling.machine.Step;

/** Every id goes round the ring. A node whose id returns before it has seen a larger one leads. */
public final class Election extends StateMachine<Election.State> {
  public static final class Type extends ComponentType {
    public Type() {
      super("my-election", "Elects the largest id", Election.class, Election::new, LINKABLE, IDS);
    }
  }

  enum State { SLEEPING, CANDIDATE, BEATEN, LEADER }

  enum Kind { CLAIM }

  private final Network network;

  Election(Context context) {
    super(context, State.class);
    network = context.network();
    in(State.SLEEPING).onWakeUp(this::stand);
    in(State.CANDIDATE, State.BEATEN).on(Kind.CLAIM, this::compare);
  }

  private void stand(Step<State> step) {
    step.send(step.right(), Kind.CLAIM, step.id());
    step.become(State.CANDIDATE);
  }

  private void compare(Step<State> step) {
    if (step.value() > step.id()) {
      step.send(step.right(), Kind.CLAIM, step.value());
      step.become(State.BEATEN);
    } else if (step.value() < step.id()) {
      step.send(step.right(), Kind.CLAIM, step.value());
    } else if (step.state() == State.CANDIDATE) {
      step.become(State.LEADER);
      check(step.id());
      step.endRun("id " + step.id() + " leads");
    }
  }

  /** Not part of the algorithm: a simulation can see what no node can. */
  private void check(long leader) {
    for (int node = 0; node < network.size(); node++) {
      if (id(node) > leader) {
        throw new InvariantViolation("id " + leader + " leads, but there is an id " + id(node));
      }
    }
  }
}
