package io.starling.engine.event.timeline;

/** Packs what an event is into one long, and its two nodes into another. */
public final class Tag {
  /** A periodic protocol is due. */
  public static final int TICK = 0;

  /** A message arrives. */
  public static final int MESSAGE = 1;

  /** A message arrives whose tag has a postmark. */
  public static final int POSTMARKED = 2;

  /** A message arrives whose object is a whole letter. */
  public static final int LETTER = 3;

  /** A timer without a handle fires. */
  public static final int REMINDER = 4;

  /** The object is a {@link PendingTimer}. */
  public static final int TIMER = 5;

  /** The object is an {@link io.starling.api.Action}. */
  public static final int ACTION = 6;

  /**
   * A transport's timer fires or, without a type of value, its signal comes. The kind is the
   * stage's index.
   */
  public static final int PORT = 7;

  /** It belongs to the timing model, and no station sees it. */
  public static final int TIMING = 8;

  public static final int NO_VALUE = 0;
  public static final int LONG_VALUE = 1;
  public static final int DOUBLE_VALUE = 2;

  /** The value is a ticket of {@link Requests}. */
  public static final int TICKET = 3;

  /** Of protocols in a run, and of message kinds in a protocol. */
  public static final int MAX_COUNT = 1 << 12;

  /** Set beside an event's nodes if the second of a node's twins caused it. */
  public static final long BY_TWIN = Long.MIN_VALUE;

  private Tag() {}

  public static long of(int type, int station) {
    return type | (long) station << 8;
  }

  /** The extra int is a message's size, or the life in which a timer was started. */
  public static long of(int type, int station, int kind, int valueType, int extra) {
    return of(type, station) | (long) valueType << 4 | (long) kind << 20 | (long) extra << 32;
  }

  public static int type(long tag) {
    return (int) tag & 0xf;
  }

  public static long retyped(long tag, int type) {
    return tag - type(tag) + type;
  }

  public static boolean isMessage(long tag) {
    return type(tag) >= MESSAGE && type(tag) <= LETTER;
  }

  public static int valueType(long tag) {
    return (int) (tag >>> 4) & 0x3;
  }

  public static int station(long tag) {
    return (int) (tag >>> 8) & (MAX_COUNT - 1);
  }

  public static int kind(long tag) {
    return (int) (tag >>> 20) & (MAX_COUNT - 1);
  }

  public static int extra(long tag) {
    return (int) (tag >>> 32);
  }

  public static long nodes(int node, int sender) {
    return (long) sender << 32 | (node & 0xffffffffL);
  }

  public static int node(long nodes) {
    return (int) nodes;
  }

  public static int sender(long nodes) {
    return (int) (nodes >>> 32) & Integer.MAX_VALUE;
  }
}
