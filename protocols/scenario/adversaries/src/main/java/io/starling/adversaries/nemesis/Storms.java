package io.starling.adversaries.nemesis;

import io.starling.api.Nodes;
import io.starling.api.Rng;
import io.starling.api.Scheduler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Draws faults as the run goes: storms, each with its own {@link Mix}, and calm spells between
 * them. A storm has a weather that lasts throughout, and a {@link Raid} for each of its tactics.
 */
final class Storms implements Source {
  private static final int MOST_BLOWS_IN_A_STORM = 32;

  /** A run without an end time is taken to last this many message delays. */
  private static final int DELAYS_IN_A_RUN = 500;

  private final Tuning tuning;
  private final Nodes group;
  private final Watch watch;
  private final Armoury armoury;
  private final Rng random;
  private final long endTime;
  private final long until;

  /** Empty in a calm spell. */
  private final List<Raid> raids = new ArrayList<>();

  private final Queue<Strike> due = new ArrayDeque<>();
  private long nextTime;
  private long paceTicks;
  private long stormEnd;
  private int blowsLeft;
  private long healedAt;
  private boolean hasWaited;

  Storms(Tuning tuning, Nodes group, Watch watch, Siege siege, long endTime, Rng random) {
    this.tuning = tuning;
    this.group = group;
    this.watch = watch;
    this.endTime = endTime;
    this.random = random;
    armoury = new Armoury(tuning, group, watch, siege, random);
    until =
        tuning.until.orElse(
            endTime == Scheduler.NEVER ? endTime : endTime - (endTime - tuning.from) / 5);
    nextTime = tuning.weights.isEmpty() ? Scheduler.NEVER : tuning.from;
    watch.follow(random.sample(Strike.members(group).toArray(), Watch.MOST_FOLLOWED));
  }

  @Override
  public long nextTime() {
    if (!due.isEmpty()) {
      return due.element().time();
    }
    return nextTime < until ? nextTime : Scheduler.NEVER;
  }

  @Override
  public Optional<Strike> poll(long now) {
    if (due.isEmpty()) {
      advance(now);
    }
    Strike strike = due.poll();
    healedAt = strike == null ? healedAt : Math.max(healedAt, strike.healedAt());
    return Optional.ofNullable(strike);
  }

  private void advance(long now) {
    if (raids.isEmpty() && hasWaited) {
      beginStorm(now);
    } else if (raids.isEmpty()) {
      awaitFirstStorm(now);
    } else if (now >= stormEnd || blowsLeft == 0) {
      raids.clear();
      nextTime = Math.max(now, healedAt) + tuning.calm.orElse(runTicks() / 25);
    } else {
      strike(earliestRaid(), now);
      nextTime = Math.max(now, Math.min(stormEnd, earliestRaid().nextTime()));
    }
  }

  /** It waits until a message has shown how long messages take, and then for a random while. */
  private void awaitFirstStorm(long now) {
    long waited = now - tuning.from;
    hasWaited = watch.hasHeard() || tuning.pace.isPresent() || waited >= (until - tuning.from) / 4;
    long most = Math.min(runTicks() / 16, Math.min(until - now, 64 * watch.delayTicks()));
    nextTime = now + (hasWaited ? random.nextLong(Math.max(1, most)) : 1 + waited / 16);
  }

  private void beginStorm(long now) {
    Mix mix = Mix.draw(tuning, watch, runTicks(), random);
    paceTicks = mix.paceTicks();
    watch.startOver(Math.max(6 * watch.delayTicks(), paceTicks / 2));
    blowsLeft = MOST_BLOWS_IN_A_STORM;
    long length = Math.min(2 * MOST_BLOWS_IN_A_STORM * paceTicks, runTicks() / 4);
    stormEnd = Math.min(until, now + Math.max(length, 4 * paceTicks));
    for (Tactic tactic : mix.tactics()) {
      raids.add(new Raid(tactic, paceTicks, !raids.isEmpty(), group, watch, random));
    }
    if (!tuning.isSteady && group.size() > 0) {
      due.addAll(armoury.weather(now, stormEnd));
    }
  }

  private Raid earliestRaid() {
    Raid earliest = raids.get(0);
    for (Raid raid : raids) {
      earliest = raid.nextTime() < earliest.nextTime() ? raid : earliest;
    }
    return earliest;
  }

  private void strike(Raid raid, long now) {
    int victim = raid.poll(now);
    if (victim != Nodes.NONE) {
      blowsLeft -= raid.equals(raids.get(0)) ? 1 : 0; // A second raid only comes along.
      due.addAll(armoury.blow(raid.tactic, paceTicks, victim, now, stormEnd));
    }
  }

  private long runTicks() {
    long end = Math.min(endTime, until == Scheduler.NEVER ? until : until + until / 4);
    return end == Scheduler.NEVER
        ? DELAYS_IN_A_RUN * Math.max(watch.delayTicks(), tuning.pace.orElse(0L) / 8)
        : Math.max(1, end - tuning.from);
  }
}
