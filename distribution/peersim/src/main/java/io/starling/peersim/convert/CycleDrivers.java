package io.starling.peersim.convert;

import io.starling.peersim.format.Parameters;
import io.starling.runtime.config.HoconWriter;
import java.util.List;
import java.util.stream.Stream;

/**
 * The controls that give nodes their turns. The native engine has one round of turns a cycle, so
 * they carry over, as the protocols' schedules and order, if none gives a protocol a second turn.
 */
final class CycleDrivers {
  static final String CLASSES = "(Full)?NextCycle";

  private final Conversion conversion;
  private final List<Block> drivers;
  private final List<Block> protocols;
  private final boolean hasDefaultCycle;

  /** Why the drivers don't carry over; empty if they do. */
  private final String obstacle;

  CycleDrivers(Conversion conversion) {
    this.conversion = conversion;
    drivers = conversion.controlsOf(CLASSES);
    protocols =
        conversion.parameters.members("protocol").stream()
            .filter(key -> Counterparts.isCycleDriven(conversion.classOf(key)))
            .map(key -> new Block(conversion, key))
            .toList();
    hasDefaultCycle =
        conversion.hasEvents || !conversion.parameters.has("simulation.nodefaultcycle");
    obstacle = findObstacle();
  }

  private String findObstacle() {
    if (conversion.hasEvents
        || drivers.stream().anyMatch(each -> each.key.startsWith("init.") || each.has("FINAL"))) {
      return "native turns are only given within the cycles";
    }
    for (Block protocol : protocols) {
      List<Block> own = driversOf(protocol);
      if (own.size() + (hasDefaultCycle ? 1 : 0) > 1) {
        return "more than one cycle runs "
            + protocol.key
            + ", and a native protocol has one schedule";
      }
      if (!own.isEmpty() && isScheduled(own.get(0)) && isScheduled(protocol)) {
        return protocol.key + " has a schedule too, and a native protocol has only one";
      }
    }
    return "";
  }

  private List<Block> driversOf(Block protocol) {
    return drivers.stream()
        .filter(driver -> namesRunBy(driver).contains(Parameters.last(protocol.key)))
        .toList();
  }

  private List<String> namesRunBy(Block driver) {
    return conversion.classOf(driver.key).equals("NextCycle")
        ? List.of(driver.text("protocol").split("\\s+"))
        : protocols.stream().map(protocol -> Parameters.last(protocol.key)).toList();
  }

  private static boolean isScheduled(Block block) {
    return Stream.of("at", "from", "until", "step").anyMatch(block::has);
  }

  /** The component whose schedule says when a protocol runs. */
  Block timekeeperOf(Block protocol) {
    if (hasDefaultCycle || !obstacle.isEmpty()) {
      return protocol;
    }
    List<Block> own = driversOf(protocol);
    if (own.isEmpty()) {
      throw new Block.Unconvertible("no cycle gives it a turn, so it never runs");
    }
    return isScheduled(protocol) ? protocol : own.get(0);
  }

  /** Accounts for a driver, which gets no block of its own. */
  void absorb(Block driver) {
    if (!obstacle.isEmpty()) {
      throw new Block.Unconvertible(obstacle);
    }
    List<String> controls = conversion.parameters.members("control");
    if (controls.indexOf(driver.key) < controls.size() - 1) {
      driver.differs(
          "the nodes take their turns after all controls, each node in all its protocols");
    }
  }

  /** The section {@code order}, if the drivers run the protocols in another than that written. */
  String order() {
    List<String> written =
        protocols.stream()
            .filter(protocol -> !conversion.remarks.isOmitted(protocol.key))
            .map(protocol -> Parameters.last(protocol.key))
            .toList();
    List<String> run =
        drivers.stream()
            .flatMap(driver -> namesRunBy(driver).stream())
            .filter(written::contains)
            .toList();
    return !obstacle.isEmpty() || run.equals(written.stream().filter(run::contains).toList())
        ? ""
        : "order.protocols = " + run.stream().map(HoconWriter::literal).toList() + "\n";
  }

  /** The {@code node-order} of a cycle-driven run. */
  String nodeOrder() {
    if (drivers.stream().anyMatch(driver -> driver.has("getpair"))) {
      return "random-draw";
    }
    boolean isShuffled =
        drivers.stream().anyMatch(driver -> driver.has("shuffle"))
            || conversion.controlsOf("Shuffle").stream()
                .anyMatch(block -> block.key.startsWith("control."));
    return isShuffled ? "shuffled" : "fixed";
  }
}
