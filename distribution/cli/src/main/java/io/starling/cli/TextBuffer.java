package io.starling.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/**
 * Lines being put together as UTF-8. A dump of a column prints millions of them, and strings,
 * BigDecimal and an encoder would take several times as long as the run itself.
 */
final class TextBuffer {
  /** A sign, a point, and the digits of a long or of the smallest plain number. */
  private static final int NUMBER_ROOM = 32;

  private static final double MIN_PLAIN = 1e-4;
  private static final double MAX_PLAIN = 1e10;

  /** All that are exact. */
  private static final double[] POWERS_OF_TEN = powersOfTen(22);

  private byte[] bytes = new byte[128];
  private int length;

  private static double[] powersOfTen(int last) {
    double[] powers = new double[last + 1];
    for (int i = 0; i <= last; i++) {
      powers[i] = i == 0 ? 1 : 10 * powers[i - 1];
    }
    return powers;
  }

  void add(byte[] text) {
    reserve(text.length);
    System.arraycopy(text, 0, bytes, length, text.length);
    length += text.length;
  }

  /** Control characters become spaces, so that a label can't break the line or drive a terminal. */
  void addLabel(String label) {
    byte[] text = label.getBytes(UTF_8);
    reserve(text.length);
    for (byte b : text) {
      bytes[length++] = (b >= 0 && b < ' ') || b == 0x7f ? (byte) ' ' : b;
    }
  }

  void addWhole(long whole) {
    if (whole < 0) {
      addLabel(Long.toString(whole));
    } else {
      addDecimal(false, whole, 0);
    }
  }

  /** Rounds to at most ten digits, and drops zeros at the end. */
  void addReal(double real, int precision) {
    double size = Math.abs(real);
    int decimals = 0;
    while (decimals < POWERS_OF_TEN.length
        && size * POWERS_OF_TEN[decimals] < POWERS_OF_TEN[precision - 1]) {
      decimals++;
    }
    if (real == 0 || !Double.isFinite(real)) {
      addLabel(real == 0 ? "0" : Double.toString(real));
    } else if (decimals == POWERS_OF_TEN.length || size >= POWERS_OF_TEN[precision]) {
      BigDecimal rounded = new BigDecimal(real, new MathContext(precision)).stripTrailingZeros();
      addLabel(size > 1 && size < MAX_PLAIN ? rounded.toPlainString() : rounded.toString());
    } else {
      addRounded(real, decimals);
    }
  }

  private void addRounded(double real, int mostDecimals) {
    long digits = Math.round(Math.abs(real) * POWERS_OF_TEN[mostDecimals]);
    int decimals = mostDecimals;
    for (; decimals > 0 && digits % 10 == 0; decimals--) {
      digits /= 10;
    }
    if (Math.abs(real) >= MIN_PLAIN) {
      addDecimal(real < 0, digits, decimals);
    } else {
      addLabel(BigDecimal.valueOf(real < 0 ? -digits : digits, decimals).toString());
    }
  }

  /** Writes the digits backwards at the end of the room, and then moves them into place. */
  private void addDecimal(boolean isNegative, long digits, int decimals) {
    reserve(NUMBER_ROOM);
    byte[] text = bytes;
    int end = length + NUMBER_ROOM;
    int point = decimals == 0 ? end : end - decimals - 1;
    int at = end;
    long rest = digits;
    do {
      if (--at == point) {
        text[at--] = '.';
      }
      long tens = rest / 10;
      text[at] = (byte) ('0' + rest - 10 * tens);
      rest = tens;
    } while (rest > 0 || at > point);
    if (isNegative) {
      text[--at] = '-';
    }
    System.arraycopy(text, at, text, length, end - at);
    length += end - at;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (length + more));
    }
  }

  int length() {
    return length;
  }

  /** Writes the text, and starts anew. */
  void drainTo(PrintStream out) {
    out.write(bytes, 0, length);
    length = 0;
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }
}
