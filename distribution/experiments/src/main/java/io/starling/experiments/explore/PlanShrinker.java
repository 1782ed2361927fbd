package io.starling.experiments.explore;

import io.starling.api.Rng;
import io.starling.api.Scheduler;
import io.starling.api.engine.KeyedRng;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Shrinks a case whose faults are data, and keeps its seed.
 *
 * <p>Entries are left out by delta debugging (Zeller and Hildebrandt, 2002). That alone soon
 * sticks: each fault reshuffles all that follows it, so one that plays no part in the story may
 * still be needed for the luck. So random {@link Retellings} are tried, and each that fails is
 * pruned in its turn and kept if it is smaller. At last each entry is made as mild as it can be.
 */
final class PlanShrinker {
  /**
   * The work that retellings may take, in messages: about ten seconds of two cores. A case that is
   * still long gets half as much again.
   */
  private static final long BUDGET = 30_000_000;

  /** A large experiment gets at least the work of this many of its runs. */
  private static final long LEAST_RUNS = 100;

  /**
   * Once a case is readable, a further gain may take this fraction of the budget for each fault.
   */
  private static final int PATIENCE_SHARE = 30;

  private static final int READABLE_FAULTS = 6;

  /** Until the retelling is over, a plan is pruned in about this many parts at the finest. */
  private static final int MOST_PARTS = 24;

  private static final double NEARLY = 1.5;

  /** Retellings are drawn in batches, so that threads that run ahead change no later draw. */
  private static final int BATCH = 100;

  /** Seeds among which one must pass, for smaller settings to be trusted. */
  private static final int CONTROL_SEEDS = 50;

  private final Lab lab;
  private final Ends ends;
  private final Retellings retellings;
  private final boolean isRare;
  private final Consumer<Case> progress;
  private final long budget;
  private final long pruningLimit;
  private final Set<Map<String, String>> trusted = new HashSet<>(Set.of(Map.of()));
  private Case best;

  /**
   * The last case that was nearly as small as the best. Retelling it too leads out of dead ends,
   * and to plans that need less luck, since those fail most often.
   */
  private Case latest;

  private long workAtLastGain;

  PlanShrinker(Lab lab, Case found, boolean isRare, double effort, Consumer<Case> progress) {
    this.lab = lab;
    this.isRare = isRare;
    this.progress = progress;
    best = found;
    latest = found;
    ends = new Ends(lab, found);
    retellings = new Retellings(lab.subject, found.setup);
    long usual = Math.max(BUDGET, LEAST_RUNS * found.messages());
    budget = (long) (effort * usual);
    pruningLimit = budget + usual;
  }

  Case shrink() throws InterruptedException {
    adopt(ends.earliest(best));
    consider(best);
    latest = best;
    boolean mayEndEarly = ends.mayShorten(best);
    for (long batch = 0; lab.work() < workLimit(); batch++) {
      Case told = batch % 2 == 0 ? best : latest;
      Rng random = new KeyedRng(KeyedRng.derive(told.setup.seed(), batch));
      Iterator<Setup> setups =
          IntStream.range(0, BATCH)
              .mapToObj(i -> retellings.draw(told, mayEndEarly, random.split(i)))
              .filter(Optional::isPresent)
              .map(Optional::orElseThrow)
              .iterator();
      if (!setups.hasNext()) {
        break;
      }
      Optional<Case> found =
          lab.first(setups, workLimit(), hit -> isPromising(hit) && hit.differsFrom(told));
      if (found.isPresent()) {
        consider(found.get());
      }
    }
    while (lab.work() < pruningLimit && (soften() || consider(best))) {}
    return best;
  }

  private long workLimit() {
    if (best.isCluttered() || best.isLong()) {
      return budget + (pruningLimit - budget) / 2;
    }
    boolean isReadable =
        best.messages() <= Case.READABLE_MESSAGES && best.faults() <= READABLE_FAULTS;
    long patience = Math.max(1, best.faults()) * budget / PATIENCE_SHARE;
    return isReadable ? Math.min(budget, workAtLastGain + patience) : budget;
  }

  /** Whether it would be nearly as small as the best once it had no more faults. */
  private boolean isPromising(Case found) {
    return found.sizeWith(Math.min(found.faults(), best.faults())) < NEARLY * best.size();
  }

  /** Ends it early and prunes it, and adopts it if it is then the smallest. */
  private boolean consider(Case found) throws InterruptedException {
    Optional<Case> pinned = ends.earliest(found);
    if (pinned.isEmpty() || !isTrusted(pinned.get().setup)) {
      return false;
    }
    Optional<Case> pruned = ends.earliest(prune(pinned.get(), lab.work() >= workLimit()));
    latest = pruned.filter(near -> near.size() < NEARLY * best.size()).orElse(latest);
    return adopt(pruned.filter(smaller -> smaller.size() < best.size()));
  }

  /** Leaves out halves of the entries, then quarters and so on, the latest first. */
  private Case prune(Case found, boolean isThorough) throws InterruptedException {
    Case pruned = found;
    int finest = isThorough ? 0 : found.faults() / MOST_PARTS;
    for (int chunk = found.faults(); chunk > finest; chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
      int step = chunk;
      for (int last = pruned.faults(); last > 0 && lab.work() < pruningLimit; ) {
        Case whole = pruned;
        List<Setup> parts =
            IntStream.iterate(last, until -> until > 0, until -> until - step)
                .mapToObj(until -> whole.setup.withoutEntries(until - step, until))
                .toList();
        Optional<Case> smaller = lab.first(parts.stream(), part -> part.size() < whole.size());
        last = smaller.isEmpty() ? 0 : last - step * (parts.indexOf(smaller.get().setup) + 1);
        pruned = smaller.orElse(whole);
      }
    }
    return pruned;
  }

  /** Makes one entry milder, or gives the workload less to do, at no cost in size. */
  private boolean soften() throws InterruptedException {
    Setup setup = best.setup;
    Stage stage = retellings.stage(setup).orElse(null);
    List<Setup> milder = new ArrayList<>();
    for (Knob knob : new Reductions(lab.subject, setup).workloadsUntil(Scheduler.NEVER)) {
      knob.reductions().forEach(less -> milder.add(setup.with(less)));
    }
    if (stage != null) {
      setup
          .plans()
          .forEach(
              (key, plan) -> {
                for (int index = 0; index < plan.size(); index++) {
                  for (String entry : stage.fault(key).milder(plan.get(index))) {
                    List<String> changed = new ArrayList<>(plan);
                    changed.set(index, entry);
                    milder.add(
                        setup.replanned((other, entries) -> other.equals(key) ? changed : entries));
                  }
                }
              });
    }
    Optional<Case> found = lab.first(milder.stream(), softer -> softer.size() <= best.size());
    return found.isPresent() && adopt(ends.earliest(found.get()));
  }

  /**
   * A rare bug must stay one that some seed escapes. Settings with which every run fails have more
   * likely broken the experiment than found the bug.
   */
  private boolean isTrusted(Setup setup) throws InterruptedException {
    if (isRare && !trusted.contains(setup.settings())) {
      Setup plain = Setup.of(setup.seed()).with(setup.settings());
      if (!lab.scan(plain, CONTROL_SEEDS, Scan::hasPassed).hasPassed()) {
        retellings.ban(setup);
        return false;
      }
      trusted.add(setup.settings());
    }
    return true;
  }

  private boolean adopt(Optional<Case> found) throws InterruptedException {
    if (found.isEmpty() || !ends.holdsToTheEnd(found.get())) {
      return false;
    }
    best = found.get();
    workAtLastGain = lab.work();
    progress.accept(best);
    return true;
  }
}
