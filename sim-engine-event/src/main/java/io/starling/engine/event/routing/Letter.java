package io.starling.engine.event.routing;

import io.starling.api.Envelope;
import io.starling.api.Transport;
import io.starling.engine.event.timeline.Pacing;
import io.starling.engine.event.timeline.Requests;
import io.starling.engine.event.timeline.Tag;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A message. A route reuses one to send and one to receive. In the queue, most messages are only an
 * event's words; one that needs more, such as an attachment, is copied to a letter that goes along
 * as the event's object.
 */
public final class Letter implements Envelope {
  static final int UNORDERED = -1;

  /** What stages have attached, the latest first. */
  record Attachment(Transport owner, Object value, @Nullable Attachment next) {}

  /** Those of the route that has the letter in hand. */
  Kinds kinds;

  long nodes;
  long tag;
  long value;

  /** Null if the kind's constant is the body. */
  @Nullable Object object;

  /** Known on arrival only for a message that came in a letter or with a {@link Postmark}. */
  long sentAt;

  long serial;

  /** Its number on a FIFO link, and how many receiving stages it has passed. */
  int sequence = UNORDERED;

  int arrivals;

  /** What a timing model said when it was sent. */
  long dueTime = Pacing.UNSTAMPED;

  int dueSequence;
  @Nullable Attachment attachment;

  String droppedBy = "";

  Letter(Kinds kinds) {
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

  Letter copy(Letter other) {
    set(other.nodes, other.tag, other.value, other.object);
    sentAt = other.sentAt;
    serial = other.serial;
    sequence = other.sequence;
    arrivals = other.arrivals;
    dueTime = other.dueTime;
    dueSequence = other.dueSequence;
    attachment = other.attachment;
    return this;
  }

  /** Whether an event's words and a {@link Postmark} could say all of it. */
  boolean isBare() {
    return attachment == null;
  }

  /** Makes it bare, and lets go of its body. */
  void clear() {
    object = null;
    attachment = null;
  }

  Kinds.Kind counters() {
    return kinds.get(Tag.kind(tag));
  }

  /** The index of the protocol that it is for. */
  public int target() {
    return counters().target;
  }

  /** The body, unless that is an enum constant. */
  public @Nullable Object carried() {
    return object;
  }

  /** Whether it is a request or a reply. */
  public boolean hasTicket() {
    return Tag.valueType(tag) == Tag.TICKET;
  }

  public long ticket() {
    return value;
  }

  public boolean isReply() {
    return Requests.isReply(tag, value);
  }

  public boolean isLateReply(Requests requests) {
    return requests.isLateReply(tag, value);
  }

  /** When a timing model wants it handled, or {@link Pacing#UNSTAMPED}. */
  public long dueTime() {
    return dueTime;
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
    return kinds.protocol;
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
  public String droppedBy() {
    return droppedBy;
  }

  @Override
  public long serial() {
    return serial;
  }
}
