package io.starling.experiments.explore;

import io.starling.api.PlannedFault;
import io.starling.api.Rng;
import io.starling.api.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A stretch of time to leave out of a story.
 *
 * @param keptTicks how long the story is without it
 * @param keepsBeginning whether all before the stretch stays exactly as it was, luck included. Some
 *     bugs do their damage long before it shows, and only the showing has to be found again.
 */
record Cut(long from, long until, long keptTicks, boolean keepsBeginning) {
  /** Hardly any story is told in fewer. */
  private static final int LEAST_MESSAGES = 50;

  /** Cuts of all sizes get about the same work, so those that leave a short run are many. */
  static Cut draw(Case told, Rng random) {
    long length = Math.max(1, told.finding().time());
    while (true) {
      Cut cut =
          random.nextInt(3) == 0
              ? within(length, random)
              : toTheEnding(length, told.messages(), random);
      double work = Lab.MESSAGES_PER_BUILD + (double) told.messages() * cut.keptTicks / length;
      if (random.chance(Lab.MESSAGES_PER_BUILD / work)) {
        return cut;
      }
    }
  }

  /** Keeps an ending that is shorter, and not many times too long to read. */
  static Cut toReadable(Case told, Rng random) {
    long length = Math.max(1, told.finding().time());
    double most = Math.min(0.75, 5.0 * Case.READABLE_MESSAGES / Math.max(1, told.messages()));
    long kept = (long) (length * most * StrictMath.pow(0.3, random.nextDouble()));
    return new Cut(0, length - kept, kept, false);
  }

  private static Cut within(long length, Rng random) {
    long from = random.nextLong(length);
    long skipped = random.nextLong(length - from);
    return new Cut(from, from + skipped, length - skipped, true);
  }

  /** Keeps a lead-in and the last moments, or sometimes everything. */
  private static Cut toTheEnding(long length, long messages, Rng random) {
    double least = Math.min(0.5, (double) LEAST_MESSAGES / Math.max(1, messages));
    boolean keepsAll = messages < Lab.MESSAGES_PER_BUILD && random.nextInt(3) == 0;
    long kept = keepsAll ? length : (long) (length * StrictMath.pow(least, random.nextDouble()));
    long from = (long) (kept * 0.75 * random.nextDouble());
    return new Cut(from, from + length - kept, kept, false);
  }

  /** The plan without the stretch, varied, and now and then with an entry fewer. */
  List<String> apply(PlannedFault fault, List<String> plan, Rng random) {
    List<String> shorter = fault.skip(plan, from, until);
    int fixed = 0;
    if (keepsBeginning) {
      fixed = Math.min(shorter.size(), fault.skip(plan, from, Scheduler.NEVER).size());
    }
    List<String> free = new ArrayList<>(shorter.subList(fixed, shorter.size()));
    if (!free.isEmpty() && random.nextInt(3) == 0) {
      free.remove(random.nextInt(free.size()));
    }
    return Stream.concat(shorter.subList(0, fixed).stream(), fault.vary(free, random).stream())
        .toList();
  }
}
