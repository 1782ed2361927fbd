package io.starling.runtime.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.starling.api.ComponentType;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * What a jar says of itself, read without loading any of it.
 *
 * @param providers the classes that its service file or module descriptor names
 * @param classes the checksum of each class file; empty unless asked for
 */
record PluginJar(Path path, Set<String> providers, Map<String, Long> classes) {
  static final String SERVICE = ComponentType.class.getName();
  static final String SERVICE_FILE = "META-INF/services/" + SERVICE;

  static PluginJar read(Path path, boolean withClasses) throws IOException {
    Set<String> providers = new LinkedHashSet<>();
    Map<String, Long> classes = new LinkedHashMap<>();
    try (JarFile jar = new JarFile(path.toFile())) {
      ZipEntry services = jar.getEntry(SERVICE_FILE);
      if (services != null) {
        providers.addAll(providersIn(bytes(jar, services)));
      }
      ZipEntry moduleInfo = jar.getEntry("module-info.class");
      if (moduleInfo != null) {
        try (InputStream in = jar.getInputStream(moduleInfo)) {
          ModuleDescriptor.read(in).provides().stream()
              .filter(provides -> provides.service().equals(SERVICE))
              .forEach(provides -> providers.addAll(provides.providers()));
        }
      }
      if (withClasses) {
        for (ZipEntry entry : classFiles(jar)) {
          classes.put(entry.getName(), entry.getCrc());
        }
      }
    }
    return new PluginJar(path, providers, classes);
  }

  /** The classes that a service file names. */
  static List<String> providersIn(byte[] serviceFile) {
    List<String> names = new ArrayList<>();
    for (String line : new String(serviceFile, UTF_8).replace('\r', '\n').split("\n", -1)) {
      String name = line.substring(0, (line + '#').indexOf('#')).strip();
      if (!name.isEmpty()) {
        names.add(name);
      }
    }
    return names;
  }

  /** A class that would be a type if the jar named it as a provider. Slow: it reads every class. */
  static Optional<String> unlistedType(Path path) {
    // What the constant pool of a class that calls ComponentType's constructor holds.
    List<String> marks = List.of(SERVICE.replace('.', '/'), "[Lio/starling/api/Param;)V");
    try (ZipFile jar = new ZipFile(path.toFile())) {
      for (ZipEntry entry : classFiles(jar)) {
        String content = new String(bytes(jar, entry), StandardCharsets.ISO_8859_1);
        if (!entry.getName().startsWith("io/starling/")
            && marks.stream().allMatch(content::contains)) {
          return Optional.of(className(entry.getName()));
        }
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.empty(); // Whoever needs its classes is told.
    }
  }

  static String className(String file) {
    return file.substring(0, file.length() - ".class".length()).replace('/', '.');
  }

  private static List<? extends ZipEntry> classFiles(ZipFile jar) {
    return jar.stream()
        .filter(entry -> entry.getName().endsWith(".class") && !entry.getName().contains("-"))
        .toList();
  }

  private static byte[] bytes(ZipFile jar, ZipEntry entry) throws IOException {
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readAllBytes();
    }
  }
}
