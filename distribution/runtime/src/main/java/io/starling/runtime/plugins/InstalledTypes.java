package io.starling.runtime.plugins;

import io.starling.api.ComponentType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/**
 * The types on the class path or module path. Making them all would be a fifth of a short run, so
 * Starling's own, whose names all differ, are made when asked for. Others are made at once, as any
 * of them may claim a name that is taken.
 */
final class InstalledTypes {
  private static final String STOCK = "io.starling.";

  private final List<ComponentType> made = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();

  /** Each with its class's name in lower case and without the package. */
  private final Map<ServiceLoader.Provider<ComponentType>, String> waiting = new LinkedHashMap<>();

  InstalledTypes(ComponentType builtIn) {
    made.add(builtIn);
    Iterator<ServiceLoader.Provider<ComponentType>> found =
        ServiceLoader.load(ComponentType.class, InstalledTypes.class.getClassLoader()).stream()
            .iterator();
    while (true) {
      try {
        if (!found.hasNext()) {
          return;
        }
        add(found.next());
      } catch (ServiceConfigurationError | LinkageError e) {
        if (!note(e)) {
          return; // The loader is stuck on it.
        }
      }
    }
  }

  private void add(ServiceLoader.Provider<ComponentType> provider) {
    String name = provider.type().getName();
    if (name.startsWith(STOCK)) {
      waiting.put(provider, name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    } else {
      make(provider);
    }
  }

  /** Some of the types, among them all that have this name. */
  synchronized List<ComponentType> including(String name) {
    if (!hasStock(name)) {
      // The class is nearly always named after the type, as WireKOut is after wire-k-out.
      makeThoseStartingWith(name.replace("-", ""));
    }
    return hasStock(name) ? List.copyOf(made) : all();
  }

  synchronized List<ComponentType> all() {
    makeThoseStartingWith("");
    return List.copyOf(made);
  }

  /** What could not be loaded. */
  synchronized List<String> problems() {
    makeThoseStartingWith("");
    return List.copyOf(problems);
  }

  private boolean hasStock(String name) {
    for (ComponentType type : made) {
      if (type.name().equals(name) && type.getClass().getName().startsWith(STOCK)) {
        return true;
      }
    }
    return false;
  }

  private void makeThoseStartingWith(String prefix) {
    var entries = waiting.entrySet().iterator();
    while (entries.hasNext()) {
      Map.Entry<ServiceLoader.Provider<ComponentType>, String> entry = entries.next();
      if (entry.getValue().startsWith(prefix)) {
        make(entry.getKey());
        entries.remove();
      }
    }
  }

  private void make(ServiceLoader.Provider<ComponentType> provider) {
    try {
      made.add(provider.get());
    } catch (ServiceConfigurationError | LinkageError e) {
      note(e);
    }
  }

  /** False if that problem is known. */
  private boolean note(Error failure) {
    String problem =
        failure.getMessage() + (failure.getCause() == null ? "" : ": " + failure.getCause());
    return !problems.contains(problem) && problems.add(problem);
  }
}
