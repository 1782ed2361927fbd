package io.starling.gossip.dissemination;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.testkit.Recording;
import io.starling.testkit.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

final class RepeatsTest {
  /** Broadcasts overlap, and nodes forget them. One thread hears every report, and sifts none. */
  @Test
  void threadsCountTheDuplicatesThatOneThreadDoes() {
    Scenario scenario =
        Scenario.of(
            """
            simulation { engine = event, end-time = 600, seed = 1, parallel = always }
            network.size = 300
            groups.some { type = random-nodes, size = 40% }
            transports.net { type = delay, delay { type = uniform, min = 3, max = 30 } }
            protocols.links.type = static-links
            protocols.flood { type = flooding, linkable = links, transport = net }
            init.wire { type = wire-k-out, linkable = links, k = 6 }
            controls {
              load { type = workload, protocol = flood, schedule.step = 20 }
              crash { type = crash, count = 5, schedule.step = 30 }
              restart { type = restart, state = lost, schedule.step = 45 }
              all { type = broadcast-stats, protocol = flood, schedule { from = 100, step = 100 } }
              members = ${controls.all} { group = some }
              late = ${controls.all} { since = 210, each = true }
            }
            """);
    Recording alone = scenario.run();
    Recording shared = scenario.withThreads(3).run();
    for (String table : List.of("all", "members", "late")) {
      double[] duplicates = alone.series(table, "duplicates");
      assertThat(duplicates[duplicates.length / 2]).isGreaterThan(1);
      assertThat(shared.series(table, "duplicates")).containsExactly(duplicates);
    }
    assertThat(shared.fingerprint()).isEqualTo(alone.fingerprint());
  }
}
