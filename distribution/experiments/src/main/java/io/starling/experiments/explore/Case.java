package io.starling.experiments.explore;

import io.starling.api.PlannedFault;
import io.starling.runtime.config.HoconWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A run that went wrong: how to repeat it, and how large it is. */
public final class Case {
  /** About as many as a reader can follow in the replay. */
  static final int READABLE_MESSAGES = 300;

  private static final int MANY_FAULTS = 8;

  final Subject subject;
  final Setup setup;
  private final Finding finding;
  private final Ending ending;

  Case(Subject subject, Setup setup, Finding finding, Ending ending) {
    this.subject = subject;
    this.setup = setup;
    this.finding = finding;
    this.ending = ending;
  }

  public Finding finding() {
    return finding;
  }

  /** What differs from the experiment as written, apart from the seed and the {@link #plans}. */
  public List<String> overrides() {
    return subject.overrides(setup);
  }

  /** The entries that each {@link PlannedFault} follows, by its key. Empty if they draw them. */
  public Map<String, List<String>> plans() {
    return setup.plans();
  }

  /** The overrides that have one of the {@link #plans} read from a file. */
  public List<String> overridesFor(String fault, Path plan) {
    String path = plan.toString();
    boolean isTakenAsWritten = path.matches("[\\w./].*");
    return subject.overrides(fault, "plan", isTakenAsWritten ? path : HoconWriter.literal(path));
  }

  /** The overrides that spell one of the {@link #plans} out. */
  public List<String> overridesFor(String fault) {
    return subject.overrides(fault, plans().getOrDefault(fault, List.of()));
  }

  /** How many entries of plans began in the run. */
  public int faults() {
    return entries().size();
  }

  public long messages() {
    return ending.result().sent();
  }

  /** Lines that tell the last calls of clients, unless a checker has named those that matter. */
  public List<String> operations() {
    Calls calls = new Calls();
    subject.use(
        setup,
        simulation -> {
          simulation.trace(calls);
          return simulation.run();
        });
    return calls.lines();
  }

  /**
   * Whether it is worth pruning beside another. If that is long, a new tail is not enough: pruning
   * would take much work only to fail again on the entries that they share.
   */
  boolean differsFrom(Case other) {
    List<String> entries = entries();
    long gone = other.entries().stream().filter(entry -> !entries.contains(entry)).count();
    return gone > (other.isLong() ? other.faults() / 4 : 0)
        || size() < other.size()
        || !setup.settings().equals(other.setup.settings());
  }

  private List<String> entries() {
    return ending.plans().values().stream().flatMap(List::stream).toList();
  }

  boolean isLong() {
    return messages() > READABLE_MESSAGES * 4 / 3;
  }

  /** Whether it has so many faults that most must be there for the luck. */
  boolean isCluttered() {
    return faults() > MANY_FAULTS;
  }

  /** The same run with its faults written out. */
  Setup pinned() {
    return setup.following(ending.plans());
  }

  /**
   * How much there is to read. A few messages more hardly matter beside a fault or a node more, but
   * beyond some hundreds they matter most.
   */
  double size() {
    return sizeWith(faults());
  }

  double sizeWith(int faults) {
    double length = (double) messages() / READABLE_MESSAGES;
    return (1 + length * length) * (faults + 4) * (ending.nodes() + 4);
  }
}
