package io.starling.adversaries.nemesis;

import static java.util.Objects.requireNonNull;

import io.starling.api.Context;
import io.starling.api.Envelope;
import io.starling.api.EventListener;
import io.starling.api.Network;
import io.starling.api.Nodes;
import io.starling.api.NumericColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the nemesis learns of a protocol that it knows nothing about: how long messages take, who
 * sends the most, and who has just sent a kind of message that it had not sent for a while. In a
 * consensus protocol the busiest node is the leader, and a new kind of message shows a new role.
 *
 * <p>It follows only a few nodes, so that its cost does not grow with the network. A node's record
 * is written on that node's thread, and read by the control.
 */
final class Watch {
  static final int MOST_FOLLOWED = 16;

  /** Stands for a change in one of the columns that the experiment names. */
  static final String COLUMN = " column";

  /** The mean delay is settled once it rests on so many messages. */
  private static final int ENOUGH_DELAYS = 32;

  /** In message delays. */
  private static final int LATELY = 12;

  private final Network network;
  private final List<NumericColumn> columns;
  private final Optional<NumericColumn> leader;
  private final List<Ear> ears = new ArrayList<>();
  private final List<Followed> followed = new ArrayList<>();
  private @Nullable Followed[] byNode = {};
  private long quietTicks;
  private long heard;
  private long meanDelayTicks = 1;

  Watch(Context context, Tuning tuning) {
    network = context.network();
    columns = tuning.watched;
    leader = tuning.leader;
    context.listen(new Ear());
  }

  void follow(int[] nodes) {
    byNode = new Followed[Arrays.stream(nodes).max().orElse(-1) + 1];
    for (int node : nodes) {
      followed.add(new Followed(node));
      byNode[node] = followed.get(followed.size() - 1);
    }
  }

  /** Forgets the news. From now on, a kind of message is new if its sender sent none so long. */
  void startOver(long ticks) {
    quietTicks = ticks;
    for (Followed node : followed) {
      node.kinds.forEach(kind -> kind.isNews = false);
      if (network.isUp(node.id)) {
        node.readColumns();
      }
    }
  }

  /** Whether any message has arrived. */
  boolean hasHeard() {
    return ears.stream().anyMatch(ear -> ear.count > 0);
  }

  /** The mean delay of the first messages, and at least 1. */
  long delayTicks() {
    if (heard < ENOUGH_DELAYS) {
      heard = ears.stream().mapToLong(ear -> ear.count).sum();
      long total = ears.stream().mapToLong(ear -> ear.totalTicks).sum();
      meanDelayTicks = Math.max(1, total / Math.max(1, heard));
    }
    return meanDelayTicks;
  }

  /** The kinds that followed nodes have sent, in order of their names. */
  List<String> kinds() {
    Set<String> kinds = new TreeSet<>();
    followed.forEach(node -> node.kinds.forEach(kind -> kinds.add(kind.name)));
    return List.copyOf(kinds);
  }

  /** The kinds that the busiest node has sent lately, in order of their names. */
  List<String> kindsOfBusiest() {
    int busiest = busiest();
    List<Sent> kinds = busiest == Nodes.NONE ? List.of() : requireNonNull(byNode[busiest]).kinds;
    long last = kinds.stream().mapToLong(kind -> kind.lastTime).max().orElse(0);
    return kinds.stream()
        .filter(kind -> last - kind.lastTime <= LATELY * delayTicks())
        .map(kind -> kind.name)
        .sorted()
        .toList();
  }

  boolean hasColumns() {
    return !columns.isEmpty();
  }

  /** An up node that says it leads, or else the one that has lately sent the most. */
  int busiest() {
    int busiest = Nodes.NONE;
    double most = -1;
    for (Followed node : followed) {
      if (network.isUp(node.id)) {
        boolean leads = leader.isPresent() && leader.get().getAsDouble(node.id) != 0;
        double score = node.sent + (leads ? Integer.MAX_VALUE : 0);
        busiest = score > most ? node.id : busiest;
        most = Math.max(most, score);
      }
      node.sent /= 4;
    }
    return busiest;
  }

  /** An up node with news of this kind or, if that is empty, of any. Each piece is told once. */
  int takeNews(String kind) {
    for (Followed node : followed) {
      if (node.takeNews(kind) && network.isUp(node.id)) {
        return node.id;
      }
    }
    return Nodes.NONE;
  }

  private static final class Sent {
    final String name;
    long lastTime;
    boolean isNews = true;

    Sent(String name, long time) {
      this.name = name;
      lastTime = time;
    }
  }

  private final class Followed {
    final int id;
    final List<Sent> kinds = new ArrayList<>();
    final double[] values = new double[columns.size()];
    long sent;

    Followed(int id) {
      this.id = id;
    }

    void onSend(String name, long time) {
      sent++;
      for (int index = 0; index < kinds.size(); index++) {
        Sent kind = kinds.get(index);
        if (kind.name.equals(name)) {
          kind.isNews |= time - kind.lastTime > quietTicks;
          kind.lastTime = time;
          return;
        }
      }
      kinds.add(new Sent(name, time));
    }

    boolean takeNews(String wanted) {
      boolean hasNews = false;
      for (int index = 0; index < kinds.size(); index++) {
        Sent kind = kinds.get(index);
        if (kind.isNews && (wanted.isEmpty() || wanted.equals(kind.name))) {
          kind.isNews = false;
          hasNews = true;
        }
      }
      boolean wantsColumns = values.length > 0 && (wanted.isEmpty() || wanted.equals(COLUMN));
      return (wantsColumns && network.isUp(id) && readColumns()) || hasNews;
    }

    /** Whether any has changed. */
    boolean readColumns() {
      boolean hasChanged = false;
      for (int index = 0; index < values.length; index++) {
        double value = columns.get(index).getAsDouble(id);
        hasChanged |= Double.compare(value, values[index]) != 0;
        values[index] = value;
      }
      return hasChanged;
    }
  }

  /** One thread's listener. */
  private final class Ear implements EventListener.Divisible {
    long count;
    long totalTicks;

    Ear() {
      ears.add(this);
    }

    @Override
    public void onSend(Envelope message, long time) {
      int sender = message.sender();
      Followed node = sender < byNode.length ? byNode[sender] : null;
      if (node != null) {
        node.onSend(message.kind(), time);
      }
    }

    @Override
    public void onDeliver(Envelope message, long time) {
      if (heard < ENOUGH_DELAYS) {
        count++;
        totalTicks += time - message.sentAt();
      }
    }

    @Override
    public EventListener another() {
      return new Ear();
    }
  }
}
