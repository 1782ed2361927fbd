package io.starling.transports;

import io.starling.api.EventProtocol;
import io.starling.api.Message;
import io.starling.api.Turn;
import io.starling.testkit.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sends what it is told to, and notes when each arrives. */
final class Script implements EventProtocol.Booting, EventProtocol.Withdrawing {
  /** A negative size withdraws what waits on the connection. */
  record Send(long time, int from, int to, int sizeBytes) implements Message.Sized {}

  final Map<Send, Long> arrivals = Collections.synchronizedMap(new IdentityHashMap<>());
  final List<Send> inOrder = Collections.synchronizedList(new ArrayList<>());
  private final Map<Integer, List<Send>> sends;

  Script(List<Send> all) {
    sends = all.stream().collect(Collectors.groupingBy(Send::from));
  }

  @Override
  public void onBoot(Turn turn) {
    if (turn.time() == 0) {
      sendFrom(turn, 0);
    }
  }

  @Override
  public void onTimer(Turn turn, Message timer) {
    sendFrom(turn, (int) timer.longValue());
  }

  private void sendFrom(Turn turn, int first) {
    List<Send> own = sends.getOrDefault(turn.node(), List.of());
    for (int index = first; index < own.size(); index++) {
      Send send = own.get(index);
      if (send.time > turn.time()) {
        turn.remind(send.time - turn.time(), "next", index);
        return;
      } else if (send.sizeBytes < 0) {
        turn.withdraw(send.to, body -> true);
      } else {
        turn.send(send.to, send);
      }
    }
  }

  @Override
  public void onMessage(Turn turn, Message message) {
    arrivals.put((Send) message.body(), turn.time());
    inOrder.add((Send) message.body());
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }

  /** The {@code link} is the settings of a transport before a delay of 50. */
  static Script run(String link, String rest, List<Send> sends) {
    Script script = new Script(sends);
    int size = 1 + sends.stream().mapToInt(send -> Math.max(send.from, send.to)).max().orElse(0);
    Scenario.of(
            """
            simulation { engine = event, seed = 1 }
            network.size = %d
            protocols.script { type = script, transport = access }
            transports.access { transport = wire, %s }
            transports.wire { type = delay, delay = 50 }
            %s
            """
                .formatted(size, link, rest))
        .withType("script", Script.class, context -> script)
        .run();
    return script;
  }

  /** When each arrives, or null. */
  static List<Long> times(String link, Send... sends) {
    return Arrays.stream(sends).map(run(link, "", List.of(sends)).arrivals::get).toList();
  }
}
