package io.starling.runtime.running;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one run. They are started when first needed, and end when idle.
 *
 * <p>Engines hand out jobs thousands of times a second, and waking a parked thread takes as long as
 * such a job. So unlike an executor's, these threads spin for a moment before they park. They soon
 * yield as they spin, since the JVM's compilers may be waiting for the core.
 */
public final class Crew {
  private static final long BUSY_NANOS = 5_000;
  private static final long SPIN_NANOS = 200_000;
  private static final long IDLE_NANOS = 5_000_000_000L;

  private final @Nullable Thread[] helpers;
  private volatile @Nullable Job job;
  private volatile boolean isDismissed;

  Crew(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, but is " + threads);
    }
    helpers = new Thread[threads - 1];
  }

  public int size() {
    return helpers.length + 1;
  }

  /** Refuses something that only one thread may do, if several are at work. */
  public void requireAlone(String what) {
    if (job != null) {
      throw new IllegalStateException(
          "a component that says isNodeLocal(), or a parallel task, must not " + what);
    }
  }

  /** Runs all parts, the calling thread among the others. Throws what the lowest part threw. */
  void run(int parts, IntConsumer task) {
    if (helpers.length == 0 || parts <= 1 || job != null) {
      for (int part = 0; part < parts; part++) {
        task.accept(part);
      }
      return;
    }
    Job posted = new Job(parts, size(), task);
    job = posted;
    try {
      for (int index = 0; index < Math.min(helpers.length, parts - 1); index++) {
        wake(index);
      }
    } finally {
      posted.work(0);
      for (long start = System.nanoTime(); posted.unfinished.get() > 0; ) {
        pause(System.nanoTime() - start, SPIN_NANOS / 4);
      }
      job = null;
    }
    posted.rethrow();
  }

  public void dismiss() {
    isDismissed = true;
    for (Thread helper : helpers) {
      LockSupport.unpark(helper);
    }
  }

  private void wake(int index) {
    Thread helper = helpers[index];
    if (helper == null || helper.getState() == Thread.State.TERMINATED) {
      helper = new Thread(() -> help(index + 1), "starling-worker");
      helper.setDaemon(true);
      helper.start();
      helpers[index] = helper;
    }
    LockSupport.unpark(helper);
  }

  private void help(int member) {
    long lastWork = System.nanoTime();
    Job done = null;
    for (long idle = 0; idle < IDLE_NANOS && !isDismissed; idle = System.nanoTime() - lastWork) {
      Job current = job;
      if (current != null && !current.equals(done)) {
        current.work(member);
        done = current;
        lastWork = System.nanoTime();
      } else {
        pause(idle, IDLE_NANOS);
      }
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
  private static void pause(long waitedNanos, long parkNanos) {
    if (waitedNanos < BUSY_NANOS) {
      Thread.onSpinWait();
    } else if (waitedNanos < SPIN_NANOS) {
      Thread.yield();
    } else {
      LockSupport.parkNanos(parkNanos);
    }
  }

  /**
   * Each member first takes the part with its own number. Engines give that the same nodes job
   * after job, which then stay in one core's cache.
   */
  private static final class Job {
    final AtomicInteger unfinished;
    private final AtomicIntegerArray isTaken;
    private final AtomicInteger next;
    private final IntConsumer task;
    private final @Nullable Throwable[] failures;

    Job(int parts, int members, IntConsumer task) {
      this.task = task;
      unfinished = new AtomicInteger(parts);
      isTaken = new AtomicIntegerArray(Math.min(parts, members));
      next = new AtomicInteger(isTaken.length());
      failures = new Throwable[parts];
    }

    void work(int member) {
      offer(member);
      while (next.get() < failures.length) {
        int part = next.getAndIncrement();
        if (part < failures.length) {
          run(part);
        }
      }
      for (int late = 0; late < isTaken.length(); late++) {
        offer(late);
      }
    }

    private void offer(int part) {
      if (part < isTaken.length() && isTaken.get(part) == 0 && isTaken.compareAndSet(part, 0, 1)) {
        run(part);
      }
    }

    private void run(int part) {
      try {
        task.accept(part);
      } catch (RuntimeException | Error e) {
        failures[part] = e;
      }
      unfinished.decrementAndGet();
    }

    void rethrow() {
      for (Throwable failure : failures) {
        if (failure instanceof RuntimeException e) {
          throw e;
        } else if (failure instanceof Error e) {
          throw e;
        }
      }
    }
  }
}
