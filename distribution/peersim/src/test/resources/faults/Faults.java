import java.util.ArrayList;
import java.util.List;
import peersim.config.Configuration;
import peersim.core.CommonState;
import peersim.core.Control;
import peersim.core.Network;
import peersim.core.Node;
import peersim.vector.SingleValueComparator;
import peersim.vector.SingleValueHolder;

/** Does what the parameter 'do' says, and prints what came of it. */
public class Faults implements Control {
  private final String name;

  public Faults(String name) {
    this.name = name;
  }

  @Override
  public boolean execute() {
    switch (Configuration.getString(name + ".do")) {
      case "cut" -> cut();
      case "compare" -> compare();
      case "flag" -> System.out.println(Configuration.getBoolean(name + ".flag", false));
      default -> System.out.println(CommonState.getIntTime());
    }
    return false;
  }

  private static void cut() {
    List<Node> nodes = new ArrayList<>();
    for (int index = 0; index < Network.size(); index++) {
      nodes.add(Network.get(index));
    }
    Network.setCapacity(2);
    System.out.println(nodes.stream().filter(Node::isUp).map(Node::getID).toList());
  }

  @SuppressWarnings("unchecked")
  private static void compare() {
    ((SingleValueHolder) Network.get(0).getProtocol(0)).setValue(0.9);
    SingleValueComparator order = new SingleValueComparator(0);
    System.out.println(Integer.signum(order.compare(Network.get(0), Network.get(1))));
    System.out.println(Integer.signum(order.compare(Network.get(1), Network.get(0))));
    System.out.println(order.compare(Network.get(1), Network.get(2)));
  }
}
