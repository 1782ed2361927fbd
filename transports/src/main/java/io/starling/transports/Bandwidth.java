package io.starling.transports;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Distribution;
import io.starling.api.Envelope;
import io.starling.api.LongRows;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.Packet;
import io.starling.api.Param;
import io.starling.api.Port;
import io.starling.api.Rng;
import io.starling.api.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Store and forward through two queues: a message first waits for its sender's uplink and then,
 * after any other delay, for its receiver's downlink. A node that crashes loses what its queues
 * hold.
 *
 * <p>The rates are the columns {@code uplink} and {@code downlink}, which initialisers may set.
 */
sealed class Bandwidth implements Transport.Queueing, NodeListener {
  static final Param<Optional<Distribution>> UPLINK =
      Param.rate(
              "uplink",
              "Each node's rate, such as 50Mbps. A plain number is bytes a second, or a tick without simulation.tick")
          .optional();
  static final Param<Optional<Distribution>> DOWNLINK =
      Param.rate("downlink", "As uplink, for receiving. One left out has no limit").optional();
  static final Param<Optional<Long>> BUFFER =
      Param.longBytes("buffer", "A message that finds more bytes than this ahead of it is lost")
          .optional();

  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super(
          "bandwidth",
          "Queues messages at each node's uplink and downlink",
          Bandwidth.class,
          context -> context.isSet(DOWNLINK) ? new WithDownlink(context) : new Bandwidth(context),
          UPLINK,
          DOWNLINK,
          BUFFER);
    }
  }

  private final Network network;
  private final List<AccessLine> lines = new ArrayList<>();
  private final @Nullable AccessLine uplink;
  final @Nullable AccessLine downlink;

  private Bandwidth(Context context) {
    network = context.network();
    int count = (context.isSet(UPLINK) ? 1 : 0) + (context.isSet(DOWNLINK) ? 1 : 0);
    LongRows rows = context.longRows("lines", count * AccessLine.WORDS);
    uplink = addLine(context, UPLINK, rows);
    downlink = addLine(context, DOWNLINK, rows);
    if (lines.isEmpty()) {
      throw context.reject(UPLINK, "is missing. Give it, 'downlink' or both");
    }
  }

  private @Nullable AccessLine addLine(
      Context context, Param<Optional<Distribution>> param, LongRows rows) {
    Rates rates = Rates.of(context, param);
    if (!rates.areLimited()) {
      return null;
    }
    double bufferBytes = context.get(BUFFER).map(Long::doubleValue).orElse(Double.MAX_VALUE);
    AccessLine line = new AccessLine(context, param.name(), rates, rows, lines.size(), bufferBytes);
    lines.add(line);
    return line;
  }

  @Override
  public void start(Rng random) {
    for (int index = 0; index < network.size(); index++) {
      onJoin(network.get(index), random);
    }
  }

  @Override
  public void onJoin(int node, Rng random) {
    for (AccessLine line : lines) {
      line.rates.draw(node, random);
    }
  }

  @Override
  public void onCrash(int node) {
    for (AccessLine line : lines) {
      line.dropAll(node);
    }
  }

  @Override
  public void onRemove(int node) {
    onCrash(node);
  }

  @Override
  public void send(Packet packet) {
    if (uplink == null) {
      packet.forward(0);
    } else if (network.isUp(packet.sender())) {
      uplink.accept(packet);
    }
  }

  @Override
  public void onTimer(Port port, long value) {
    lines.get((int) value).onTimer(port);
  }

  @Override
  public int withdraw(Port port, int receiver, Predicate<Envelope> matches) {
    return uplink == null
        ? 0
        : uplink.withdraw(port, held -> held.receiver() == receiver && matches.test(held));
  }

  @Override
  public long minDelayTicks() {
    return 0;
  }

  @Override
  public long maxDelayTicks() {
    return Long.MAX_VALUE;
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }

  /** A downlink serves in order of arrival, which costs each message further events. */
  private static final class WithDownlink extends Bandwidth implements Transport.Receiving {
    WithDownlink(Context context) {
      super(context);
    }

    @Override
    public void arrive(Packet packet) {
      Objects.requireNonNull(downlink).accept(packet);
    }
  }
}
