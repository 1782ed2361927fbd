package peersim.transport;

import io.starling.peersim.kernel.StockFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import peersim.config.Configuration;
import peersim.config.IllegalParameterException;
import peersim.core.Control;

/** Loads the latencies from an object stream of ints: the size, then the upper triangle. */
public class TriangularMatrixParser implements Control {
  private final String file;
  private final double ratio;

  public TriangularMatrixParser(String name) {
    file = name + ".file";
    ratio = Configuration.getDouble(name + ".ratio");
  }

  @Override
  public boolean execute() {
    try (InputStream bytes = StockFiles.open(file);
        ObjectInputStream in = new ObjectInputStream(bytes)) {
      int size = in.readInt();
      if (size < 0 || size > 1 << 16) {
        throw new IOException("it claims " + size + " routers");
      }
      E2ENetwork.reset(size, true);
      for (int from = 0; from < size; from++) {
        for (int to = from + 1; to < size; to++) {
          E2ENetwork.setLatency(from, to, (int) (in.readInt() * ratio));
        }
      }
    } catch (IOException e) {
      throw new IllegalParameterException(file, "is not a whole triangular matrix: " + e);
    }
    return false;
  }
}
