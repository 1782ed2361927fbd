package io.starling.transports.shared;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Distribution;
import io.starling.api.Envelope;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.ObjectColumn;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Port;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.transports.LastArrivals;
import io.starling.transports.Rates;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Access links as TCP connections use them: a node's busy connections share each of its rates
 * equally, each connection stays in order, receiving overlaps sending, and a new or idle connection
 * starts slowly. A node that crashes loses what it had not sent or received.
 *
 * <p>Each end shares its own link and knows nothing of the other's, which keeps the model
 * node-local. So a slow receiver doesn't make its sender give the spare rate to others.
 *
 * <p>The rates are the columns {@code uplink} and {@code downlink}, which initialisers may set.
 */
public sealed class SharedBandwidth
    implements Transport.Streaming, Transport.Ordering, NodeListener {
  static final Param<Optional<Distribution>> UPLINK =
      Param.rate(
              "uplink", "Each node's rate for sending, such as 50Mbps. One left out has no limit")
          .optional();
  static final Param<Optional<Distribution>> DOWNLINK =
      Param.rate("downlink", "As uplink, for receiving").optional();
  public static final Param<Boolean> SLOW_START =
      Param.flag(
              "slow-start", "A connection's window starts small, and doubles with each round trip")
          .orElse(true);
  public static final Param<Integer> INITIAL_WINDOW =
      Param.integer("initial-window", "Segments of 1,460 bytes in a connection's first round")
          .atLeast(1)
          .orElse(10);
  public static final Param<Optional<Long>> RESTART_AFTER =
      Param.ticks(
              "restart-after",
              "Idleness after which a connection starts slowly again; left out, 1s or three round trips, if longer")
          .optional();

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "shared-bandwidth",
          "Shares each node's rates fairly among its connections, with TCP's slow start",
          SharedBandwidth.class,
          context -> of(context, Rates.of(context, UPLINK), Rates.of(context, DOWNLINK)),
          UPLINK,
          DOWNLINK,
          SLOW_START,
          INITIAL_WINDOW,
          RESTART_AFTER);
    }
  }

  private final Network network;
  private final boolean hasDownlinks;
  private final SlowStart.@Nullable Rules slowStart;
  private final Rates upRates;
  private final ObjectColumn<Uplink> uplinks;

  /** It reads the parameters of slow start. */
  public static SharedBandwidth of(Context context, Rates up, Rates down) {
    if (!up.areLimited() && !down.areLimited()) {
      throw context.reject(UPLINK, "is missing. Give it, 'downlink' or both");
    }
    return down.areLimited()
        ? new WithDownlinks(context, up, down)
        : new SharedBandwidth(context, up, false);
  }

  private SharedBandwidth(Context context, Rates upRates, boolean hasDownlinks) {
    network = context.network();
    this.hasDownlinks = hasDownlinks;
    slowStart = context.get(SLOW_START) ? slowStartRules(context) : null;
    this.upRates = upRates;
    uplinks = context.objects("uplink-backlog", node -> newUplink(new LastArrivals()));
  }

  /** The default idleness is RFC 6298's first retransmission timeout. */
  private static SlowStart.Rules slowStartRules(Context context) {
    Optional<Long> idle = context.get(RESTART_AFTER);
    return new SlowStart.Rules(
        (long) context.get(INITIAL_WINDOW) * SharedLine.SEGMENT_BYTES,
        idle.orElse(Math.round(context.run().ticksPerSecond())),
        idle.isPresent() ? 0 : 3);
  }

  private Uplink newUplink(LastArrivals arrivals) {
    return new Uplink(arrivals, hasDownlinks, slowStart == null ? null : new SlowStart(slowStart));
  }

  @Override
  public final void start(Rng random) {
    for (int index = 0; index < network.size(); index++) {
      onJoin(network.get(index), random);
    }
  }

  @Override
  public void onJoin(int node, Rng random) {
    upRates.draw(node, random);
  }

  @Override
  public void onCrash(int node) {
    Uplink lost = uplinks.get(node);
    lost.dropAll();
    uplinks.set(node, newUplink(lost.arrivals));
  }

  @Override
  public final void onRemove(int node) {
    onCrash(node);
  }

  @Override
  public final void send(Packet packet) {
    if (network.isUp(packet.sender()) && upRates.bytesPerTick(packet.sender()) > 0) {
      Port port = packet.port();
      Uplink uplink = uplink(port);
      uplink.accept(port, packet);
      uplink.plan(port);
    }
  }

  @Override
  public final void order(Packet packet) {
    uplinks.get(packet.sender()).arrivals.forwardInOrder(packet);
  }

  @Override
  public void onTimer(Port port, long value) {
    Uplink uplink = uplink(port);
    if (value != Uplink.TIMER) {
      uplink.resume(port, (int) value);
    }
    uplink.plan(port);
  }

  @Override
  public final int withdraw(Port port, int receiver, Predicate<Envelope> matches) {
    return uplinks.get(port.node()).withdraw(receiver, matches);
  }

  private Uplink uplink(Port port) {
    Uplink uplink = uplinks.get(port.node());
    uplink.catchUp(port, upRates.bytesPerTick(port.node()));
    return uplink;
  }

  @Override
  public final long minDelayTicks() {
    return 0;
  }

  @Override
  public final long maxDelayTicks() {
    return Long.MAX_VALUE;
  }

  @Override
  public final boolean isNodeLocal() {
    return true;
  }

  /** Downlinks cost each message further events. */
  private static final class WithDownlinks extends SharedBandwidth implements Transport.Receiving {
    private final Rates rates;
    private final ObjectColumn<Downlink> downlinks;

    WithDownlinks(Context context, Rates up, Rates down) {
      super(context, up, true);
      rates = down;
      downlinks = context.objects("downlink-backlog", node -> new Downlink());
    }

    @Override
    public void onJoin(int node, Rng random) {
      super.onJoin(node, random);
      rates.draw(node, random);
    }

    @Override
    public void onCrash(int node) {
      super.onCrash(node);
      downlinks.get(node).dropAll();
      downlinks.set(node, new Downlink());
    }

    @Override
    public void onSignal(Port port, int sender, long bytes) {
      if (rates.bytesPerTick(port.node()) > 0) {
        Downlink downlink = downlink(port);
        downlink.expect(port, sender, (int) bytes);
        downlink.plan(port);
      }
    }

    @Override
    public void arrive(Packet packet) {
      if (rates.bytesPerTick(packet.receiver()) > 0) {
        Port port = packet.port();
        Downlink downlink = downlink(port);
        downlink.accept(port, packet);
        downlink.plan(port);
      }
    }

    @Override
    public void onTimer(Port port, long value) {
      if (value == Downlink.TIMER) {
        downlink(port).plan(port);
      } else {
        super.onTimer(port, value);
      }
    }

    private Downlink downlink(Port port) {
      Downlink downlink = downlinks.get(port.node());
      downlink.catchUp(port, rates.bytesPerTick(port.node()));
      return downlink;
    }
  }
}
