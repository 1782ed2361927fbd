package io.starling.data;

import java.util.Arrays;

/** One line of a {@link DataFile}, split in place so that reading a number allocates nothing. */
final class Cells {
  private static final int MAX_DIGITS = 18;
  private static final double MARGIN = 1e-12;

  String line = "";
  long number;
  int size;
  char separator;

  /** Why the line can't be split; empty if it can. A title may well be such a line. */
  String flaw = "";

  private int[] bounds = new int[16];

  /**
   * Splits a line. A comment or a row of empty cells has no cells.
   *
   * @param usual the file's separator, or a space if that is not known
   * @param keepsEmptyTabs whether two tabs enclose an empty cell, rather than align a column
   */
  Cells split(String text, long lineNumber, char usual, boolean keepsEmptyTabs) {
    line = text;
    number = lineNumber;
    size = 0;
    flaw = "";
    int end = survey(usual, keepsEmptyTabs);
    for (int at = 0; at < end; at++) {
      while (at < end && isBlank(line.charAt(at)) && (separator == ' ' || !separates(at))) {
        at++;
      }
      at = at < end && line.charAt(at) == '"' ? addQuoted(at, end) : addPlain(at, end);
      if (separator == '\t' && !keepsEmptyTabs && isEmpty(size - 1)) {
        size--;
      }
    }
    while (size > 0 && isEmpty(size - 1)) {
      size--;
    }
    return this;
  }

  /** Picks the separator, and returns where the line or its data ends. */
  private int survey(char usual, boolean keepsEmptyTabs) {
    boolean isQuoted = false;
    boolean hasText = false;
    boolean isCellStart = true;
    char found = ' ';
    int end = 0;
    for (; end < line.length(); end++) {
      char c = line.charAt(end);
      if (c >= '0' && c <= '9') {
        isCellStart = false;
      } else if (c == '"' && (isQuoted || isCellStart || line.charAt(end - 1) == '"')) {
        isQuoted = !isQuoted;
        hasText = true;
      } else if (!isQuoted) {
        if (isCellStart && startsComment(end)) {
          break;
        }
        boolean isSeparator = c == '\t' || c == ';' || c == ',';
        if (isSeparator
            && (c == usual || ((found != usual || usual == ' ') && outranks(c, found)))) {
          found = c;
        }
        isCellStart = isSeparator || isBlank(c);
        hasText |= !isCellStart && c != '.' && c != '-';
      }
    }
    boolean isAligned = found == '\t' && !keepsEmptyTabs;
    separator = (found == ' ' || isAligned) ? (hasText ? (isAligned ? found : usual) : ' ') : found;
    return end;
  }

  private static boolean outranks(char separator, char other) {
    return " ,\t;".indexOf(separator) > " ,\t;".indexOf(other);
  }

  /** After data, only "# " starts a comment, so that a cell may be a colour or a tag. */
  private boolean startsComment(int at) {
    char c = line.charAt(at);
    if (c != '#' && c != '%' && !line.startsWith("//", at)) {
      return false;
    }
    return (c == '#' && at + 1 < line.length() && isBlank(line.charAt(at + 1)))
        || line.substring(0, at).isBlank();
  }

  private int addPlain(int from, int end) {
    int next = from;
    while (next < end && !separates(next)) {
      next++;
    }
    int to = next;
    while (to > from && isBlank(line.charAt(to - 1))) {
      to--;
    }
    add(from, to);
    return next;
  }

  private int addQuoted(int quote, int end) {
    int close = line.indexOf('"', quote + 1);
    while (close >= 0 && line.startsWith("\"\"", close)) {
      close = line.indexOf('"', close + 2);
    }
    if (close < 0) {
      flaw = "a quote is not closed";
      return addPlain(quote, end);
    }
    int next = addPlain(close + 1, end);
    if (!isEmpty(--size)) {
      flaw = "text follows a closing quote";
    }
    add(quote + 1, close);
    return next;
  }

  private void add(int from, int to) {
    if (2 * size == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * size] = from;
    bounds[2 * size++ + 1] = to;
  }

  private boolean separates(int at) {
    return separator == ' ' ? isBlank(line.charAt(at)) : line.charAt(at) == separator;
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\u00a0';
  }

  boolean isEmpty(int cell) {
    return cell >= size || bounds[2 * cell] == bounds[2 * cell + 1];
  }

  String text(int cell) {
    return cell >= size
        ? ""
        : line.substring(bounds[2 * cell], bounds[2 * cell + 1]).replace("\"\"", "\"").strip();
  }

  /** The cell's value if it is nothing but a few digits; otherwise -1. */
  long digits(int cell) {
    if (isEmpty(cell) || bounds[2 * cell + 1] - bounds[2 * cell] > MAX_DIGITS) {
      return -1;
    }
    long value = 0;
    for (int at = bounds[2 * cell]; at < bounds[2 * cell + 1]; at++) {
      int digit = line.charAt(at) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = 10 * value + digit;
    }
    return value;
  }

  /** The cell's value if it is a few digits with a decimal point or none; otherwise NaN. */
  double decimal(int cell) {
    if (isEmpty(cell)) {
      return Double.NaN;
    }
    boolean isNegative = line.charAt(bounds[2 * cell]) == '-';
    long digits = 0;
    long scale = 0;
    int count = 0;
    for (int at = bounds[2 * cell] + (isNegative ? 1 : 0); at < bounds[2 * cell + 1]; at++) {
      char c = line.charAt(at);
      if (c >= '0' && c <= '9' && count++ < MAX_DIGITS) {
        digits = 10 * digits + (c - '0');
        scale *= 10;
      } else if (c == '.' && scale == 0) {
        scale = 1;
      } else {
        return Double.NaN;
      }
    }
    double value = count == 0 ? Double.NaN : quotient(digits, (double) Math.max(1, scale));
    return isNegative ? -value : value;
  }

  /**
   * The correctly rounded quotient, or NaN if it is too near the middle of two doubles to tell. The
   * remainder of a division of doubles is exact, so the correction is off by a few roundings only.
   */
  private static double quotient(long digits, double powerOfTen) {
    double rounded = (double) digits;
    double first = rounded / powerOfTen;
    double remainder = Math.fma(-first, powerOfTen, rounded) + (double) (digits - (long) rounded);
    double correction = remainder / powerOfTen;
    double value = first + correction * (1 - MARGIN);
    return value == first + correction * (1 + MARGIN) ? value : Double.NaN;
  }

  boolean isNumber(int cell) {
    return digits(cell) >= 0 || isNumber(text(cell));
  }

  /** Scanned by hand: a regular expression costs more than parsing the number does. */
  static boolean isNumber(String text) {
    int start = afterSign(text, 0);
    int at = afterDigits(text, start);
    boolean hasPoint = text.startsWith(".", at) || text.startsWith(",", at);
    at = hasPoint ? afterDigits(text, at + 1) : at;
    if (at - start == (hasPoint ? 1 : 0)) {
      return false;
    }
    if (text.startsWith("e", at) || text.startsWith("E", at)) {
      int exponent = afterSign(text, at + 1);
      return exponent < text.length() && afterDigits(text, exponent) == text.length();
    }
    return at == text.length();
  }

  private static int afterSign(String text, int at) {
    return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
  }

  private static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
