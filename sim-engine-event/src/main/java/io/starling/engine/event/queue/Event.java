package io.starling.engine.event.queue;

import org.jspecify.annotations.Nullable;

/**
 * One event, taken out of the queue. The queue itself holds no objects of this class, but five
 * longs and a reference for each event. Events are ordered by time and then key; neither is
 * negative. The other words mean nothing to the queue.
 */
public final class Event {
  public static final int TIME = 0;
  public static final int KEY = 1;
  public static final int NODES = 2;
  public static final int TAG = 3;
  public static final int VALUE = 4;
  static final int WORDS = 5;

  public long time;
  public long key;
  public long nodes;
  public long tag;
  public long value;
  public @Nullable Object object;

  static void write(long[] words, int at, long time, long key, long nodes, long tag, long value) {
    words[at + VALUE] = value;
    words[at + TIME] = time;
    words[at + KEY] = key;
    words[at + NODES] = nodes;
    words[at + TAG] = tag;
  }

  /** Moves the event in a slot here. */
  void take(long[] words, @Nullable Object[] objects, int slot) {
    int at = slot * WORDS;
    value = words[at + VALUE];
    time = words[at + TIME];
    key = words[at + KEY];
    nodes = words[at + NODES];
    tag = words[at + TAG];
    object = objects[slot];
    if (object != null) {
      objects[slot] = null;
    }
  }

  public static boolean precedes(long time, long key, long otherTime, long otherKey) {
    return time < otherTime || (time == otherTime && key < otherKey);
  }
}
