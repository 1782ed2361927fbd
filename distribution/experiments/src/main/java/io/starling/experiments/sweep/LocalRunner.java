package io.starling.experiments.sweep;

import io.starling.runtime.Simulation;
import io.starling.runtime.results.Outcome;
import io.starling.runtime.results.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs side by side in this JVM, as many as there are threads and the heap has room for.
 *
 * <p>A run's need is guessed from its columns. Messages and objects can't be foreseen, so when
 * memory runs out all the same, what is left is done with half as many at once. Only a run that had
 * the heap to itself counts as having failed.
 */
public final class LocalRunner implements Runner {

  private final int threads;
  private final Set<Simulation> running = ConcurrentHashMap.newKeySet();
  private volatile boolean isInterrupted;

  public LocalRunner(int threads) {
    this.threads = threads;
  }

  @Override
  public void run(Plan plan, List<RunId> runs, Inbox inbox) throws IOException {
    List<RunId> left = runs;
    for (int width = threads; !left.isEmpty() && !isInterrupted; ) {
      width = Math.min(width, left.size());
      left = new Round(plan, left, inbox, width).run();
      width = Math.max(1, width / 2);
    }
  }

  @Override
  public void interrupt() {
    isInterrupted = true;
    running.forEach(Simulation::interrupt);
  }

  /** One attempt at some runs, which ends early if memory runs out. */
  private final class Round {
    private final Plan plan;
    private final List<RunId> runs;
    private final Inbox inbox;
    private final int width;

    private final Semaphore freeMib = new Semaphore(Point.heapMib(), true);
    private final AtomicInteger next = new AtomicInteger();
    private final boolean[] isDone;
    private volatile boolean isCrowded;
    private volatile @Nullable Throwable failure;

    Round(Plan plan, List<RunId> runs, Inbox inbox, int width) {
      this.plan = plan;
      this.runs = runs;
      this.inbox = inbox;
      this.width = width;
      isDone = new boolean[runs.size()];
    }

    /** Returns the runs that are still to do. */
    List<RunId> run() throws IOException {
      List<Thread> workers = new ArrayList<>();
      while (workers.size() < width) {
        Thread worker = new Thread(this::work, "starling-sweep");
        workers.add(worker);
        worker.start();
      }
      try {
        for (Thread worker : workers) {
          worker.join();
        }
      } catch (InterruptedException e) {
        LocalRunner.this.interrupt();
        Thread.currentThread().interrupt();
      }
      Throwable thrown = failure;
      if (thrown != null) {
        throw thrown instanceof IOException e ? e : new IOException(thrown);
      }
      return IntStream.range(0, runs.size()).filter(i -> !isDone[i]).mapToObj(runs::get).toList();
    }

    private void work() {
      try {
        for (int i; !isInterrupted && !isCrowded && (i = next.getAndIncrement()) < runs.size(); ) {
          isDone[i] = attempt(runs.get(i));
        }
      } catch (IOException | RuntimeException | Error e) {
        if (e instanceof OutOfMemoryError && width > 1) {
          isCrowded = true;
        } else {
          failure = e;
          LocalRunner.this.interrupt();
        }
      }
    }

    private boolean attempt(RunId run) throws IOException {
      Point point = plan.points().get(run.point());
      int mib = point.neededMib();
      int share = threads / point.fitting(width);
      List<Simulation> own = new ArrayList<>(1);
      Result result;
      freeMib.acquireUninterruptibly(mib);
      try {
        result =
            RunRecorder.record(
                point,
                run.repeat(),
                plan.catalog(),
                share,
                inbox.draft(run),
                simulation -> watch(simulation, own));
      } finally {
        own.forEach(running::remove);
        own.clear();
        freeMib.release(mib);
      }
      if (width > 1 && result.cause().orElse(null) instanceof OutOfMemoryError) {
        isCrowded = true;
      } else if (result.outcome() != Outcome.INTERRUPTED) {
        inbox.accept(run);
        return true;
      }
      Files.deleteIfExists(inbox.draft(run));
      return false;
    }

    private void watch(Simulation simulation, List<Simulation> own) {
      own.add(simulation);
      running.add(simulation);
      if (isInterrupted) {
        simulation.interrupt();
      }
    }
  }
}
