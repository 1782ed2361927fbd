package io.starling.adversaries.nemesis;

import io.starling.api.Nodes;
import io.starling.api.Rng;

/** A {@link Tactic} under way: says when it strikes, and whom. */
final class Raid {
  /** An ambush that sees nothing for so many paces strikes the busiest node, to cause news. */
  private static final int PATIENCE = 2;

  final Tactic tactic;
  private final long paceTicks;
  private final boolean isPatient;
  private final Nodes group;
  private final Watch watch;
  private final Rng random;
  private long nextTime;
  private long ambushEnd;
  private int marked = Nodes.NONE;

  /** A patient raid leaves it to another to cause news. */
  Raid(Tactic tactic, long paceTicks, boolean isPatient, Nodes group, Watch watch, Rng random) {
    this.tactic = tactic;
    this.paceTicks = paceTicks;
    this.isPatient = isPatient;
    this.group = group;
    this.watch = watch;
    this.random = random;
  }

  long nextTime() {
    return nextTime;
  }

  /** The node to strike now, or {@link Nodes#NONE}. */
  int poll(long now) {
    String prey = tactic.prey();
    if (prey == null) {
      nextTime = now + 1 + (long) (paceTicks * (random.nextDouble() + random.nextDouble()));
      return aimedAt(watch.busiest());
    }
    if (marked != Nodes.NONE) {
      int victim = aimedAt(marked);
      marked = Nodes.NONE;
      nextTime = now + 1;
      ambushEnd = now + PATIENCE * paceTicks;
      return victim;
    }
    int news = watch.takeNews(prey);
    marked = news != Nodes.NONE && random.chance(tactic.share()) ? news : Nodes.NONE;
    if (marked == Nodes.NONE && !isPatient && now >= ambushEnd) {
      marked = watch.busiest();
    }
    // It looks often enough to strike before the answer to what a node has just sent comes back.
    nextTime =
        marked == Nodes.NONE
            ? now + Math.max(1, Math.max(watch.delayTicks() / 3, paceTicks / 200))
            : now + (long) (tactic.lag() * watch.delayTicks() * random.nextDouble());
    return Nodes.NONE;
  }

  private int aimedAt(int target) {
    return random.chance(tactic.aim()) && group.contains(target) ? target : group.random(random);
  }
}
