package io.starling.peersim.convert;

import io.starling.peersim.format.Parameters;
import io.starling.peersim.format.Ranges;
import io.starling.runtime.config.HoconWriter;

/** Turns ranges and repeated experiments into the section {@code sweep}. */
final class Sweeps {
  private Sweeps() {}

  static String section(Conversion conversion) {
    Parameters parameters = conversion.parameters;
    Remarks remarks = conversion.remarks;
    StringBuilder axes = new StringBuilder();
    StringBuilder others = new StringBuilder();
    for (String member : parameters.members("range")) {
      Ranges.Range range = Ranges.of(parameters, member);
      if (conversion.variables.definition(range.key()) != null && !range.key().contains(".")) {
        remarks.takeComments(member).forEach(line -> axes.append(line).append('\n'));
        axes.append(range.key())
            .append(" = ")
            .append(range.values().stream().map(HoconWriter::literal).toList())
            .append('\n');
      } else {
        others.append(
            remarks.omit(
                member, "only a range over a variable carries over. Use 'starling sweep --vary'"));
      }
    }
    Block block = new Block(conversion, "simulation");
    String repeat =
        block.number("experiments", 1) > 1 ? "repeat = " + block.whole("experiments") + "\n" : "";
    if (!repeat.isEmpty() || !axes.isEmpty()) {
      remarks.differences.add(
          "ranges and repeated experiments are in the section 'sweep'. Run them with 'starling sweep'");
    }
    return Conversion.wrap("sweep", Conversion.wrap("vary", axes) + repeat) + others;
  }
}
