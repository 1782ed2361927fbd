package peersim.vector;

import io.starling.peersim.kernel.StockFiles;
import peersim.config.IllegalParameterException;
import peersim.core.Network;

/** Gives each node the first word of a line. */
public class InitVectFromFile extends VectControl {
  private final String file;
  private int filled;

  public InitVectFromFile(String name) {
    super(name);
    file = name + ".file";
  }

  @Override
  public boolean execute() {
    filled = 0;
    StockFiles.readLines(
        file,
        "",
        fields -> {
          if (filled < Network.size() && setter.isInteger()) {
            setter.set(filled++, Long.parseLong(fields.get(0)));
          } else if (filled < Network.size()) {
            setter.set(filled++, Double.parseDouble(fields.get(0)));
          }
        });
    if (filled < Network.size()) {
      throw new IllegalParameterException(
          file, "has " + filled + " values for " + Network.size() + " nodes");
    }
    return false;
  }
}
