package io.starling.cli;

import io.starling.runtime.results.Row;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Keeps the console current during long work: flushes results a few times a second and, on a
 * terminal only, shows a bar with the time left below them.
 */
public final class Progress implements AutoCloseable {
  private static final long PERIOD_MILLIS = 200;
  private static final int BATCH_BYTES = 1 << 16;
  private static final int WIDTH = 30;

  private final Console console;
  private final DoubleSupplier doneShare;
  private final Supplier<String> status;
  private final long startNanos = System.nanoTime();
  private final Thread ticker = new Thread(this::tickUntilClosed, "starling-progress");
  private final TextBuffer waiting = new TextBuffer();
  private final RowText rows = new RowText(waiting);
  private boolean isShown;
  private boolean isClosed;
  private volatile boolean isOutClosed;

  /** Starts at once. Both suppliers are called from another thread; the share is NaN if unknown. */
  public Progress(Console console, DoubleSupplier doneShare, Supplier<String> status) {
    this.console = console;
    this.doneShare = doneShare;
    this.status = status;
    ticker.setDaemon(true);
    ticker.start();
  }

  synchronized void print(Row row) {
    rows.add(row);
    if (waiting.length() >= BATCH_BYTES) {
      flush();
    }
  }

  private void flush() {
    if (waiting.length() > 0) {
      erase();
      waiting.drainTo(console.out());
    }
    isOutClosed = console.out().checkError();
  }

  /** Whether the results can no longer be written, as after {@code | head}. */
  public boolean isOutClosed() {
    return isOutClosed;
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    erase();
    flush();
    notifyAll();
  }

  private synchronized void tickUntilClosed() {
    try {
      while (!isClosed) {
        wait(PERIOD_MILLIS);
        flush();
        if (console.isTerminal() && !isClosed) {
          console.err().print("\r" + line(doneShare.getAsDouble()) + "\u001b[K");
          isShown = true;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private String line(double share) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    if (Double.isNaN(share)) {
      return status.get() + ", " + duration(seconds) + " so far";
    }
    int filled = (int) (Math.min(1, share) * WIDTH);
    String bar =
        "[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + (int) (share * 100) + "% ";
    return bar
        + status.get()
        + (share > 0 ? ", " + duration(seconds / share - seconds) + " left" : "");
  }

  private static String duration(double seconds) {
    long whole = (long) Math.ceil(seconds);
    if (whole >= 3600) {
      return whole / 3600 + " h " + whole / 60 % 60 + " min";
    }
    return whole >= 60 ? whole / 60 + " min " + whole % 60 + " s" : whole + " s";
  }

  private void erase() {
    if (isShown) {
      console.err().print("\r\u001b[K");
      isShown = false;
    }
  }
}
