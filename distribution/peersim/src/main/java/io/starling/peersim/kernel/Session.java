package io.starling.peersim.kernel;

import io.starling.api.InputException;
import io.starling.cli.Command;
import io.starling.cli.Console;
import io.starling.peersim.Launch;
import io.starling.peersim.Runs;
import io.starling.peersim.format.Parameters;
import io.starling.runtime.plugins.Origin;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peersim.Simulator;
import peersim.cdsim.CDSimulator;
import peersim.config.Configuration;
import peersim.config.ParsedProperties;
import peersim.core.CommonState;
import peersim.edsim.EDSimulator;

/**
 * Runs a configuration's experiments, with the process's streams set up as PeerSim code expects.
 */
public final class Session implements ToIntFunction<Launch> {
  private static final AtomicBoolean IS_CLAIMED = new AtomicBoolean();
  private static ClassLoader loader = Session.class.getClassLoader();
  private static @Nullable Launch launch;
  private static @Nullable Parameters parameters;

  /**
   * True at most once: if this loader's static state is unused, and no user's class must join its
   * packages.
   */
  public static boolean claim(Launch chosen) {
    if (IS_CLAIMED.getAndSet(true)) {
      return false;
    }
    launch = chosen;
    return !ClassIndex.sharesStockPackage();
  }

  /** What the command line asked for; defaults if a user's own {@code main} runs. */
  static Launch launch() {
    if (launch == null) {
      launch = standalone(List.of(), false);
    }
    return launch;
  }

  /** Runs for a user's own {@code main}, and ends the process if that fails. */
  public static void runStandalone(List<String> arguments, boolean isRanged) {
    Launch chosen = standalone(arguments, isRanged);
    int exitCode;
    try {
      exitCode = isRanged ? Runs.ofRanges(chosen) : new Session().applyAsInt(chosen);
    } catch (IOException | InputException e) {
      exitCode = Failures.report(e, System.err);
    }
    if (exitCode != Command.DONE) {
      System.exit(exitCode);
    }
  }

  private static Launch standalone(List<String> arguments, boolean isRanged) {
    return new Launch(
        arguments,
        javasClassPath(),
        new Console(System.out, System.err, false),
        Runtime.getRuntime().availableProcessors(),
        Optional.empty(),
        false,
        isRanged,
        new HashSet<>());
  }

  private static List<Path> javasClassPath() {
    Path own = Origin.of(Session.class).file();
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(entry -> Path.of(entry).toAbsolutePath().normalize())
        .filter(entry -> Files.exists(entry) && !entry.equals(own))
        .toList();
  }

  /** Finds the API, and the users' classes and resources. */
  public static ClassLoader loader() {
    return loader;
  }

  public static Parameters parameters() {
    if (parameters == null) {
      throw new IllegalStateException(
          "there is no configuration yet: call Configuration.setConfig");
    }
    return parameters;
  }

  /** The class that a key names. */
  static Class<?> classOf(String key) {
    return Configuration.getClass(key);
  }

  public static void warn(String note) {
    launch().warn(note);
  }

  public static void configure(Parameters chosen) {
    parameters = chosen;
  }

  @Override
  public int applyAsInt(Launch chosen) {
    return run(chosen, Session.class.getClassLoader());
  }

  /** Returns the exit code. {@code users} finds the API and the users' classes. */
  public int run(Launch chosen, ClassLoader users) {
    begin(chosen, users);
    Thread thread = Thread.currentThread();
    ClassLoader outerLoader = thread.getContextClassLoader();
    thread.setContextClassLoader(users);
    Throwable failure = null;
    try (Output output = new Output(chosen.console())) {
      if (!chosen.arguments().isEmpty()) {
        Configuration.setConfig(new ParsedProperties(chosen.arguments().toArray(String[]::new)));
      }
      runExperiments(output);
    } catch (IOException | RuntimeException | Error e) {
      failure = e;
    } finally {
      thread.setContextClassLoader(outerLoader);
    }
    if (failure != null) {
      return Failures.report(failure, chosen.console().err());
    }
    reportUnread(chosen);
    return Command.DONE;
  }

  private static void begin(Launch chosen, ClassLoader users) {
    launch = chosen;
    loader = users;
  }

  private static void runExperiments(Output output) {
    int engine = Simulator.getSimID();
    if (engine == Simulator.UNKNOWN) {
      throw new InputException(
          "there is nothing to run: set simulation.cycles or simulation.endtime");
    }
    int experiments = Stock.atLeast(0, Simulator.PAR_EXPS, 1);
    output.redirect((PrintStream) Configuration.getInstance(Simulator.PAR_REDIRECT, System.out));
    if (!Configuration.contains(CommonState.PAR_SEED)) {
      launch()
          .console()
          .err()
          .println(
              "No seed was given. Repeat this run with random.seed=" + CommonState.r.getLastSeed());
    }
    long firstSeed = CommonState.r.getLastSeed();
    for (int experiment = 1; experiment <= experiments; experiment++) {
      if (experiment > 1) {
        CommonState.initializeRandom(CommonState.r.nextLong());
      }
      String folder = experiments > 1 ? "experiment-" + experiment : "";
      Stage.storeNextIn(
          launch().out().map(parent -> new Storage(parent.resolve(folder), firstSeed, output)));

      System.out.println("\n\n");
      if (engine == Simulator.CDSIM) {
        CDSimulator.nextExperiment();
      } else {
        EDSimulator.nextExperiment();
      }
    }
  }

  private static void reportUnread(Launch launch) {
    Parameters read = parameters();
    List.of(
            "debug.config",
            "graphobserver.fast",
            "simulation.logtime",
            "simulation.timed-observers")
        .forEach(read::has);
    for (String key : read.unread()) {
      if (key.matches("((include|order)\\.range|range\\..*)")) {
        if (!launch.isRanged()) {
          launch.warn("the range.* keys are ignored without --ranges");
        }
      } else if (key.equals("jvm.options")) {
        launch.warn(
            "jvm.options is ignored, as all runs share one process. Use STARLING_JAVA_OPTS");
      } else if (!(launch.isRanged() && key.equals("EXP"))) {
        launch.warn(read.settings.describe(key) + ": nothing read this key" + read.hintFor(key));
      }
    }
  }
}
