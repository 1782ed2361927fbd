package io.starling.gossip.dissemination;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class NodeSetTest {
  @Test
  void itAgreesWithAHashSetBeforeAndAfterTurningToBits() {
    Random random = new Random(1);
    NodeSet set = new NodeSet(20_000);
    Set<Integer> expected = new HashSet<>();
    for (int added = 0; added < 200; added++) {
      int node = random.nextInt(30_000); // Nodes may join after the set was made.
      assertThat(set.contains(node)).isEqualTo(!expected.add(node));
      set.add(node);
      assertThat(expected).allMatch(set::contains);
    }
  }
}
