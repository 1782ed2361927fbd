package io.starling.engine.event.timeline;

import io.starling.api.engine.Clock;
import io.starling.api.measure.MeterListener;
import io.starling.api.measure.Operation;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes what one timeline's nodes report to those who listen: at once if it is the only timeline,
 * and otherwise through a log that is merged with the others' after each window.
 */
public final class Facts {
  private static final Fact[] FACTS = Fact.values();
  private static final int TIME = 0;
  private static final int RANK = 1;
  private static final int NUMBER = 2;

  /** The node, the audience and the fact. */
  private static final int HEADING = 3;

  private static final int WORDS = 4;

  private final Timeline timeline;
  private final Audience[] audiences;

  /** By audience and listener. Made when it first logs. */
  private MeterListener.Sieve[][] sieves = {};

  private boolean isLogging;
  private long[] words = {};
  private @Nullable Object[] subjects = {};
  private int size;
  private int told;

  Facts(Timeline timeline, Audience[] audiences) {
    this.timeline = timeline;
    this.audiences = audiences;
  }

  public void setLogging(boolean logs) {
    isLogging = logs;
    if (logs && sieves.length == 0) {
      sieves = new MeterListener.Sieve[audiences.length][];
      for (int station = 0; station < sieves.length; station++) {
        sieves[station] = audiences[station].sieves();
      }
    }
  }

  /** Reports for the acting node to the audience of the protocol with that index. */
  public void report(int station, Fact fact, Object subject, long number) {
    if (audiences[station].isEmpty()) {
      return;
    }
    if (!isLogging) {
      audiences[station].tell(fact, subject, number, timeline.node(), timeline.now());
    } else if (fact == Fact.REACH) {
      sift(station, (Operation) subject);
    } else {
      log(station, fact, subject, number);
    }
  }

  /** Logs a reach for each listener whose sieve lets it through, with that one's index. */
  private void sift(int station, Operation operation) {
    MeterListener.Sieve[] own = sieves[station];
    for (int index = 0; index < own.length; index++) {
      if (!own[index].takes(operation, timeline.node(), timeline.now())) {
        log(station, Fact.REACH, operation, index);
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // The log holds numbers, which FACTS turns back.
  private void log(int station, Fact fact, Object subject, long number) {
    if (size == subjects.length) {
      subjects = Arrays.copyOf(subjects, 2 * size + 16);
      words = Arrays.copyOf(words, Math.multiplyExact(subjects.length, WORDS));
    }
    int at = size * WORDS;
    words[at + TIME] = timeline.now();
    words[at + RANK] = timeline.rank();
    words[at + NUMBER] = number;
    words[at + HEADING] = (long) timeline.node() << 32 | (long) station << 8 | fact.ordinal();
    subjects[size++] = subject;
  }

  /**
   * Tells the logs' facts up to a time and rank in the order of one thread, and empties the logs.
   * The clock follows the facts, so that a listener's failure has its time.
   */
  public static void merge(Facts[] logs, long lastTime, long lastRank, Clock clock) {
    for (Facts next = earliest(logs); next != null; next = earliest(logs)) {
      if (next.follows(lastTime, lastRank)) {
        break;
      }
      clock.set(next.head(TIME));
      next.tellHead();
    }
    for (Facts log : logs) {
      Arrays.fill(log.subjects, 0, log.size, null);
      log.size = 0;
      log.told = 0;
    }
  }

  private static @Nullable Facts earliest(Facts[] logs) {
    Facts earliest = null;
    for (Facts log : logs) {
      if (log.told < log.size
          && (earliest == null || earliest.follows(log.head(TIME), log.head(RANK)))) {
        earliest = log;
      }
    }
    return earliest;
  }

  private boolean follows(long time, long rank) {
    return head(TIME) > time || (head(TIME) == time && head(RANK) > rank);
  }

  private long head(int word) {
    return words[told * WORDS + word];
  }

  private void tellHead() {
    long heading = head(HEADING);
    Object subject = Objects.requireNonNull(subjects[told]);
    Audience audience = audiences[(int) heading >>> 8];
    Fact fact = FACTS[(int) heading & 0xff];
    int node = (int) (heading >>> 32);
    if (fact == Fact.REACH) {
      audience.tellOne((int) head(NUMBER), fact, subject, 0, node, head(TIME));
    } else {
      audience.tell(fact, subject, head(NUMBER), node, head(TIME));
    }
    told++;
  }
}
