package io.starling.engine.event.queue;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Events on their way to a queue, as from one thread's nodes to another's. */
public final class Mailbox {
  private long[] words = new long[0];
  private @Nullable Object[] objects = new Object[0];
  private int size;

  public void add(long time, long key, long nodes, long tag, long value, @Nullable Object object) {
    if (size == objects.length) {
      objects = Arrays.copyOf(objects, 2 * size + 16);
      words = Arrays.copyOf(words, Math.multiplyExact(objects.length, Event.WORDS));
    }
    Event.write(words, size * Event.WORDS, time, key, nodes, tag, value);
    if (object != null) {
      objects[size] = object;
    }
    size++;
  }

  public void emptyInto(EventQueue queue) {
    Event e = new Event();
    for (int slot = 0, count = size; slot < count; slot++) {
      e.take(words, objects, slot);
      queue.add(e.time, e.key, e.nodes, e.tag, e.value, e.object);
    }
    size = 0;
  }
}
