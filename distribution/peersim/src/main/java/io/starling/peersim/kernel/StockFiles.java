package io.starling.peersim.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.starling.api.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import peersim.config.Configuration;
import peersim.config.IllegalParameterException;

/** The data files that stock components read and write. */
public final class StockFiles {
  private StockFiles() {}

  /** Opens the file that {@code key} names, or else the class-path resource of that name. */
  public static InputStream open(String key) throws IOException {
    String name = Configuration.getString(key);
    InputStream in =
        new File(name).canRead()
            ? Files.newInputStream(Path.of(name))
            : StockFiles.class.getClassLoader().getResourceAsStream(name);
    if (in == null) {
      throw new IllegalParameterException(key, "no such file: " + name);
    }
    return new BufferedInputStream(in);
  }

  /**
   * Gives {@code reader} the fields of each line that is not empty or a comment. If it throws an
   * {@link IllegalArgumentException}, that is laid at the line.
   *
   * @param separators what parts fields, besides white space
   */
  public static void readLines(String key, String separators, Consumer<List<String>> reader) {
    long number = 0;
    try (BufferedReader in = new BufferedReader(new InputStreamReader(open(key), UTF_8))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        number++;
        List<String> fields = fieldsOf(line, separators);
        if (!fields.isEmpty() && !isComment(fields.get(0))) {
          reader.accept(fields);
        }
      }
    } catch (IllegalArgumentException e) {
      String problem =
          String.valueOf(e.getMessage())
              .replaceFirst(
                  "For input string: \"(.*)\"",
                  "'$1' is not a number of the kind needed. A title or header needs a # in front");
      throw new InputException(Path.of(Configuration.getString(key)), number, problem);
    } catch (IOException e) {
      throw new IllegalParameterException(key, "can't be read: " + e.getMessage());
    }
  }

  /** The fields, without the quotes and the separators at the end that spreadsheets add. */
  private static List<String> fieldsOf(String line, String separators) {
    int end = line.length();
    while (end > 0 && ",; \t".indexOf(line.charAt(end - 1)) >= 0) {
      end--;
    }
    List<String> fields = new ArrayList<>();
    StringTokenizer words =
        new StringTokenizer(line.substring(0, end), " \t\f\ufeff\"" + separators);
    while (words.hasMoreTokens()) {
      fields.add(words.nextToken());
    }
    return fields;
  }

  private static boolean isComment(String first) {
    if (first.startsWith("#") && first.matches("#(N/A|[A-Z/0]+[!?])")) {
      throw new IllegalArgumentException("'" + first + "' is a spreadsheet's error value");
    }
    return first.startsWith("#");
  }

  /** Has {@code writer} fill a file. */
  public static void write(String file, Consumer<PrintStream> writer) {
    try (PrintStream out =
        new PrintStream(
            new BufferedOutputStream(Files.newOutputStream(Path.of(file))), false, UTF_8)) {
      writer.accept(out);
      if (out.checkError()) {
        throw new IOException("the disk may be full");
      }
    } catch (IOException e) {
      throw new UncheckedIOException("can't write " + file + ": " + e, e);
    }
  }
}
