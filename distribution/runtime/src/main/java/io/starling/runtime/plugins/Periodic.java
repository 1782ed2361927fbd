package io.starling.runtime.plugins;

import io.starling.api.ComponentType;
import io.starling.api.Context;
import io.starling.api.Param;
import io.starling.api.Rng;
import io.starling.api.Scheduler;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What {@code schedule { ... }} means without a type. It is part of the file format, so built in.
 */
final class Periodic implements Scheduler {
  static final Param<Optional<List<Long>>> AT =
      Param.ticks("at", "The only times to run at").list().optional();
  static final Param<Long> FROM = Param.ticks("from", "First time").orElse(0L);
  static final Param<Optional<Long>> UNTIL =
      Param.ticks("until", "Nothing runs at this time or later").optional();
  static final Param<Optional<Long>> STEP =
      Param.ticks("step", "Time between runs; on the cycle engine, 1 if left out")
          .atLeast(1)
          .optional();
  static final Param<Boolean> RANDOM_START =
      Param.flag("random-start", "Start at a random time within the first step, node by node");
  static final Param<Boolean> FINAL = Param.flag("final", "Run a control once more after the end");

  public static final class Type extends ComponentType {
    public Type() {
      super(
          "periodic",
          "Runs at fixed steps or listed times; the default type of a schedule",
          Periodic.class,
          Periodic::new,
          AT,
          FROM,
          UNTIL,
          STEP,
          RANDOM_START,
          FINAL);
    }
  }

  private final long[] times;
  private final long from;
  private final long until;
  private final long step;
  private final boolean randomStart;
  private final boolean runsAtEnd;

  private Periodic(Context context) {
    runsAtEnd = context.get(FINAL);
    Optional<List<Long>> at = context.get(AT);
    Optional<Param<?>> stepping =
        List.<Param<?>>of(FROM, UNTIL, STEP, RANDOM_START).stream()
            .filter(context::isSet)
            .findFirst();
    if (at.isPresent() && stepping.isPresent()) {
      throw context.reject(stepping.get(), "can't be used together with 'at'");
    }
    randomStart = context.get(RANDOM_START);
    if (at.isPresent() || (runsAtEnd && stepping.isEmpty() && context.run().hasEvents())) {
      times = at.orElse(List.of()).stream().mapToLong(t -> t).sorted().distinct().toArray();
      from = times.length == 0 ? NEVER : times[0];
      until = times.length == 0 ? 0 : times[times.length - 1] + 1;
      step = 0;
      return;
    }
    times = new long[0];
    from = context.get(FROM);
    until = context.get(UNTIL).orElse(NEVER);
    if (from >= until && !(runsAtEnd && until == 0 && from == 0)) {
      throw context.reject(UNTIL, "must be after 'from' (" + from + "), or nothing would ever run");
    }
    if (context.get(STEP).isEmpty() && context.run().hasEvents() && until > 0) {
      throw context.reject(STEP, "is missing. The event engine has no default step");
    }
    step = context.get(STEP).orElse(1L);
  }

  @Override
  public long first(long now, Rng random) {
    if (step == 0) {
      int found = Arrays.binarySearch(times, now);
      int index = found < 0 ? -found - 1 : found;
      return index < times.length ? times[index] : NEVER;
    }
    long start = Math.max(now, from);
    return after(start, randomStart ? random.nextLong(step) : Math.floorMod(from - start, step));
  }

  @Override
  public long next(long previous, Rng random) {
    return step == 0 ? first(previous + 1, random) : after(previous, step);
  }

  private long after(long time, long gap) {
    return gap < until - time ? time + gap : NEVER;
  }

  @Override
  public long from() {
    return from;
  }

  @Override
  public long until() {
    return until;
  }

  @Override
  public boolean isRandom() {
    return randomStart;
  }

  @Override
  public boolean runsAtEnd() {
    return runsAtEnd;
  }

  @Override
  public boolean isNodeLocal() {
    return true;
  }
}
