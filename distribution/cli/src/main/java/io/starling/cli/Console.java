package io.starling.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.List;

/**
 * Where a command writes.
 *
 * @param out for results
 * @param err for progress and messages
 * @param isTerminal whether a person watches {@code err}
 */
public record Console(PrintStream out, PrintStream err, boolean isTerminal) {
  /** The process's own streams. Results are buffered, so flush {@link #out} at the end. */
  public static Console standard() {
    return new Console(
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
            false,
            UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        Boolean.getBoolean("starling.terminal"));
  }

  /** Prints a line of results. */
  public void print(String line) {
    out.println(line);
  }

  /** Prints a line about the work, such as a note or an error. */
  public void tell(String line) {
    err.println(line);
  }

  /** Prints rows of cells to {@link #out}, indented, with their columns lined up. */
  public void printColumns(List<List<String>> rows) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        line.append("  ").append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length()));
      }
      out.println(line.toString().stripTrailing());
    }
  }
}
