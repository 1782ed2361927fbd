package io.starling.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.starling.runtime.results.Row;
import io.starling.runtime.results.Schema;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows as lines for people, with numbers cut to ten digits. The CSV files have them in full. */
public final class RowText {
  private static final int DIGITS = 10;

  private final TextBuffer text;

  /** Per table, what stands before the time, before each value, and at the end. */
  private final IdentityHashMap<Schema, byte[][]> captions = new IdentityHashMap<>();

  RowText(TextBuffer text) {
    this.text = text;
  }

  /** A number rounded to from 1 to 10 digits. */
  public static String number(double real, int digits) {
    TextBuffer text = new TextBuffer();
    text.addReal(real, digits);
    return text.toString();
  }

  /** Adds the row's line to those that wait in the buffer. */
  void add(Row row) {
    byte[][] between = captions.get(row.schema());
    if (between == null) {
      between = captionsOf(row.schema());
      captions.put(row.schema(), between);
    }
    text.add(between[0]);
    text.addWhole(row.time());
    List<@Nullable Object> values = row.values();
    for (int i = 1; i < between.length - 1; i++) {
      text.add(between[i]);
      Object value = values.get(i - 1);
      if (value instanceof Double real) {
        text.addReal(real, DIGITS);
      } else if (value instanceof Long whole) {
        text.addWhole(whole);
      } else if (value instanceof String label) {
        text.addLabel(label);
      }
    }
    text.add(between[between.length - 1]);
  }

  private static byte[][] captionsOf(Schema table) {
    List<String> header = table.header();
    byte[][] all = new byte[header.size() + 1][];
    for (int i = 0; i < header.size(); i++) {
      all[i] = ((i == 0 ? table.name() + ": " : " ") + header.get(i) + "=").getBytes(UTF_8);
    }
    all[header.size()] = System.lineSeparator().getBytes(UTF_8);
    return all;
  }
}
