package io.starling.peersim.convert;

import io.starling.api.Amount;
import io.starling.peersim.format.Formula;
import io.starling.runtime.config.HoconWriter;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The native type, and its parameters, for each stock class. */
final class Counterparts {
  /** The classes that {@link #protocol} knows. */
  static final Set<String> PROTOCOLS =
      Set.of(
          "IdleProtocol",
          "OracleIdleProtocol",
          "SimpleNewscast",
          "SingleValueHolder",
          "TestVectors",
          "InetCoordinates",
          "AverageFunction",
          "AverageED",
          "BasicBalance",
          "AvgBalance",
          "UnreliableTransport",
          "UniformRandomTransport",
          "E2ETransport");

  private Counterparts() {}

  static boolean isTransport(String type) {
    return type.endsWith("Transport");
  }

  static Block protocol(Block block, String type) {
    return switch (type) {
      case "IdleProtocol" -> ignoring(block, "capacity").type("static-links");
      case "OracleIdleProtocol" ->
          block.type("everyone").differs("a node is not its own neighbour");
      case "SimpleNewscast" -> block.type("newscast").whole("cache", "cache");
      case "SingleValueHolder", "TestVectors" -> block.type("value-holder");
      case "InetCoordinates" -> block.type("coordinates");
      case "AverageFunction" -> block.type("averaging").reference("linkable", "linkable");
      case "AverageED" ->
          block
              .type("message-averaging")
              .reference("linkable", "linkable")
              .reference("transport", "transport");
      case "BasicBalance" ->
          block.type("basic-balancing").reference("linkable", "linkable").whole("quota", "quota");
      case "AvgBalance" ->
          block.type("average-balancing").reference("linkable", "linkable").whole("quota", "quota");
      case "UnreliableTransport" ->
          block.type("lossy").reference("transport", "transport").real("drop", "drop");
      case "UniformRandomTransport" ->
          block
              .type("delay")
              .set(
                  "delay",
                  block.has("maxdelay")
                      ? uniform(block.whole("mindelay"), block.whole("maxdelay"))
                      : block.whole("mindelay"));
      case "E2ETransport" -> latencyMatrix(block);
      default -> throw unknown(type);
    };
  }

  static boolean isCycleDriven(String type) {
    return type.matches("SimpleNewscast|Average(Function|ED)|(Basic|Avg)Balance");
  }

  /** An initializer or control. Its block stays empty if the native run does the same unasked. */
  static Block control(Block block, String type) {
    return switch (type) {
      case "Shuffle", "KingParser", "TriangularMatrixParser" -> block;
      case "CDScheduler" -> ignoring(block, "protocol", "randstart", "nextcycle");
      case "UniformRouterAssignment" -> ignoring(block, "protocol");
      case "InetInitializer" ->
          ignoring(block, "protocol").differs("the first node has a random place too");
      case "DynamicNetwork" -> dynamicNetwork(block);
      case "OscillatingNetwork" -> oscillating(block);
      case "RandNI" ->
          ignoring(block, "pack")
              .type("join-random")
              .reference("protocol", "linkable")
              .whole("k", "k")
              .set("redraw", "false");
      case "StarNI" -> ignoring(block, "pack").type("join-fixed").reference("protocol", "linkable");
      case "LinearDistribution", "LinearDistributionInitializer" ->
          writer(block, "linear-values").set("min", min(block)).real("max", "max");
      case "UniformDistribution" ->
          writer(block, "random-values").set("value", uniform(min(block), block.real("max")));
      case "PeakDistribution", "PeakDistributionInitializer" ->
          writer(block, "peak-values")
              .real("value", "value")
              .real("peaks", "peaks")
              .real("background", "background");
      case "InitVectFromFile" -> writer(block, "file-values").file("file");
      case "VectCopy" -> writer(block, "copy-values").column("source", "getter", "source");
      case "Normalizer" -> writer(block, "normalize-values").real("l1", "sum");
      case "ResetQuota" -> block.type("reset-quota").reference("protocol", "protocol");
      case "MethodInvoker" -> {
        if (!block.text("method").equals("pack")) {
          throw new Block.Unconvertible("native protocols have no method " + block.text("method"));
        }
        yield ignoring(block, "protocol", "at", "from", "until", "step", "FINAL");
      }
      default ->
          type.startsWith("Wire")
              ? Wirers.convert(block, type)
              : Observers.convert(block, type).orElseThrow(() -> unknown(type));
    };
  }

  static Block.Unconvertible unknown(String type) {
    return new Block.Unconvertible(
        "Starling has no native counterpart of "
            + type
            + ". Run the file with 'starling peersim', or port the class to a plugin");
  }

  /** Passes over parameters that change nothing in a native run. */
  static Block ignoring(Block block, String... names) {
    Stream.of(names).forEach(block::has);
    return block;
  }

  private static String uniform(String min, String max) {
    return "{ type = uniform, min = " + min + ", max = " + max + " }";
  }

  private static String min(Block block) {
    return block.has("min")
        ? block.real("min")
        : block.value(new Formula.Negation(block.formula("max")), false);
  }

  static Block graph(Block block, String type) {
    return block.type(type).reference("protocol", "linkable");
  }

  private static Block writer(Block block, String type) {
    return block.type(type).column("protocol", "setter", "column");
  }

  static Formula withTwo(char operator, Formula left) {
    return new Formula.Operation(operator, left, new Formula.Literal(BigInteger.TWO, "2"));
  }

  private static Block dynamicNetwork(Block block) {
    double add = block.number("add", 0);
    block.type("dynamic-network");
    if (Math.abs(add) > 1 && add != Math.rint(add)) {
      block.set("add", Long.toString(new Amount(add, false).of(0)));
    } else {
      block.real("add", "add");
    }
    if (block.has("substitute")) {
      ignoring(block, "minsize", "maxsize").flag("substitute", "substitute");
    } else {
      block.whole("minsize", "min-size").whole("maxsize", "max-size");
    }
    return initializers(block);
  }

  private static Block oscillating(Block block) {
    block
        .type("oscillating-network")
        .set("round-inwards", "true")
        .set("period", block.value(withTwo('*', block.formula("period")), true));
    return initializers(
        block
            .set("min-size", block.has("minsize") ? block.whole("minsize") : "0")
            .whole("maxsize", "max-size"));
  }

  private static Block initializers(Block block) {
    String section = Conversion.wrap("init", block.conversion.members(block.key + ".init", false));
    return section.isEmpty() ? block : block.line(section);
  }

  private static Block latencyMatrix(Block block) {
    List<Block> loaders = block.conversion.controlsOf("KingParser|TriangularMatrixParser");
    if (loaders.size() != 1) {
      throw new Block.Unconvertible("latency-matrix needs exactly one file of latencies");
    }
    Block loader = loaders.get(0);
    block
        .type("latency-matrix")
        .set("file", HoconWriter.literal(loader.text("file")))
        .set("round-down", "true");
    if (block.conversion.classOf(loader.key).equals("KingParser")) {
      block.set("format", "king").set("missing", "0");
    } else {
      block.set("format", "binary-triangle");
    }
    if (block.has("local")) {
      Block local = block.sibling(block.key, "local").type("delay");
      local.set("delay", block.value(withTwo('*', block.formula("local")), true));
      block.set("transport", local.heading());
    }
    return loader.has("ratio") ? block.set("unit", loader.real("ratio")) : block;
  }
}
