package probe;

import java.util.ArrayList;
import java.util.List;
import peersim.core.CommonState;
import peersim.core.Linkable;
import peersim.core.Node;
import peersim.core.Protocol;

/** An overlay that keeps repeats, and draws where each link goes. */
public class Bag implements Protocol, Linkable {
  private final List<Node> links = new ArrayList<>();

  public Bag(String name) {}

  public Object clone() {
    return new Bag("");
  }

  public boolean addNeighbor(Node node) {
    links.add(CommonState.r.nextInt(links.size() + 1), node);
    return true;
  }

  public int degree() {
    return links.size();
  }

  public Node getNeighbor(int index) {
    return links.get(index);
  }

  public boolean contains(Node node) {
    return links.contains(node);
  }

  public void pack() {}

  public void onKill() {}
}
