package io.starling.engine.event.queue;

import org.jspecify.annotations.Nullable;

/** Some of a bucket's events, in no order. */
final class Chunk {
  static final int EVENTS = 128;

  final long[] words = new long[EVENTS * Event.WORDS];

  /** Made when the first event with an object comes. */
  @Nullable Object @Nullable [] objects;

  boolean hasObjects;

  /** True only once the chunk has left its bucket. */
  int size;

  @Nullable Chunk next;

  void setObject(int slot, Object object) {
    if (objects == null) {
      objects = new Object[EVENTS];
    }
    objects[slot] = object;
    hasObjects = true;
  }
}
