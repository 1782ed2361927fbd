package io.starling.engine.event;

import io.starling.api.Envelope;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The message that is being sent or received. Each station reuses one for either. */
final class Letter implements Envelope {
  static final long UNSTAMPED = -1;

  private final String protocol;
  private final Kinds kinds;

  long nodes;
  long tag;
  long value;

  /** Null if the kind's constant is the body. */
  @Nullable Object object;

  /** Known on arrival only for a message that came with a {@link Parcel} or a {@link Postmark}. */
  long sentAt;

  long serial;

  /** In pulses: when it is handled as protocols count time, and its place among those events. */
  long dueTime = UNSTAMPED;

  long dueKey;

  /** The request that this message is, or answers, and the round that its timer was in. */
  @Nullable PendingTimer request;

  int round;
  boolean isReply;

  Letter(String protocol, Kinds kinds) {
    this.protocol = protocol;
    this.kinds = kinds;
  }

  void set(long newNodes, long newTag, long newValue, @Nullable Object newObject) {
    nodes = newNodes;
    tag = newTag;
    value = newValue;
    if (object != newObject) { // Storing a reference costs more than comparing one.
      object = newObject;
    }
  }

  Kinds.Kind counters() {
    return kinds.get(Tag.kind(tag));
  }

  @Override
  public int sender() {
    return Tag.sender(nodes);
  }

  @Override
  public int receiver() {
    return Tag.node(nodes);
  }

  @Override
  public Object body() {
    return object != null ? object : Objects.requireNonNull(counters().constant);
  }

  @Override
  public long longValue() {
    requireValue(Tag.LONG_VALUE, "long");
    return value;
  }

  @Override
  public double doubleValue() {
    requireValue(Tag.DOUBLE_VALUE, "double");
    return Double.longBitsToDouble(value);
  }

  @Override
  public @Nullable Number number() {
    if (Tag.valueType(tag) == Tag.DOUBLE_VALUE) {
      return doubleValue();
    }
    return Tag.valueType(tag) == Tag.LONG_VALUE ? value : null;
  }

  private void requireValue(int valueType, String name) {
    if (Tag.valueType(tag) != valueType) {
      throw new IllegalStateException("the message " + kind() + " was not sent with a " + name);
    }
  }

  @Override
  public String protocol() {
    return protocol;
  }

  @Override
  public String kind() {
    return counters().name;
  }

  @Override
  public int sizeBytes() {
    return Tag.extra(tag);
  }

  @Override
  public long sentAt() {
    return sentAt;
  }

  @Override
  public long serial() {
    return serial;
  }
}
