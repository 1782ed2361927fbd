package io.starling.transports;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Fault;
import io.starling.api.Group;
import io.starling.api.HeldPacket;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.ObjectColumn;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Port;
import io.starling.api.Rng;
import io.starling.api.Run;
import io.starling.api.Transport;
import io.starling.api.measure.Story;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Stops the messages that cross between two sides for a time. They are lost or, with {@code hold},
 * wait at their sender until the cut heals, and are lost only if that crashes first. What left its
 * sender before the cut still arrives, unless {@code in-flight} is set. An exchange can't wait, and
 * is always lost.
 */
sealed class Partition implements Transport.Cutting, Transport.Timed, NodeListener, Fault {
  static final Param<Group> GROUP = Param.reference("group", Group.class, "One side");
  static final Param<Optional<Group>> OTHER =
      Param.reference("other", Group.class, "The other side; left out, all other nodes").optional();
  static final Param<Boolean> ONE_WAY =
      Param.flag("one-way", "Lose only what 'group' sends to the other side");
  static final Param<Long> FROM = Param.ticks("from", "When the sides are cut apart").orElse(0L);
  static final Param<Optional<Long>> UNTIL =
      Param.ticks("until", "When the cut heals; left out, never").optional();
  static final Param<Optional<Long>> EVERY =
      Param.ticks("every", "Cut again this long after each cut began").optional();
  static final Param<Boolean> IN_FLIGHT =
      Param.flag("in-flight", "Also catch the messages that are on their way when a cut begins");
  static final Param<Boolean> HOLD =
      Param.flag("hold", "Keep messages until the cut heals, in place of losing them");

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "partition",
          "Cuts a group off from other nodes for a time",
          Partition.class,
          Partition::make,
          GROUP,
          OTHER,
          ONE_WAY,
          FROM,
          UNTIL,
          EVERY,
          IN_FLIGHT,
          HOLD);
    }
  }

  private final Group side;
  private final IntPredicate isOnOtherSide;
  private final boolean isOneWay;
  private final long from;
  private final long length;
  private final long period;
  private final Network network;
  private final Run run;

  /** What waits at each sender, in order. Null without {@code hold}. */
  private final @Nullable ObjectColumn<List<HeldPacket>> waiting;

  /** Null unless the run is traced, and so has one thread. */
  private @Nullable Story story;

  private long lastToldCut = -1;

  private static Partition make(Context context) {
    if (context.get(IN_FLIGHT)) {
      return new Catching(context);
    }
    return context.get(HOLD) ? new Partition(context) : new Losing(context);
  }

  private Partition(Context context) {
    Group group = context.get(GROUP);
    side = group;
    network = context.network();
    run = context.run();
    isOnOtherSide =
        context
            .get(OTHER)
            .<IntPredicate>map(other -> other::contains)
            .orElse(node -> !group.contains(node));
    isOneWay = context.get(ONE_WAY);
    from = context.get(FROM);
    length = context.get(UNTIL).orElse(Long.MAX_VALUE) - from;
    period = context.get(EVERY).orElse(Long.MAX_VALUE);
    if (length <= 0) {
      throw context.reject(UNTIL, "must be after 'from' (" + from + ")");
    }
    if (context.isSet(EVERY) && period <= length) {
      throw context.reject(EVERY, "needs an 'until', and must be longer than until - from");
    }
    if (context.get(HOLD) && !context.isSet(UNTIL)) {
      throw context.reject(HOLD, "needs an 'until': this cut never heals");
    }
    waiting = context.get(HOLD) ? context.objects("waiting", node -> new ArrayList<>()) : null;
  }

  @Override
  public void send(Packet packet) {
    long ticksLeft = ticksUntilHealed(packet.port().now());
    // In the tick of the healing, a message must not overtake those that are about to go on.
    List<HeldPacket> queue =
        waiting == null || packet.isExchange() ? null : waiting.get(packet.sender());
    if ((ticksLeft == 0 && (queue == null || queue.isEmpty())) || !crosses(packet)) {
      letPass(packet);
    } else if (queue != null && network.isUp(packet.sender())) {
      if (queue.isEmpty()) {
        packet.port().remind(ticksLeft, 0);
      }
      queue.add(packet.hold());
    }
  }

  void letPass(Packet packet) {
    packet.forward(0);
  }

  void release(HeldPacket message, long now) {
    message.forward(0);
  }

  /** The cut has healed. */
  @Override
  public void onTimer(Port port, long value) {
    takeWaiting(port.node()).forEach(message -> release(message, port.now()));
  }

  @Override
  public void onCrash(int node) {
    takeWaiting(node).forEach(HeldPacket::drop);
  }

  @Override
  public void onRemove(int node) {
    onCrash(node);
  }

  private List<HeldPacket> takeWaiting(int node) {
    if (waiting == null) {
      return List.of();
    }
    List<HeldPacket> messages = waiting.get(node);
    waiting.set(node, new ArrayList<>());
    return messages;
  }

  /** 0 if there is no cut at that time. */
  final long ticksUntilHealed(long time) {
    long elapsed = time - from;
    long ticksLeft = elapsed < 0 ? 0 : Math.max(0, length - elapsed % period);
    if (ticksLeft > 0 && story != null && elapsed / period > lastToldCut) {
      tell(story, elapsed / period);
    }
    return ticksLeft;
  }

  @Override
  public long minDelayTicks() {
    return 0;
  }

  @Override
  public long maxDelayTicks() {
    return waiting == null ? 0 : length;
  }

  @Override
  public long calmSince(long time) {
    long sinceCut = (time - from) % period;
    return time < from ? 0 : time - Math.max(0, sinceCut - length);
  }

  @Override
  public void start(Rng random) {
    story = run.story().orElse(null);
  }

  private void tell(Story replay, long cut) {
    lastToldCut = cut;
    long start = from + cut * period;
    replay.fault(
        isOneWay ? "cut-one-way" : "cut",
        start,
        start + length,
        those(side::contains),
        those(isOnOtherSide),
        "");
  }

  private int[] those(IntPredicate isOnSide) {
    return IntStream.range(0, network.size()).map(network::get).filter(isOnSide).toArray();
  }

  final boolean crosses(Packet packet) {
    return crosses(packet.sender(), packet.receiver())
        || (!isOneWay && crosses(packet.receiver(), packet.sender()));
  }

  private boolean crosses(int node, int other) {
    return node != other && side.contains(node) && isOnOtherSide.test(other);
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }

  /** It keeps no message, so that the time alone decides. */
  private static final class Losing extends Partition implements Transport.Predictable {
    Losing(Context context) {
      super(context);
    }
  }

  /**
   * Judges a message again on arrival, which costs each a further event. One that crosses takes
   * along when it left, so that even a cut that was over before it came has caught it.
   */
  private static final class Catching extends Partition implements Transport.Receiving {
    private final boolean holds;

    Catching(Context context) {
      super(context);
      holds = context.get(HOLD);
    }

    @Override
    void letPass(Packet packet) {
      if (packet.isExchange() || !crosses(packet)) {
        packet.forward(0);
      } else {
        release(packet.hold(), packet.port().now());
      }
    }

    @Override
    void release(HeldPacket message, long now) {
      message.attach(now);
      message.forward(0);
    }

    @Override
    public void arrive(Packet packet) {
      long now = packet.port().now();
      if (!(packet.attachment() instanceof Long leftAt)) {
        packet.forward(0);
        return;
      }
      long ticksLeft = ticksUntilHealed(now);
      if (holds || (ticksLeft == 0 && calmSince(now) <= leftAt)) {
        packet.forward(ticksLeft);
      }
    }
  }
}
