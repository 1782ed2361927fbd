package io.starling.report.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.starling.experiments.Attachment;
import io.starling.report.Page;
import io.starling.runtime.Simulation;
import io.starling.runtime.results.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds {@code trace.jsonl} to a run's folder, and {@code replay.html}, which holds and plays it.
 */
public final class Replay implements Attachment {
  public static final String TRACE = "trace.jsonl";
  public static final String PAGE = "replay.html";

  private static final long LARGEST_EXACT_IN_JAVASCRIPT = 1L << 53;
  private static final List<String> SCRIPTS =
      List.of("model", "player", "canvas", "layout", "graph", "lanes", "panels", "controls");

  private final Simulation simulation;
  private final String title;
  private final TraceScope scope;
  private final Consumer<String> remarks;
  private @Nullable Recorder recorder;

  /** Where the trace falls short of its scope, {@code remarks} is told why. */
  public Replay(Simulation simulation, String title, TraceScope scope, Consumer<String> remarks) {
    this.simulation = simulation;
    this.title = title;
    this.scope = scope;
    this.remarks = remarks;
  }

  @Override
  public List<String> fileNames() {
    return List.of(TRACE, PAGE);
  }

  @Override
  public void begin(Path folder) throws IOException {
    JsonLines journal = new JsonLines(folder.resolve(TRACE));
    recorder = new Recorder(simulation, title, scope, journal);
    simulation.trace(recorder);
  }

  @Override
  public void finish(Path folder, Result result) throws IOException {
    Objects.requireNonNull(recorder).finish(result).forEach(remarks);
    Page page = new Page(Replay.class).style("replay.css").html("replay.html");
    page.data("trace", json -> copy(folder.resolve(TRACE), json)).d3();
    SCRIPTS.forEach(name -> page.script(name + ".js"));
    page.write(folder.resolve(PAGE));
  }

  private static void copy(Path trace, JsonGenerator json) throws IOException {
    try (JsonParser records = new JsonFactory().createParser(Files.newInputStream(trace))) {
      json.writeStartArray();
      for (JsonToken token; (token = records.nextToken()) != null; ) {
        if (token == JsonToken.VALUE_NUMBER_INT
            && Math.abs((double) records.getLongValue()) >= LARGEST_EXACT_IN_JAVASCRIPT) {
          json.writeString(records.getText());
        } else {
          json.copyCurrentEvent(records);
        }
      }
      json.writeEndArray();
    }
  }
}
