package io.starling.transports.world;

import io.starling.api.Context;
import io.starling.api.Envelope;
import io.starling.api.HeldPacket;
import io.starling.api.Network;
import io.starling.api.NodeListener;
import io.starling.api.ObjectColumn;
import io.starling.api.Packet;
import io.starling.api.Port;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.transports.Rates;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Access links as SimBlock models them. A node sends one large message at a time, at the lesser of
 * its uplink and the receiver's downlink, and starts the next only when that has arrived. Small
 * messages wait for nothing. A large one takes 2 ms more, and a small one 10 ms.
 */
final class SimBlockAccess implements Transport.Streaming, NodeListener {
  private static final int MOST_SMALL_BYTES = 1460;

  private record Transfer(HeldPacket message, long latencyTicks) {}

  /** A timer's value says which of these is over. */
  private static final long SENDING = 0;

  private static final long FLIGHT = 1;

  private static final class Line {
    final ArrayDeque<Transfer> waiting = new ArrayDeque<>(0);
    @Nullable Transfer current;
  }

  private final Network network;
  private final Rates up;
  private final Rates down;
  private final long smallTicks;
  private final long largeTicks;
  private final ObjectColumn<Line> lines;

  SimBlockAccess(Context context, Rates up, Rates down) {
    this.up = up;
    this.down = down;
    network = context.network();
    smallTicks = Math.round(0.010 * context.run().ticksPerSecond());
    largeTicks = Math.round(0.002 * context.run().ticksPerSecond());
    lines = context.objects("uplink-backlog", node -> new Line());
  }

  @Override
  public void start(Rng random) {
    IntStream.range(0, network.size()).forEach(index -> onJoin(network.get(index), random));
  }

  @Override
  public void onJoin(int node, Rng random) {
    up.draw(node, random);
    down.draw(node, random);
  }

  @Override
  public void send(Packet packet) {
    if (packet.sizeBytes() <= MOST_SMALL_BYTES) {
      packet.forward(smallTicks);
    } else if (network.isUp(packet.sender()) && bytesPerTick(packet) > 0) {
      Port port = packet.port();
      Line line = lines.get(port.node());
      line.waiting.add(new Transfer(packet.hold(), packet.time() - port.now()));
      if (line.current == null) {
        startNext(port, line);
      }
    }
  }

  private void startNext(Port port, Line line) {
    Transfer next = line.waiting.peek();
    line.current = next;
    if (next != null) {
      double ticks = next.message.sizeBytes() / bytesPerTick(next.message);
      port.remind(Math.round(Math.min(ticks, 0x1p61)) + largeTicks, SENDING);
    }
  }

  private double bytesPerTick(Envelope message) {
    double own = up.bytesPerTick(message.sender());
    return network.contains(message.receiver())
        ? Math.min(own, down.bytesPerTick(message.receiver()))
        : own;
  }

  @Override
  public void onTimer(Port port, long value) {
    Line line = lines.get(port.node());
    if (value == SENDING) {
      Transfer sent = line.waiting.remove();
      sent.message.forward(0);
      port.remind(sent.latencyTicks, FLIGHT);
    } else {
      startNext(port, line);
    }
  }

  @Override
  public int withdraw(Port port, int receiver, Predicate<Envelope> matches) {
    Line line = lines.get(port.node());
    int count = 0;
    for (Iterator<Transfer> all = line.waiting.iterator(); all.hasNext(); ) {
      HeldPacket message = all.next().message;
      boolean hasBegun = line.current != null && line.current.message.equals(message);
      if (!hasBegun && message.receiver() == receiver && matches.test(message)) {
        all.remove();
        message.drop();
        count++;
      }
    }
    return count;
  }

  @Override
  public void onCrash(int node) {
    lines.get(node).waiting.forEach(transfer -> transfer.message.drop());
    lines.set(node, new Line());
  }

  @Override
  public void onRemove(int node) {
    onCrash(node);
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }

  @Override
  public long minDelayTicks() {
    return 0;
  }

  @Override
  public long maxDelayTicks() {
    return Long.MAX_VALUE;
  }
}
