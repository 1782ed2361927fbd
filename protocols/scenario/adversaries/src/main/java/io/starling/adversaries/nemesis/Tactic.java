package io.starling.adversaries.nemesis;

import io.starling.api.Rng;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One way to strike, which a storm repeats. A bug that needs the same blow three times over hardly
 * ever shows in an even mix (Groce and others, "Swarm Testing", 2012).
 *
 * @param aim the share of faults that are aimed; the others strike a random node
 * @param prey the kind of news that an aimed fault waits for; if null, it strikes the busiest node
 * @param share how much of that news it strikes at
 * @param lag the most that it waits after the news, in message delays
 * @param length how long a fault typically lasts, in paces
 * @param bounce the share of crashes that are over before the next message comes
 * @param crowd the share of faults that strike several nodes
 * @param skewsToo whether a node that is cut off also has its clock skewed
 */
record Tactic(
    Map<Verb, Double> weights,
    List<Tuning.Shape> shapes,
    double aim,
    @Nullable String prey,
    double share,
    double lag,
    double length,
    double bounce,
    double crowd,
    boolean skewsToo) {

  /** All faults alike, on random nodes. */
  static Tactic steady(Tuning tuning) {
    double aim = tuning.aim.orElse(0.0);
    return new Tactic(tuning.weights, tuning.shapes, aim, null, 1, 0, 1, 0.5, 0.3, false);
  }

  /** Some kinds of fault, on random nodes. */
  static Tactic scatter(Tuning tuning, Rng random) {
    Map<Verb, Double> weights = new EnumMap<>(Verb.class);
    while (weights.isEmpty()) {
      tuning.weights.forEach(
          (verb, weight) -> {
            if (random.nextBoolean()) {
              weights.put(verb, weight * Mix.between(1, 8, random.nextDouble()));
            }
          });
    }
    double aim = tuning.aim.orElse(0.0);
    double crowd = 0.7 * random.nextDouble();
    return new Tactic(weights, tuning.shapes, aim, null, 1, 0, length(random), 0.5, crowd, false);
  }

  /** Takes away the busiest node, or each node that starts to do what the busiest does now. */
  static Tactic topple(Tuning tuning, Watch watch, Rng random) {
    Map<Verb, Double> weights = new EnumMap<>(Verb.class);
    weights.putAll(tuning.weights);
    weights.keySet().retainAll(List.of(Verb.CRASH, Verb.PAUSE, Verb.CUT));
    // A node that is cut off goes on acting on what it believes, which a stopped one can't.
    weights.computeIfPresent(Verb.CUT, (verb, weight) -> 2 * weight * tuning.shapes.size());
    if (weights.isEmpty()) {
      return scatter(tuning, random);
    }
    return new Tactic(
        random.nextBoolean() ? weights : Map.of(drawVerb(weights, random), 1.0),
        List.of(shape(tuning, random)),
        tuning.aim.orElse(1.0),
        random.nextBoolean() ? null : prey(watch, watch.kindsOfBusiest(), random),
        1,
        lag(random),
        length(random),
        0,
        random.chance(0.2) ? 0.7 : 0,
        tuning.weights.containsKey(Verb.SKEW) && random.chance(0.7));
  }

  /** A lone node makes for two leaders in turn, and a bridge for two that compete. */
  private static Tuning.Shape shape(Tuning tuning, Rng random) {
    if (tuning.shapes.contains(Tuning.Shape.NODE) && random.chance(0.4)) {
      return Tuning.Shape.NODE;
    }
    boolean bridges = tuning.shapes.contains(Tuning.Shape.BRIDGE) && random.chance(0.4);
    return bridges ? Tuning.Shape.BRIDGE : oneOf(tuning.shapes, random);
  }

  /** Strikes each node that takes one step of the protocol, right after it. */
  static Tactic ambush(Tuning tuning, Watch watch, Rng random) {
    // A restart is what tells whether the step has reached the disk.
    boolean crashes = tuning.weights.containsKey(Verb.CRASH) && random.chance(0.75);
    return new Tactic(
        Map.of(crashes ? Verb.CRASH : drawVerb(tuning.weights, random), 1.0),
        List.of(oneOf(tuning.shapes, random)),
        tuning.aim.orElse(1.0),
        prey(watch, random.chance(0.2) ? List.of() : watch.kinds(), random),
        Mix.between(0.1, 1, random.nextDouble()),
        lag(random),
        length(random) / 2,
        random.chance(0.8) ? 1 : 0,
        random.nextBoolean() ? 0.7 : 0,
        false);
  }

  static Verb drawVerb(Map<Verb, Double> weights, Rng random) {
    double total = 0;
    Verb drawn = Verb.CRASH;
    for (Map.Entry<Verb, Double> verb : weights.entrySet()) {
      total += verb.getValue();
      drawn = random.chance(verb.getValue() / total) ? verb.getKey() : drawn;
    }
    return drawn;
  }

  static <T> T oneOf(List<T> choices, Rng random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String prey(Watch watch, List<String> kinds, Rng random) {
    if (watch.hasColumns() && random.nextBoolean()) {
      return Watch.COLUMN;
    }
    return kinds.isEmpty() ? "" : oneOf(kinds, random);
  }

  private static double lag(Rng random) {
    return random.nextBoolean() ? 0 : 6;
  }

  private static double length(Rng random) {
    return Mix.between(0.8, 3, random.nextDouble());
  }
}
