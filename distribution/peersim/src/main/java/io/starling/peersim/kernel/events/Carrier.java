package io.starling.peersim.kernel.events;

import io.starling.api.HeldPacket;
import io.starling.api.Nodes;
import io.starling.api.Packet;
import io.starling.api.Port;
import io.starling.api.Rng;
import io.starling.api.Transport;
import io.starling.peersim.kernel.state.Time;
import io.starling.peersim.kernel.stock.SharedStream;
import org.jspecify.annotations.Nullable;

/** A native transport that is asked what it does with the next message. */
public final class Carrier implements Packet {
  public static final long LOST = -1;

  private final Transport transport;
  private long delay;
  private int sender = Nodes.NONE;
  private int receiver = Nodes.NONE;

  public Carrier(Transport transport) {
    this.transport = transport;
  }

  /** The delay between two nodes of the transport's simulation. */
  public long delay(int from, int to) {
    sender = from;
    receiver = to;
    return delay();
  }

  /** The next message's delay, or {@link #LOST}. */
  public long delay() {
    delay = LOST;
    transport.send(this);
    return delay;
  }

  @Override
  public void forward(long delayTicks) {
    delay = delayTicks;
  }

  @Override
  public void forwardInOrder(long delayTicks, int sequence) {
    delay = delayTicks;
  }

  @Override
  public Rng random() {
    return SharedStream.INSTANCE;
  }

  @Override
  public long time() {
    return Time.now();
  }

  @Override
  public long sentAt() {
    return Time.now();
  }

  @Override
  public int sender() {
    return sender;
  }

  @Override
  public int receiver() {
    return receiver;
  }

  @Override
  public String protocol() {
    return "";
  }

  @Override
  public String kind() {
    return "";
  }

  @Override
  public int sizeBytes() {
    return DEFAULT_SIZE_BYTES;
  }

  @Override
  public Object body() {
    return "";
  }

  @Override
  public long longValue() {
    return 0;
  }

  @Override
  public double doubleValue() {
    return 0;
  }

  @Override
  public HeldPacket hold() {
    throw new UnsupportedOperationException("PeerSim's transports only delay and lose");
  }

  @Override
  public boolean forwardAhead(long waitTicks) {
    return false;
  }

  @Override
  public Port port() {
    throw new UnsupportedOperationException("PeerSim's transports only delay and lose");
  }

  @Override
  public @Nullable Object attachment() {
    return null;
  }

  @Override
  public boolean isExchange() {
    return false;
  }

  @Override
  public String droppedBy() {
    return "";
  }
}
