package io.starling.peersim;

import com.google.auto.service.AutoService;
import io.starling.api.InputException;
import io.starling.cli.Command;
import io.starling.cli.Invocation;
import io.starling.peersim.format.Parameters;
import io.starling.peersim.format.Ranges;
import io.starling.peersim.format.Settings;
import io.starling.peersim.kernel.Session;
import io.starling.runtime.plugins.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

/** {@code starling peersim}. */
@AutoService(Command.class)
public final class PeerSimCommand implements Command {
  private static final Option CLASS_PATH =
      Invocation.valued(
          "class-path",
          "PATH",
          "Jars, class folders or Java sources written for PeerSim; may be repeated");
  private static final Option RANGES =
      Invocation.flag(
          "ranges", "Run every combination of the range.* keys, as RangeSimulator does");

  @Override
  public String name() {
    return "peersim";
  }

  @Override
  public String operands() {
    return "FILE [key=value ...]";
  }

  @Override
  public String summary() {
    return "Run a PeerSim configuration, with the same numbers";
  }

  @Override
  public List<Option> options() {
    return List.of(
        CLASS_PATH,
        RANGES,
        Invocation.OUT,
        Invocation.FORCE,
        Invocation.THREADS,
        Invocation.PLUGINS);
  }

  @Override
  public int execute(Invocation invocation) throws IOException {
    List<String> arguments = arguments(invocation);
    Optional<Path> out = invocation.value(Invocation.OUT).map(Invocation::path);
    if (out.isEmpty() && invocation.has(Invocation.FORCE)) {
      throw new InputException("--force has no effect without --out");
    }
    boolean isRanged = invocation.has(RANGES);
    List<List<String>> runs =
        isRanged ? new Ranges(new Parameters(Settings.of(arguments))).runs() : List.of(List.of());
    try (ClassPath classPath = new ClassPath()) {
      for (String list : invocation.values(CLASS_PATH)) {
        classPath.add(list);
      }
      for (Path place : invocation.pluginPlaces()) {
        classPath.addJars(place);
      }
      classPath.compile();
      Catalog catalog = Catalog.installed();
      Set<String> notes = new HashSet<>();
      int exitCode = DONE;
      for (int run = 0; run < runs.size() && exitCode == DONE; run++) {
        String folder = isRanged ? "run-" + (run + 1) : "";
        Launch launch =
            new Launch(
                Stream.concat(arguments.stream(), runs.get(run).stream()).toList(),
                classPath.entries(),
                invocation.console(),
                catalog,
                invocation.threads(),
                out.map(parent -> parent.resolve(folder)),
                invocation.has(Invocation.FORCE),
                isRanged,
                notes);
        exitCode = run(launch, run + 1 == runs.size());
      }
      return exitCode;
    }
  }

  private static int run(Launch launch, boolean isLast) throws IOException {
    // Starling's own loader starts faster, but has fresh static state only once.
    if (launch.classPath().isEmpty() && !launch.isRanged() && Session.claim()) {
      return new Session().applyAsInt(launch);
    }
    ProjectLoader loader = ProjectLoader.of(launch.classPath(), launch::warn);
    int exitCode = loader.run(launch);
    // The last stays open for users' shutdown hooks, which may load classes.
    if (!isLast) {
      loader.close();
    }
    return exitCode;
  }

  @Override
  public boolean recognises(Path file) {
    return isConfiguration(file);
  }

  static boolean isConfiguration(Path file) {
    try {
      Set<String> keys = Settings.of(List.of(file.toString())).keys();
      return keys.contains("simulation.endtime")
          || (keys.contains("simulation.cycles") && !keys.contains("simulation.engine"));
    } catch (InputException e) {
      return false;
    }
  }

  /** The operands, of which one must be a file: PeerSim takes a misspelt name for a key. */
  static List<String> arguments(Invocation invocation) {
    List<String> arguments = invocation.operands(1, Integer.MAX_VALUE);
    String first = arguments.get(0);
    if (!first.contains("=")
        && (!Files.exists(Invocation.path(first)) || Files.isDirectory(Invocation.path(first)))) {
      throw new InputException("no such file: " + first);
    }
    return arguments;
  }
}
