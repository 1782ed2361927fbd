package io.starling.report;

import com.fasterxml.jackson.core.JsonGenerator;
import io.starling.api.InputException;
import io.starling.experiments.Attachment;
import io.starling.experiments.CsvFile;
import io.starling.experiments.CsvRows;
import io.starling.experiments.Json;
import io.starling.experiments.RunFolder;
import io.starling.experiments.RunJson;
import io.starling.experiments.Schemas;
import io.starling.experiments.Versions;
import io.starling.experiments.sweep.Export;
import io.starling.experiments.sweep.Manifest;
import io.starling.experiments.sweep.SweepFolder;
import io.starling.experiments.sweep.Totals;
import io.starling.experiments.sweep.View;
import io.starling.runtime.results.Outcome;
import io.starling.runtime.results.Result;
import io.starling.runtime.results.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page {@code report.html}, made from nothing but the files in a folder of results. */
public final class Report {
  private static final class OfRun implements Attachment {
    @Override
    public List<String> fileNames() {
      return List.of(SweepFolder.REPORT);
    }

    @Override
    public void finish(Path folder, Result result) throws IOException {
      of(folder).write(folder);
    }
  }

  private static final int MOST_PROBLEMS = 50;

  private final String title;
  private final String config;
  private final Versions versions;
  private final Map<String, String> facts = new LinkedHashMap<>();
  private final Map<String, List<String>> keys = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<Plot> plots = new ArrayList<>();

  private Report(Path folder, Versions versions) throws IOException {
    this.versions = versions;
    title = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    Path resolved = folder.resolve(RunFolder.RESOLVED);
    config = Files.exists(resolved) ? Files.readString(resolved) : "";
  }

  /** Reads a folder. Throws an {@link InputException} unless it holds a finished run or sweep. */
  public static Report of(Path folder) throws IOException {
    if (Manifest.isIn(folder)) {
      return ofSweep(folder, Export.finished(folder));
    }
    if (!Files.exists(folder.resolve(RunJson.NAME))) {
      throw new InputException(
          folder
              + (Files.exists(folder) ? ": holds no finished run or sweep" : ": no such folder"));
    }
    return ofRun(folder, RunJson.read(folder));
  }

  /** Adds the report to the folder of a run. */
  public static Attachment attachment() {
    return new OfRun();
  }

  /** Returns the file. */
  public Path write(Path folder) throws IOException {
    Path file = folder.resolve(SweepFolder.REPORT);
    new Page(Report.class)
        .style("report.css")
        .html("report-body.html")
        .data("data", this::writeData)
        .d3()
        .script("chart.js")
        .script("report.js")
        .write(file);
    return file;
  }

  static void writeTexts(String name, List<String> texts, JsonGenerator json) throws IOException {
    json.writeFieldName(name);
    json.writeArray(texts.toArray(new String[0]), 0, texts.size());
  }

  private static Report ofRun(Path folder, Json run) throws IOException {
    Report report = new Report(folder, Versions.read(run));
    String outcome = run.get("outcome").text();
    report.facts.put("outcome", outcome);
    report.facts.put("end time", Long.toString(run.get("end_time").whole()));
    report.facts.put("seed", Long.toString(run.get("seed").whole()));
    if (run.get("messages").get("sent").whole() > 0) {
      run.get("messages")
          .fields()
          .forEach((name, count) -> report.facts.put(name, Long.toString(count.whole())));
    }
    if (run.has("reason") && outcome.equals(Outcome.STOPPED.toString())) {
      report.facts.put("reason", run.get("reason").text());
    } else if (run.has("reason")) {
      report.problems.add(run.get("reason").text());
    }
    if (run.has("notes")) {
      report.facts.put("notes", String.join("; ", run.get("notes").texts()));
    }
    for (Schema table : Schemas.read(run)) {
      Path file = folder.resolve(table.name() + ".csv");
      Plot byIndex =
          Plot.index(table).isPresent() ? Plot.ofRun(table, Plot.Kind.INDEX, file) : null;
      report.plots.add(
          byIndex != null && byIndex.hasLine() ? byIndex : Plot.ofRun(table, Plot.Kind.TIME, file));
    }
    return report;
  }

  private static Report ofSweep(Path folder, Manifest sweep) throws IOException {
    Report report = new Report(folder, sweep.versions());
    report.facts.put("points", Integer.toString(sweep.points().size()));
    report.facts.put("repeats", Integer.toString(sweep.repeats()));
    report.facts.put("base seed", Long.toString(sweep.seed()));
    for (int i = 0; i < sweep.keys().size(); i++) {
      int key = i;
      report.keys.put(
          sweep.keys().get(key),
          sweep.points().stream().map(point -> CsvFile.cell(point.get(key))).distinct().toList());
    }
    report.readOutcomes(folder.resolve(Export.RUNS), sweep.keys());
    for (Schema table : sweep.tables()) {
      boolean hasIndex = Plot.index(table).isPresent();
      for (View view : hasIndex ? List.of(View.FINAL) : View.of(sweep)) {
        Plot.Kind kind =
            switch (view) {
              case SUMMARY -> Plot.Kind.TIME;
              case FINAL -> hasIndex ? Plot.Kind.INDEX : Plot.Kind.FINAL;
              case STEADY -> Plot.Kind.STEADY;
            };
        report.plots.add(
            Plot.ofSweep(table, kind, sweep.keys(), folder.resolve(view.fileName(table))));
      }
    }
    report.plots.add(
        Plot.ofSweep(Totals.SCHEMA, Plot.Kind.FINAL, sweep.keys(), folder.resolve(Export.TOTALS)));
    return report;
  }

  private void readOutcomes(Path file, List<String> varied) throws IOException {
    List<String> failures = List.of(Outcome.FAILED.toString(), Outcome.VIOLATED.toString());
    Map<String, Integer> counts = new TreeMap<>();
    try (CsvRows rows = new CsvRows(file)) {
      int column = rows.column("outcome");
      while (rows.next()) {
        String outcome = rows.text(column);
        counts.merge(outcome, 1, Integer::sum);
        if (failures.contains(outcome) && problems.size() < MOST_PROBLEMS) {
          problems.add(
              Stream.concat(varied.stream(), Stream.of("repeat", "seed"))
                  .map(name -> name + "=" + rows.text(rows.column(name)))
                  .collect(
                      Collectors.joining(" ", "", ": " + outcome + ", and left out of the means")));
        }
      }
    }
    counts.forEach((outcome, count) -> facts.put(outcome, count.toString()));
  }

  private void writeData(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("title", title);
    json.writeStringField("config", config);
    versions.write(json);
    writeTexts("problems", problems, json);
    json.writeObjectFieldStart("facts");
    for (Map.Entry<String, String> fact : facts.entrySet()) {
      json.writeStringField(fact.getKey(), fact.getValue());
    }
    json.writeEndObject();
    json.writeArrayFieldStart("keys");
    for (Map.Entry<String, List<String>> key : keys.entrySet()) {
      json.writeStartObject();
      json.writeStringField("name", key.getKey());
      writeTexts("values", key.getValue(), json);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("plots");
    for (Plot plot : plots) {
      plot.write(json);
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
