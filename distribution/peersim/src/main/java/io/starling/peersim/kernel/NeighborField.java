package io.starling.peersim.kernel;

import io.starling.api.Rng;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import peersim.core.Linkable;
import peersim.core.Node;

/**
 * The field in which an overlay's objects seem to keep their neighbours. Reading it runs none of
 * their code, as asking for a neighbour would, so it is safe for a guess.
 */
record NeighborField(Field field) {
  /** A {@code Linkable}'s first array or list of nodes; null if it has none. */
  static @Nullable NeighborField of(Class<?> type) {
    try {
      for (Class<?> c = type;
          c != null && Linkable.class.isAssignableFrom(c);
          c = c.getSuperclass()) {
        for (Field field : c.getDeclaredFields()) {
          boolean holdsNodes =
              field.getType() == Node[].class
                  || field.getGenericType().getTypeName().endsWith("List<peersim.core.Node>");
          if (holdsNodes && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
            return new NeighborField(field);
          }
        }
      }
      return null;
    } catch (LinkageError | TypeNotPresentException e) {
      return null; // A field may name a class that is missing, which only reflection minds.
    }
  }

  /** What an overlay object has in the field. */
  @Nullable Object read(@Nullable Object overlay) {
    try {
      return field.getDeclaringClass().isInstance(overlay) ? field.get(overlay) : null;
    } catch (IllegalAccessException e) {
      throw new AssertionError(e);
    }
  }

  /** The neighbour that one draw picks from what was read, if any. */
  static @Nullable Object pick(@Nullable Object held, Rng random) {
    if (held instanceof Node[] nodes) {
      int count = nodes.length;
      while (count > 0 && nodes[count - 1] == null) {
        count--;
      }
      return count == 0 ? null : nodes[random.nextInt(count)];
    }
    return held instanceof ArrayList<?> list
            && list.getClass() == ArrayList.class
            && !list.isEmpty()
        ? list.get(random.nextInt(list.size()))
        : null;
  }
}
