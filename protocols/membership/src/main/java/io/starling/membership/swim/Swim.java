package io.starling.membership.swim;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.EventProtocol;
import io.starling.api.IntColumn;
import io.starling.api.Linkable;
import io.starling.api.Message;
import io.starling.api.Nodes;
import io.starling.api.ObjectColumn;
import io.starling.api.Param;
import io.starling.api.Turn;
import io.starling.membership.Contacts;
import io.starling.membership.swim.Update.Status;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;

/**
 * SWIM (Das, Gupta and Motivala, "SWIM: scalable weakly-consistent infection-style process group
 * membership protocol", 2002). At each tick a node pings the next member in its round, and if that
 * is silent has a few others try. A member that nobody reached is suspected, and declared failed
 * unless it refutes that in time. News rides on the pings and acks. As an overlay, it links each
 * node to the members that it has not declared failed.
 *
 * <p>The paper leaves these open. The indirect probe takes two timeouts. Every node that hears of a
 * suspicion times it. A failed member returns with a higher incarnation, and is told of its
 * standing by whoever talks to it. A node that joins or restarts fetches a contact's list. {@code
 * reconnect} pings a failed member now and then, which mends a partition.
 */
final class Swim implements EventProtocol.Periodic, EventProtocol.Booting, Linkable {
  static final Param<Long> TIMEOUT = Param.ticks("timeout", "Wait for a direct ack").atLeast(1);
  static final Param<Long> SUSPICION =
      Param.ticks("suspicion", "Time that a suspect has to refute; 0 declares it failed at once");
  static final Param<Integer> HELPERS =
      Param.integer("helpers", "Members asked to ping a silent one").atLeast(0).orElse(3);
  static final Param<Integer> PIGGYBACK =
      Param.integer("piggyback", "Most updates that ride on a message").atLeast(0).orElse(6);
  static final Param<Double> RETRANSMIT =
      Param.real("retransmit", "A node sends an update this many times ln(members + 1)")
          .above(0)
          .orElse(3.0);

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "swim",
          "Failure detection by direct and indirect pings, with news spread on them",
          Swim.class,
          Swim::new,
          TIMEOUT,
          SUSPICION,
          HELPERS,
          PIGGYBACK,
          RETRANSMIT,
          Param.CONTACTS,
          Contacts.RECONNECT);
    }
  }

  /** Hears what a node concludes by its own timeouts. */
  interface Witness {
    void onVerdict(int member, Status status, long time);
  }

  /**
   * One probe. Its messages carry it as they would a sequence number; only its origin changes it.
   */
  private static final class Probe {
    final int origin;
    final int target;
    boolean isIndirect;
    boolean isAnswered;

    Probe(int origin, int target) {
      this.origin = origin;
      this.target = target;
    }
  }

  private interface Carrier extends Message.Sized {
    List<Update> updates();

    @Override
    default int sizeBytes() {
      return Contacts.sizeWithEntries(updates().size());
    }
  }

  private record Ping(Probe probe, List<Update> updates) implements Carrier {}

  private record PingRequest(Probe probe, List<Update> updates) implements Carrier {}

  private record Ack(Probe probe, List<Update> updates) implements Carrier {}

  private record Join(List<Update> updates) implements Carrier {}

  private record Members(List<Update> updates) implements Carrier {}

  private final long timeoutTicks;
  private final long suspicionTicks;
  private final int helpers;
  private final int piggyback;
  private final double retransmit;
  private final Contacts contacts;
  private final ObjectColumn<Roster> rosters;
  private final ObjectColumn<News> news;
  private final IntColumn joining;
  private final List<Witness> witnesses = new ArrayList<>();

  private Swim(Context context) {
    timeoutTicks = context.get(TIMEOUT);
    suspicionTicks = context.get(SUSPICION);
    helpers = context.get(HELPERS);
    piggyback = context.get(PIGGYBACK);
    retransmit = context.get(RETRANSMIT);
    contacts = new Contacts(context);
    int founders = context.network().initialSize();
    rosters = context.objects("roster", node -> new Roster(node, founders));
    news = context.objects("news", node -> new News());
    joining = context.ints("joining", 0);
  }

  void addWitness(Witness witness) {
    witnesses.add(witness);
  }

  @Override
  public boolean isNodeLocal() {
    return witnesses.isEmpty();
  }

  @Override
  public void onBoot(Turn turn) {
    int node = turn.node();
    Roster roster = rosters.get(node);
    if (turn.time() > 0 || !roster.isFounder()) {
      // A crash has cancelled their timers.
      for (Update update : roster.allHeard()) {
        timeIfSuspect(turn, update);
      }
      news.get(node).add(roster.belief(node));
      joining.set(node, 1);
      join(turn);
    }
  }

  private void join(Turn turn) {
    int contact = contacts.draw(turn);
    if (contact != Nodes.NONE) {
      turn.send(contact, new Join(updatesFor(turn, contact)));
    }
  }

  @Override
  public void onTick(Turn turn) {
    int node = turn.node();
    Roster roster = rosters.get(node);
    if (joining.get(node) != 0) {
      join(turn);
    }
    int target = roster.nextTarget(turn.random());
    if (target != Nodes.NONE) {
      Probe probe = new Probe(node, target);
      ping(turn, probe);
      turn.remind(timeoutTicks, probe, 0);
    }
    int failed = contacts.reconnectsNow(turn) ? roster.randomFailed(turn.random()) : Nodes.NONE;
    if (failed != Nodes.NONE) {
      ping(turn, new Probe(node, failed));
    }
  }

  private void ping(Turn turn, Probe probe) {
    turn.send(probe.target, new Ping(probe, updatesFor(turn, probe.target)));
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    int node = turn.node();
    int sender = message.sender();
    Carrier body = (Carrier) message.body();
    for (Update update : body.updates()) {
      learn(turn, update, !(body instanceof Members));
    }
    if (body instanceof Ping ping) {
      turn.send(sender, new Ack(ping.probe, updatesFor(turn, sender)));
    } else if (body instanceof PingRequest request) {
      ping(turn, request.probe);
    } else if (body instanceof Ack ack && ack.probe.origin == node) {
      ack.probe.isAnswered = true;
    } else if (body instanceof Ack ack) {
      turn.send(ack.probe.origin, new Ack(ack.probe, updatesFor(turn, ack.probe.origin)));
    } else if (body instanceof Members) {
      joining.set(node, 0);
    } else if (joining.get(node) == 0) {
      turn.send(sender, new Members(rosters.get(node).allHeard()));
    }
  }

  @Override
  public void onTimer(Turn turn, Message timer) {
    Roster roster = rosters.get(turn.node());
    if (timer.body() instanceof Update suspicion) {
      conclude(turn, suspicion.as(Status.FAILED));
    } else if (timer.body() instanceof Probe probe && !probe.isAnswered) {
      if (probe.isIndirect || helpers == 0) {
        conclude(
            turn,
            roster.belief(probe.target).as(suspicionTicks > 0 ? Status.SUSPECT : Status.FAILED));
      } else {
        askHelpers(turn, roster, probe);
      }
    }
  }

  private void askHelpers(Turn turn, Roster roster, Probe probe) {
    probe.isIndirect = true;
    IntOpenHashSet drawn = new IntOpenHashSet();
    for (int left = helpers; left > 0 && drawn.size() < roster.size(); ) {
      int helper = roster.get(turn.random().nextInt(roster.size()));
      if (drawn.add(helper) && helper != probe.target) {
        turn.send(helper, new PingRequest(probe, updatesFor(turn, helper)));
        left--;
      }
    }
    turn.remind(2 * timeoutTicks, probe, 0);
  }

  private void conclude(Turn turn, Update verdict) {
    if (learn(turn, verdict, true)) {
      for (Witness witness : witnesses) {
        witness.onVerdict(verdict.member(), verdict.status(), turn.time());
      }
    }
  }

  /** False if it is old news. */
  private boolean learn(Turn turn, Update update, boolean passOn) {
    int node = turn.node();
    Roster roster = rosters.get(node);
    if (!update.overrides(roster.belief(update.member()))) {
      return false;
    }
    boolean isAboutSelf = update.member() == node;
    Update belief = isAboutSelf ? new Update(node, update.incarnation() + 1, Status.ALIVE) : update;
    roster.believe(belief);
    timeIfSuspect(turn, belief);
    if (passOn || isAboutSelf) {
      news.get(node).add(belief);
    }
    return true;
  }

  private void timeIfSuspect(Turn turn, Update update) {
    if (update.status() == Status.SUSPECT) {
      turn.remind(suspicionTicks, update, 0);
    }
  }

  /** The sender's own incarnation, anything bad that it holds of the receiver, and the news. */
  private List<Update> updatesFor(Turn turn, int receiver) {
    Roster roster = rosters.get(turn.node());
    List<Update> updates = new ArrayList<>(2);
    updates.add(roster.belief(turn.node()));
    if (roster.belief(receiver).status() != Status.ALIVE) {
      updates.add(roster.belief(receiver));
    }
    News pending = news.get(turn.node());
    if (!pending.isEmpty()) {
      pending.take(
          piggyback, (int) Math.ceil(retransmit * StrictMath.log(roster.size() + 2.0)), updates);
    }
    return updates;
  }

  @Override
  public int degree(int node) {
    return rosters.get(node).size();
  }

  @Override
  public int neighbor(int node, int index) {
    return rosters.get(node).get(index);
  }
}
