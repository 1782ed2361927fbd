package io.starling.runtime.assembly;

import io.starling.api.Linkable;
import io.starling.api.Protocol;
import io.starling.api.Transport;
import io.starling.api.engine.Layer;
import io.starling.runtime.config.Entry;
import io.starling.runtime.config.Experiment;
import io.starling.runtime.config.HoconWriter;
import io.starling.runtime.network.ColumnStore;
import io.starling.runtime.network.LiveNetwork;
import io.starling.runtime.plugins.Catalog;
import io.starling.runtime.running.RunState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An experiment's components, built and checked but not started. */
public final class Assembly {
  public static final String MEMORY_CURE =
      "Use fewer nodes, or a larger heap, as in STARLING_JAVA_OPTS=-Xmx16g";

  private final Assembler assembler;

  /** Throws an {@link io.starling.api.InputException} that lists every mistake. */
  public Assembly(Experiment experiment, Catalog catalog, int threads) {
    assembler = new Assembler(experiment, catalog, threads);
    assembler.assemble();
    assembler.run.engine().check(layers());
  }

  public long seed() {
    return assembler.seed;
  }

  public boolean isSeedDrawn() {
    return !assembler.experiment.hasSeed();
  }

  public LiveNetwork network() {
    return assembler.network;
  }

  public RunState run() {
    return assembler.run;
  }

  public Part engine() {
    return Objects.requireNonNull(assembler.engine);
  }

  /** Every component, each after those it refers to. */
  public List<Part> parts() {
    return assembler.built;
  }

  public List<Part> parts(Section section) {
    return assembler.declarations.of(section);
  }

  public List<Path> inputFiles() {
    return assembler.files.inputs();
  }

  public List<Path> outputFiles() {
    return assembler.files.outputs();
  }

  /** Builds one more component, which may refer to the others. It is in no section. */
  public Part add(Entry block, Class<?> role) {
    Part part = assembler.declarations.inline(block, "type", role);
    assembler.problems.attempt(() -> assembler.build(part));
    assembler.problems.throwIfAny();
    return part;
  }

  /** The protocols, as engines want them. */
  public List<Layer> layers() {
    ColumnStore store = network().columns();
    List<Layer> layers = new ArrayList<>();
    for (Part part : parts(Section.PROTOCOLS)) {
      List<Layer.Stage> route = new ArrayList<>();
      List<ColumnStore.Shelf> own = new ArrayList<>(List.of(part.shelf));
      for (Part stage = part.transport; stage != null; stage = stage.transport) {
        own.add(stage.shelf);
        route.add(
            new Layer.Stage(stage.key(), (Transport) stage.component(), stage.randomKey(seed())));
      }
      List<ColumnStore.Shelf> referenced = new ArrayList<>();
      Linkable overlay = null;
      for (Part other : part.references) {
        if (overlay == null && other.component() instanceof Linkable links) {
          overlay = links;
        }
        if (other.section == Section.PROTOCOLS && !referenced.contains(other.shelf)) {
          referenced.add(other.shelf);
        }
      }
      layers.add(
          new Layer(
              part.name(),
              (Protocol) part.component(),
              part.randomKey(seed()),
              part.scheduler,
              route,
              store.prefetcher(own),
              store.prefetcher(referenced),
              overlay));
    }
    return layers;
  }

  /** HOCON that repeats this run from any folder: one file, with its seed and order spelt out. */
  public String resolvedHocon() {
    HoconWriter writer = new HoconWriter(assembler.files.absolutePaths());
    for (String section : Experiment.SECTIONS) {
      if (!section.equals("sweep")) {
        writer.write(assembler.root.child(section));
      }
      if (section.equals("simulation") && isSeedDrawn()) {
        writer.line("simulation.seed = " + seed());
      }
    }
    for (Section section : Section.values()) {
      List<String> names = parts(section).stream().map(p -> HoconWriter.literal(p.name())).toList();
      if (!names.isEmpty() && !assembler.root.child("order").child(section.key).isPresent()) {
        writer.line("order." + section.key + " = " + names);
      }
    }
    return writer.toString();
  }
}
