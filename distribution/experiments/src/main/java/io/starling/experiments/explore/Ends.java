package io.starling.experiments.explore;

import io.starling.experiments.Seeds;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ends a failing run as soon as it has failed.
 *
 * <p>Checks at the end are of two kinds. One says that something never happens, as that of
 * linearizability does: it passes at first, and once it has failed it fails at any later end. Such
 * a check may be moved forward. The other says where the run must end up, and would fail sooner
 * only because the run was cut short. They are told apart by ending a few runs at many times.
 */
final class Ends {
  private static final int WITNESSES = 4;
  private static final int RUNGS = 8;

  private final Lab lab;
  private final Case original;
  private @Nullable Boolean mayMoveChecks;

  Ends(Lab lab, Case original) {
    this.lab = lab;
    this.original = original;
  }

  /** Whether runs like this one can be shortened at all. */
  boolean mayShorten(Case found) throws InterruptedException {
    return found.finding().kind() == Finding.Kind.BROKEN && (!failsAtEnd(found) || mayMoveChecks());
  }

  /**
   * The same run with its faults written out, and ended early if it may be. Empty if it does not
   * repeat, or if it failed only because it was cut short.
   */
  Optional<Case> earliest(Case found) throws InterruptedException {
    Setup setup = found.pinned();
    if (!mayShorten(found)) {
      return setup.end() == Setup.AS_WRITTEN ? lab.run(setup) : Optional.empty();
    }
    long time = found.finding().time();
    if (!failsAtEnd(found)) {
      return lab.first(Stream.of(setup.endingAt(time + 1)), again -> !failsAtEnd(again));
    }
    Optional<Case> first = lab.run(setup);
    if (first.isPresent() && time > 1 && lab.run(setup.endingAt(time - 1)).isEmpty()) {
      return first;
    }
    long passing = 0;
    for (long failing = time; first.isPresent() && failing - passing > 1; ) {
      long middle = passing + (failing - passing) / 2;
      Optional<Case> sooner = lab.run(setup.endingAt(middle));
      if (sooner.isPresent()) {
        first = sooner;
        failing = middle;
      } else {
        passing = middle;
      }
    }
    // Faults that never began are left out.
    return first.isEmpty() || first.get().pinned().equals(first.get().setup)
        ? first
        : lab.run(first.get().pinned());
  }

  /**
   * Whether a check that was moved forward also fails where it was written. If not, it can recover
   * after all, and is not moved again.
   */
  boolean holdsToTheEnd(Case found) throws InterruptedException {
    if (found.setup.end() != Setup.AS_WRITTEN
        && failsAtEnd(found)
        && passes(found.setup.endingAt(Setup.AS_WRITTEN))) {
      mayMoveChecks = false;
      return false;
    }
    return true;
  }

  private boolean passes(Setup setup) throws InterruptedException {
    return lab.scan(setup, 1, scan -> true).hasPassed();
  }

  private boolean failsAtEnd(Case found) {
    long end = found.setup.end();
    return found.finding().time()
        >= (end == Setup.AS_WRITTEN ? lab.subject.assemble(found.setup).endTime() : end);
  }

  private boolean mayMoveChecks() throws InterruptedException {
    if (mayMoveChecks == null) {
      boolean isLasting = true;
      for (int i = 0; i < WITNESSES && isLasting; i++) {
        isLasting = neverRecovers(original.pinned().seeded(Seeds.of(original.setup.seed(), i)));
      }
      mayMoveChecks = isLasting;
    }
    return mayMoveChecks;
  }

  /** Whether it passes when it has hardly begun, and never passes after it has failed. */
  private boolean neverRecovers(Setup witness) throws InterruptedException {
    long whole = original.finding().time();
    boolean hasFailed = false;
    for (int rung = 0; rung <= RUNGS; rung++) {
      long end = Math.max(1, (long) ((double) whole * rung * rung / (RUNGS * RUNGS)));
      boolean fails = lab.run(witness.endingAt(end)).isPresent();
      // A run that goes on to fail in another way, as by an exception, has not recovered.
      if (fails ? rung == 0 : hasFailed && passes(witness.endingAt(end))) {
        return false;
      }
      hasFailed |= fails;
    }
    return true;
  }
}
