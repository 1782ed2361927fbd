package io.starling.peersim.kernel;

import static java.util.Objects.requireNonNull;

import io.starling.api.Distribution;
import io.starling.runtime.config.Spelling;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peersim.config.Configuration;
import peersim.config.IllegalParameterException;

/** What stock components share in reading their parameters. */
public final class Stock {
  private Stock() {}

  public static int atLeast(int min, String key) {
    return check(min, key, Configuration.getInt(key));
  }

  public static int atLeast(int min, String key, int fallback) {
    return check(min, key, Configuration.getInt(key, fallback));
  }

  private static int check(int min, String key, int value) {
    if (value < min) {
      throw new IllegalParameterException(key, "must be at least " + min + ", but is " + value);
    }
    return value;
  }

  public static double probability(String key) {
    return Session.parameters().probability(key).orElseGet(() -> Configuration.getDouble(key));
  }

  /** One of {@code options}; by default, the first. */
  public static String choice(String key, String... options) {
    String value = Configuration.getString(key, options[0]);
    if (!List.of(options).contains(value)) {
      throw new IllegalParameterException(
          key, "unknown value '" + value + "'" + Spelling.hint(value, List.of(options)));
    }
    return value;
  }

  public static boolean isUndirected(String name) {
    return Configuration.contains(name + ".undir") || Configuration.contains(name + ".undirected");
  }

  /** The id of the protocol that {@code key} names, which must be a {@code role}. */
  public static int pid(String key, Class<?> role) {
    return checked(key, Configuration.getPid(key), role);
  }

  /** As {@link #pid}, for a list of names. */
  public static int[] pids(String key, Class<?> role) {
    return Pattern.compile("\\s+")
        .splitAsStream(Configuration.getString(key))
        .mapToInt(name -> checked(key, Configuration.lookupPid(name), role))
        .toArray();
  }

  private static int checked(String key, int pid, Class<?> role) {
    // A user's node class may give each node other protocols than the prototype has.
    if (Roster.isPlain()
        && peersim.core.Network.prototype != null
        && !role.isInstance(peersim.core.Network.prototype.getProtocol(pid))) {
      throw new IllegalParameterException(
          key, "protocol '" + Configuration.lookupPid(pid) + "' is not a " + role.getSimpleName());
    }
    return pid;
  }

  /** The members of a group, each of which must be a {@code role}. */
  public static <T> List<T> instances(String group, Class<T> role) {
    List<T> instances = new ArrayList<>();
    for (String name : Configuration.getNames(group)) {
      instances.add(instance(name, role));
    }
    return instances;
  }

  public static <T> T instance(String name, Class<T> role) {
    if (!role.isAssignableFrom(Session.classOf(name))) {
      throw new IllegalParameterException(
          name, Configuration.getString(name) + " is not a " + role.getSimpleName());
    }
    return role.cast(Configuration.getInstance(name));
  }

  /** Draws from the native distribution that the inside of a HOCON block describes. */
  public static DoubleSupplier draws(String name, String settings) {
    Distribution distribution = Stage.current().make(name, settings, Distribution.class);
    return () -> distribution.draw(SharedStream.INSTANCE);
  }

  /** Whether an object's public method is the one that the stock class {@code owner} declares. */
  static boolean inherits(
      @Nullable Object object, Class<?> owner, String method, Class<?> parameter) {
    try {
      return owner.isInstance(object)
          && !ClassIndex.isReplaced(owner)
          && requireNonNull(object).getClass().getMethod(method, parameter).getDeclaringClass()
              == owner;
    } catch (NoSuchMethodException | LinkageError e) {
      return false; // Another method may name a class that is missing, which only reflection minds.
    }
  }

  /** Calls a method, letting through what it throws. */
  public static @Nullable Object call(Method method, @Nullable Object target, Object... arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw rethrown(e);
    }
  }

  /** What a reflective call threw, as an unchecked exception. */
  public static RuntimeException rethrown(ReflectiveOperationException e) {
    Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
    if (cause instanceof Error error) {
      throw error;
    }
    return cause instanceof RuntimeException unchecked ? unchecked : new RuntimeException(cause);
  }
}
