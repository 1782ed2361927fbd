package io.starling.runtime.plugins;

import io.starling.api.ComponentType;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * The types on the class path or module path. Loading them all would be a quarter of a short run,
 * so Starling's own are made when asked for: each class is named after its type, as WireKOut is
 * after wire-k-out. Others are made at once, as any of them may claim a name that is taken.
 */
final class InstalledTypes {
  private static final String STOCK = "io.starling.";

  private final List<ComponentType> made = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();

  private final ClassLoader loader = InstalledTypes.class.getClassLoader();

  /** The classes still to be made, each with its name in lower case and without the package. */
  private final Map<String, String> waiting = new LinkedHashMap<>();

  InstalledTypes() {
    waiting.put(Periodic.Type.class.getName(), "periodic");
    if (InstalledTypes.class.getModule().isNamed()) {
      askServiceLoader();
      return;
    }
    try {
      readServiceFiles();
    } catch (IOException e) {
      problems.add(e.toString());
    }
  }

  /** Only it may make a class that its module does not export. */
  private void askServiceLoader() {
    Iterator<ComponentType> found = ServiceLoader.load(ComponentType.class, loader).iterator();
    while (true) {
      try {
        if (!found.hasNext()) {
          return;
        }
        made.add(found.next());
      } catch (ServiceConfigurationError | LinkageError e) {
        String problem = e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause());
        if (problems.contains(problem)) {
          return; // The loader is stuck on it.
        }
        problems.add(problem);
      }
    }
  }

  private void readServiceFiles() throws IOException {
    Set<String> names = new LinkedHashSet<>();
    for (URL file : Collections.list(loader.getResources(PluginJar.SERVICE_FILE))) {
      try (InputStream in = file.openStream()) {
        names.addAll(PluginJar.providersIn(in.readAllBytes()));
      }
    }
    for (String name : names) {
      if (name.startsWith(STOCK)) {
        waiting.put(name, name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
      } else {
        make(name);
      }
    }
  }

  /** The types made so far, and the stock types whose classes are named like this. */
  synchronized List<ComponentType> likely(String name) {
    makeThoseStartingWith(name.replace("-", ""));
    return List.copyOf(made);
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

  private void makeThoseStartingWith(String prefix) {
    var entries = waiting.entrySet().iterator();
    while (entries.hasNext()) {
      Map.Entry<String, String> entry = entries.next();
      if (entry.getValue().startsWith(prefix)) {
        make(entry.getKey());
        entries.remove();
      }
    }
  }

  private void make(String name) {
    try {
      Class<?> provider = Class.forName(name, true, loader);
      made.add(provider.asSubclass(ComponentType.class).getConstructor().newInstance());
    } catch (ReflectiveOperationException | ClassCastException | LinkageError e) {
      problems.add(name + " failed to load: " + (e.getCause() == null ? e : e.getCause()));
    }
  }
}
