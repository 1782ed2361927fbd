package io.starling.experiments.explore;

import io.starling.api.Rng;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Draws runs that may tell a case's story in fewer words, all with its seed: on fewer nodes, with a
 * stretch of time or an entry left out, with other nodes in the roles, or with faults drawn anew
 * for a shorter run.
 */
final class Retellings {
  private final Subject subject;
  private final long writtenEnd;
  private final List<Knob> sizes;
  private final List<Knob> workloads;
  private final List<Map<String, String>> weakenings;
  private final Map<Map<String, String>, Optional<Stage>> stages = new HashMap<>();

  Retellings(Subject subject, Setup first) {
    this.subject = subject;
    writtenEnd = subject.assemble(first).endTime();
    Reductions reductions = new Reductions(subject, first);
    sizes = reductions.sizes();
    // Only those that are fixed from the start. The others shrink with the time.
    workloads =
        reductions.workloadsUntil(0).stream().filter(knob -> knob.value() > knob.least()).toList();
    weakenings = reductions.ofFaults();
  }

  Optional<Stage> stage(Setup setup) {
    Setup bare = setup.replanned((key, plan) -> List.of()).endingAt(Setup.AS_WRITTEN);
    return stages.computeIfAbsent(setup.settings(), settings -> Stage.of(subject, bare));
  }

  /** Never again offers a setup's settings. */
  void ban(Setup setup) {
    stages.put(setup.settings(), Optional.empty());
  }

  /** One of them, unless the one drawn is not possible. It depends only on the arguments. */
  Optional<Setup> draw(Case told, boolean mayEndEarly, Rng random) {
    boolean startsAfresh = told.isCluttered() && random.nextInt(3) == 0;
    Cut cut = startsAfresh ? Cut.toReadable(told, random) : Cut.draw(told, random);
    Setup setup = cut.keepsBeginning() ? told.setup : resized(told.setup, random);
    Stage stage = stage(setup).orElse(null);
    if (stage == null) {
      return Optional.empty();
    }
    boolean isRedrawn =
        !stage.drawing().isEmpty()
            && (setup.faults() == 0
                || startsAfresh
                || (!cut.keepsBeginning() && random.nextInt(3) == 0));
    // The story may need a little longer, and fewer nodes can afford that.
    long slack = isRedrawn ? cut.keptTicks() : (cut.keptTicks() - cut.from()) / 2;
    long end = 1 + cut.keptTicks() + (long) (slack * random.nextDouble());
    setup = setup.endingAt(mayEndEarly && end < writtenEnd ? end : Setup.AS_WRITTEN);
    if (isRedrawn) {
      setup = setup.drawing(stage.drawing(), 1 + random.nextLong(Integer.MAX_VALUE));
    }
    Setup varied = setup.replanned((key, plan) -> cut.apply(stage.fault(key), plan, random));
    boolean isAllowed =
        varied.plans().entrySet().stream()
            .allMatch(plan -> stage.fault(plan.getKey()).allows(plan.getValue()));
    return isAllowed ? Optional.of(varied) : Optional.empty();
  }

  /** Each setting may be lowered, or now and then go back up, in case it was lowered too far. */
  private Setup resized(Setup setup, Rng random) {
    Setup resized = setup;
    for (Knob knob : workloads) {
      resized = random.chance(0.25) ? resized : resized.with(knob.at(knob.least()));
    }
    for (Knob knob : sizes) {
      if (random.nextInt(3) == 0) {
        String present = random.nextInt(4) == 0 ? null : setup.settings().get(knob.key());
        long value =
            knob.drawBelow(present == null ? knob.value() : Long.parseLong(present), random);
        resized = value < knob.value() ? resized.with(knob.at(value)) : resized;
      }
    }
    boolean weakens = !weakenings.isEmpty() && random.nextInt(3) == 0;
    return weakens ? resized.with(weakenings.get(random.nextInt(weakenings.size()))) : resized;
  }
}
