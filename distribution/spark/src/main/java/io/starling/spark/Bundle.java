package io.starling.spark;

import com.fasterxml.jackson.core.JsonGenerator;
import io.starling.experiments.Json;
import io.starling.experiments.sweep.Plan;
import io.starling.experiments.sweep.Point;
import io.starling.experiments.sweep.RunId;
import io.starling.experiments.sweep.RunRecorder;
import io.starling.runtime.Simulation;
import io.starling.runtime.plugins.Catalog;
import io.starling.runtime.plugins.Origin;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * All that executors need, in one archive: Starling's jars, the plugins, the input files and the
 * points. Unpacked, it turns the name of a run into that run's stored form. Executors call it
 * across class loaders, and so through an interface of the JDK.
 */
public final class Bundle implements Function<String, byte[]> {
  private static final String INDEX = "sweep.json";
  private static final int FORMAT = 1;

  private final Catalog catalog;
  private final List<Point> points = new ArrayList<>();

  /** Opens an unpacked bundle. */
  public Bundle(Path folder) throws IOException {
    Json index = Json.read(folder.resolve(INDEX), FORMAT);
    catalog =
        Catalog.installed()
            .withPlugins(index.get("plugins").texts().stream().map(folder::resolve).toList());
    for (Json point : index.get("points").items()) {
      Map<Path, String> moved = new HashMap<>();
      point
          .get("inputs")
          .fields()
          .forEach(
              (original, name) ->
                  moved.put(Path.of(original), folder.resolve(name.text()).toString()));
      List<Path> outputs = point.get("outputs").texts().stream().map(Path::of).toList();
      long seed = point.get("seed").whole();
      String hocon = new Point(point.get("hocon").text(), seed, List.of(), outputs, 0).hocon(moved);
      points.add(new Point(hocon, seed, List.of(), outputs, 0));
    }
  }

  @Override
  public byte[] apply(String name) {
    RunId run = run(name);
    try {
      Path file = Files.createTempFile("starling-", ".run");
      try {
        RunRecorder.record(
            points.get(run.point()), run.repeat(), catalog, 1, file, simulation -> {});
        return Files.readAllBytes(file);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String name(RunId run) {
    return run.point() + "-" + run.repeat();
  }

  static RunId run(String name) {
    String[] numbers = name.split("-", 2);
    return new RunId(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }

  static void pack(Plan plan, Path archive) throws IOException {
    Map<Path, String> names = new LinkedHashMap<>();
    for (Path file : Stream.concat(plan.pluginJars().stream(), plan.inputs().stream()).toList()) {
      names.putIfAbsent(file, "files/" + names.size() + "/" + file.getFileName());
    }
    try (Stream<Path> jars = Files.list(Origin.of(Simulation.class).file().resolveSibling(""))) {
      jars.filter(file -> file.toString().endsWith(".jar"))
          .forEach(jar -> names.put(jar, RunTask.LIB + "/" + jar.getFileName()));
    }
    Path index = archive.resolveSibling(INDEX);
    Json.write(index, FORMAT, json -> writeIndex(plan, names, json));
    names.put(index, INDEX);
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<Path, String> file : names.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getValue()));
        Files.copy(file.getKey(), zip);
      }
    }
  }

  private static void writeIndex(Plan plan, Map<Path, String> names, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart("plugins");
    for (Path jar : plan.pluginJars()) {
      json.writeString(names.get(jar));
    }
    json.writeEndArray();
    json.writeArrayFieldStart("points");
    for (Point point : plan.points()) {
      json.writeStartObject();
      json.writeStringField("hocon", point.hocon());
      json.writeNumberField("seed", point.baseSeed());
      json.writeObjectFieldStart("inputs");
      for (Path input : point.inputs()) {
        json.writeStringField(input.toString(), names.get(input));
      }
      json.writeEndObject();
      json.writeArrayFieldStart("outputs");
      for (Path output : point.outputs()) {
        json.writeString(output.toString());
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
