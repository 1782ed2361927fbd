package peersim.dynamics;

import io.starling.peersim.kernel.Session;
import io.starling.peersim.kernel.Stock;
import io.starling.peersim.kernel.StockFiles;
import peersim.config.Configuration;
import peersim.graph.Graph;

/** Reads lines of a source and its targets. Indexes outside the network are skipped. */
public class WireFromFile extends WireGraph {
  private final String file;
  private final int k;

  public WireFromFile(String name) {
    super(name);
    file = name + ".file";
    k = Stock.atLeast(0, name + ".k", Integer.MAX_VALUE);
  }

  @Override
  public void wire(Graph graph) {
    StockFiles.readLines(
        file,
        ",;",
        fields -> {
          int source = Integer.parseInt(fields.get(0));
          for (int i = 1; i < fields.size() && i <= k && isIn(graph, source); i++) {
            int target = Integer.parseInt(fields.get(i));
            if (isIn(graph, target)) {
              graph.setEdge(source, target);
            }
          }
        });
  }

  private boolean isIn(Graph graph, int index) {
    boolean isIn = index >= 0 && index < graph.size();
    if (!isIn) {
      Session.warn(
          Configuration.getString(file)
              + " has indexes outside the network, whose links are skipped");
    }
    return isIn;
  }
}
