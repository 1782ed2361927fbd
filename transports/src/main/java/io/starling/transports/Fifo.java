package io.starling.transports;

import com.google.auto.service.AutoService;
import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.ObjectColumn;
import io.starling.api.Packet;
import io.starling.api.Transport;

/**
 * Holds a message back until all that its sender sent earlier to the same receiver have arrived.
 * Protocols that share the transport share the wait, but within one tick only each protocol's own
 * messages are ordered.
 */
final class Fifo implements Instant, Transport.Ordering, Transport.Lossless, Transport.Predictable {
  @AutoService(ComponentType.class)
  public static final class Type extends ComponentType {
    public Type() {
      super("fifo", "Keeps the messages of each one-way link in order", Fifo.class, Fifo::new);
    }
  }

  private final ObjectColumn<LastArrivals> senders;

  private Fifo(Context context) {
    senders = context.objects("arrivals", node -> new LastArrivals());
  }

  @Override
  public void send(Packet packet) {
    packet.forward(0);
  }

  @Override
  public void order(Packet packet) {
    senders.get(packet.sender()).forwardInOrder(packet);
  }

  @Override
  public boolean hasMemory() {
    return true;
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
