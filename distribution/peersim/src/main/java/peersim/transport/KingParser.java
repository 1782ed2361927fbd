package peersim.transport;

import io.starling.peersim.kernel.StockFiles;
import java.util.List;
import peersim.config.Configuration;
import peersim.config.IllegalParameterException;
import peersim.core.Control;

/** Loads the latencies from a King file: a line per router, then a line per pair. */
public class KingParser implements Control {
  private final String file;
  private final double ratio;
  private int routers;
  private boolean isInPairs;

  public KingParser(String name) {
    file = name + ".file";
    ratio = Configuration.getDouble(name + ".ratio", 1);
  }

  @Override
  public boolean execute() {
    routers = 0;
    isInPairs = false;
    E2ENetwork.reset(0, true);
    StockFiles.readLines(file, ",;", this::read);
    if (routers == 0) {
      throw new IllegalParameterException(file, "is not a King file: no line starts with 'node'");
    }
    if (!isInPairs) {
      E2ENetwork.reset(routers, true);
    }
    return false;
  }

  private void read(List<String> fields) {
    if (!isInPairs && fields.get(0).startsWith("node")) {
      routers++;
    } else if (routers > 0) {
      if (!isInPairs) {
        isInPairs = true;
        E2ENetwork.reset(routers, true);
      }
      int from = fields.size() == 3 ? Integer.parseInt(fields.get(0)) : 0;
      int to = fields.size() == 3 ? Integer.parseInt(fields.get(1)) : 0;
      if (from == to || Math.min(from, to) < 1 || Math.max(from, to) > routers) {
        throw new IllegalArgumentException(
            "expected two different routers from 1 to " + routers + ", and a latency");
      }
      E2ENetwork.setLatency(from - 1, to - 1, (int) (Double.parseDouble(fields.get(2)) * ratio));
    }
  }
}
