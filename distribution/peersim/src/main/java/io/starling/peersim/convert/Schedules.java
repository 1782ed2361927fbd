package io.starling.peersim.convert;

import io.starling.peersim.format.Parameters;
import java.util.ArrayList;
import java.util.List;

/** Turns PeerSim's schedules, and the components that start its ticks, into {@code schedule}s. */
final class Schedules {
  private Schedules() {}

  /** Gives a block the schedule that the parameters of {@code times} describe. */
  static void addTo(Block block, Block times, boolean isProtocol) {
    List<String> fields = new ArrayList<>();
    if (times.has("at") && times.number("at", 0) < 0) {
      fields.add("until = 0");
    } else {
      for (String name : List.of("at", "from", "until", "step")) {
        if (times.has(name)) {
          fields.add(
              name
                  + " = "
                  + (name.equals("from") && times.number("from", 0) < 0
                      ? firstFromZero(times)
                      : times.whole(name)));
        }
      }
    }
    if (times.has("FINAL") && !isProtocol) {
      fields.add("final = true");
    }
    if (isProtocol && block.conversion.hasEvents) {
      addTicks(block, fields);
    }
    if (!fields.isEmpty()) {
      block.line("schedule { " + String.join(", ", fields) + " }");
    }
  }

  private static String firstFromZero(Block block) {
    return Long.toString(
        Math.floorMod((long) block.number("from", 0), (long) block.number("step", 1)));
  }

  private static void addTicks(Block block, List<String> fields) {
    Block starter =
        block.conversion.controlsOf("CDScheduler").stream()
            .filter(
                each ->
                    List.of(each.text("protocol").split("\\s+"))
                        .contains(Parameters.last(block.key)))
            .findFirst()
            .orElseThrow(
                () -> new Block.Unconvertible("no CDScheduler starts it, so it never runs"));
    String tick = Parameters.last(starter.text("nextcycle", "NextCycleEvent"));
    boolean isRandomAtFirst = starter.has("randstart");
    switch (tick) {
      case "NextCycleEvent" -> {
        if (isRandomAtFirst && !block.has("at")) {
          fields.add("random-start = true");
        }
      }
      case "RandNextCycle" -> fields.add(0, "type = jittered");
      case "RegRandNextCycle" -> fields.add(0, "type = jittered, once-per-step = true");
      default -> throw new Block.Unconvertible("Starling has no native counterpart of " + tick);
    }
  }
}
