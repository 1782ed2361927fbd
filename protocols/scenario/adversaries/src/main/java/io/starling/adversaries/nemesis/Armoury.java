package io.starling.adversaries.nemesis;

import io.starling.api.Nodes;
import io.starling.api.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Draws the particulars of a fault: its other victims, its length and its strength. */
final class Armoury {
  private final Tuning tuning;
  private final Nodes group;
  private final Watch watch;
  private final Siege siege;
  private final Rng random;

  Armoury(Tuning tuning, Nodes group, Watch watch, Siege siege, Rng random) {
    this.tuning = tuning;
    this.group = group;
    this.watch = watch;
    this.siege = siege;
    this.random = random;
  }

  /** A tactic's faults on a member of the group, if possible. They heal by {@code limit}. */
  List<Strike> blow(Tactic tactic, long paceTicks, int victim, long now, long limit) {
    Verb verb = Tactic.drawVerb(tactic.weights(), random);
    long length = ticks(paceTicks * tactic.length() * spread(2));
    if (verb == Verb.CRASH && random.chance(tactic.bounce())) {
      length = ticks(watch.delayTicks() * spread(3) / 8);
    } else if (verb.takesChance() || verb == Verb.SKEW) {
      length *= 3; // These do little unless another fault comes while they last.
    }
    int count = random.chance(tactic.crowd()) ? 1 + random.nextInt(group.size()) : 1;
    count = verb == Verb.CRASH ? Math.min(count, tuning.maxDown - siege.crashedCount()) : count;
    if (count < 1 || (verb == Verb.CUT && group.size() < 2)) {
      return List.of();
    }
    long until = end(now, length, limit);
    Strike strike = Strike.of(now, until, verb, setOf(around(victim, count), 0, count));
    return switch (verb) {
      case CRASH, PAUSE -> List.of(strike);
      case CUT, CUT_ONE_WAY -> {
        List<Strike> both = new ArrayList<>();
        both.add(cut(strike, victim, Tactic.oneOf(tactic.shapes(), random)));
        if (tactic.skewsToo()) {
          // A slow clock keeps a node from noticing that it is cut off.
          both.addAll(skew(Strike.of(now, until, Verb.SKEW, strike.nodes()), paceTicks, 0.75));
        }
        yield both;
      }
      case LOSE, DUPLICATE, SLOW -> {
        Strike wide = random.nextBoolean() ? strike.on(new BitSet(), new BitSet()) : strike;
        yield List.of(onMessages(wide, anyKindOrAll(), chanceUpTo(1), paceTicks * spread(6)));
      }
      case SKEW -> skew(strike, paceTicks, 0.5);
    };
  }

  /** Faults that last for a whole storm: bad links, and fast clocks that fit more timeouts in. */
  List<Strike> weather(long now, long limit) {
    double mean = tuning.weights.values().stream().mapToDouble(w -> w).average().orElseThrow();
    List<Strike> weather = new ArrayList<>();
    for (Verb verb : List.of(Verb.LOSE, Verb.DUPLICATE, Verb.SLOW, Verb.SKEW)) {
      // Copies and fast clocks hold nothing up, so they can come on top of most other faults.
      double odds = verb == Verb.DUPLICATE || verb == Verb.SKEW ? 4 : 0.25;
      double weight = odds * tuning.weights.getOrDefault(verb, 0.0);
      if (random.chance(weight / (weight + mean))) {
        weather.addAll(
            verb == Verb.SKEW ? fastClocks(now, limit) : List.of(badLinks(verb, now, limit)));
      }
    }
    return weather;
  }

  private Strike badLinks(Verb verb, long now, long limit) {
    double longest = Math.max(1, (limit - now) / 6.0);
    double late =
        Mix.between(Math.min(2.0 * watch.delayTicks(), longest), longest, random.nextDouble());
    long until = end(now, ticks(limit - now - (verb.delays() ? late : 0)), limit);
    // Mostly it spares nodes outside the group, such as the clients that keep it at work.
    BitSet receivers = new BitSet();
    if (random.chance(0.75)) {
      Strike.members(group).forEach(receivers::set);
    }
    Strike strike = Strike.of(now, until, verb, new BitSet()).on(new BitSet(), receivers);
    if (verb == Verb.DUPLICATE) {
      return onMessages(strike, "", Math.min(1, chanceUpTo(2)), late);
    }
    String kind = anyKindOrAll();
    return onMessages(strike, kind, chanceUpTo(kind.isEmpty() ? 0.3 : 1), late);
  }

  private List<Strike> fastClocks(long now, long limit) {
    int half = (group.size() + 1) / 2;
    BitSet nodes =
        random.chance(0.25) ? setOf(around(group.random(random), half), 0, half) : new BitSet();
    double rate = rate(StrictMath.cbrt(random.nextDouble()));
    Strike strike = Strike.of(now, end(now, limit - now, limit), Verb.SKEW, nodes);
    return rate == 1 ? List.of() : List.of(strike.by(0, rate));
  }

  private long end(long now, long length, long limit) {
    long wanted = tuning.duration.isPresent() ? tuning.duration.get().drawWhole(random) : length;
    return now + Math.min(wanted, limit - now);
  }

  private Strike cut(Strike strike, int victim, Tuning.Shape shape) {
    int size = group.size();
    int[] order = around(victim, size);
    boolean isAlone =
        shape == Tuning.Shape.NODE || (shape == Tuning.Shape.ONE_WAY && random.nextBoolean());
    int split = isAlone ? 1 : Math.max(1, (shape == Tuning.Shape.BRIDGE ? size - 1 : size) / 2);
    BitSet near = setOf(order, 0, split);
    if (shape == Tuning.Shape.ONE_WAY) {
      BitSet senders = random.nextBoolean() ? near : setOf(order, split, size);
      return Strike.of(strike.time(), strike.until(), Verb.CUT_ONE_WAY, senders);
    }
    return strike.on(
        near, shape == Tuning.Shape.BRIDGE ? setOf(order, split + 1, size) : new BitSet());
  }

  private String anyKindOrAll() {
    List<String> kinds = watch.kinds();
    String kind = kinds.isEmpty() || random.nextBoolean() ? "" : Tactic.oneOf(kinds, random);
    return kind.matches("[\\w$]+") ? kind : "";
  }

  /** In tenths, which read well in a plan. */
  private double chanceUpTo(double most) {
    return Math.ceil(10 * most * (1 - random.nextDouble())) / 10;
  }

  private Strike onMessages(Strike strike, String kind, double chance, double lateTicks) {
    long late = Math.min(tuning.maxDelayTicks, ticks(lateTicks));
    return strike
        .only(kind, Math.min(chance, tuning.maxChance))
        .by(strike.verb().delays() ? late : 0, 1);
  }

  private List<Strike> skew(Strike strike, long paceTicks, double slowShare) {
    double rate = rate(Math.sqrt(random.nextDouble()) * (random.chance(slowShare) ? -1 : 1));
    long offset = Math.min(tuning.maxOffsetTicks, ticks(2 * paceTicks * spread(4)));
    offset = rate != 1 && random.nextBoolean() ? 0 : offset;
    return offset == 0 && rate == 1
        ? List.of()
        : List.of(strike.by(random.nextBoolean() ? offset : -offset, rate));
  }

  /** A clock's speed, from the slowest allowed at -1 to the fastest at 1. */
  private double rate(double place) {
    double rate = Math.round(100 * StrictMath.pow(tuning.maxRate, place)) / 100.0;
    return Math.min(tuning.maxRate, Math.max(rate, Math.ceil(100 / tuning.maxRate) / 100));
  }

  /**
   * The victim and then other members: at random in a small group, and in a large one those that
   * follow it, which a plan can name as a range.
   */
  private int[] around(int victim, int count) {
    int first = group.indexOf(victim);
    int size = group.size();
    int[] order = new int[size > Watch.MOST_FOLLOWED ? count : size];
    Arrays.setAll(order, index -> group.get((first + index) % size));
    if (size <= Watch.MOST_FOLLOWED && count > 1) {
      int[] rest = random.sample(Arrays.copyOfRange(order, 1, size), size);
      System.arraycopy(rest, 0, order, 1, rest.length);
    }
    return order;
  }

  /** A factor from {@code 1 / most} to {@code most}. */
  private double spread(double most) {
    return Mix.between(1 / most, most, random.nextDouble());
  }

  private static long ticks(double time) {
    return Math.max(1, Math.round(time));
  }

  private static BitSet setOf(int[] nodes, int from, int until) {
    BitSet set = new BitSet();
    Arrays.stream(nodes, from, Math.max(from, until)).forEach(set::set);
    return set;
  }
}
