package io.starling.runtime.running;

import io.starling.api.Field;
import io.starling.api.Nodes;
import io.starling.api.Table;
import io.starling.api.engine.Clock;
import io.starling.api.engine.ComponentFailure;
import io.starling.api.engine.KeyedRng;
import io.starling.runtime.results.Row;
import io.starling.runtime.results.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks the rows that components add, and passes them on. */
public final class Tables {
  /** Odd, with bits that look random. Mixing once a text, and not once a letter, speeds a dump. */
  private static final long FOLD = 0x9e3779b97f4a7c15L;

  private final Clock clock;
  private final Crew crew;
  private final List<Schema> schemas = new ArrayList<>();
  private final List<Consumer<Row>> sinks = new ArrayList<>();
  private final List<Row> kept = new ArrayList<>();
  private long hash;

  Tables(Clock clock, Crew crew) {
    this.crew = crew;
    this.clock = clock;
  }

  /** Letter case is ignored, as some file systems do. */
  public boolean has(String name) {
    return schemas.stream().anyMatch(schema -> schema.name().equalsIgnoreCase(name));
  }

  public Table open(Schema schema) {
    if (new HashSet<>(schema.header()).size() < schema.header().size()) {
      throw new IllegalArgumentException("a table has two fields of one name: " + schema.header());
    }
    schemas.add(schema);
    long key = KeyedRng.derive(0, schema.name());
    Field[] fields = schema.fields().toArray(new Field[0]);
    return new Table() {
      @Override
      public void add(@Nullable Object... values) {
        emit(new Row(schema, clock.now(), cells(key, fields, values)));
      }
    };
  }

  public List<Schema> schemas() {
    return List.copyOf(schemas);
  }

  public void addSink(Consumer<Row> sink) {
    sinks.add(sink);
  }

  /** The rows that came while there was no sink. */
  public List<Row> kept() {
    return kept;
  }

  /** A hash of all rows so far. */
  public long hash() {
    return hash;
  }

  /** Checks a row's values, and adds them to the hash. */
  private List<@Nullable Object> cells(long key, Field[] fields, @Nullable Object[] values) {
    crew.requireAlone("add rows");
    if (values.length != fields.length) {
      throw new IllegalArgumentException(
          "a row has " + values.length + " values for " + fields.length + " fields");
    }
    @Nullable Object[] cells = new Object[values.length];
    hash = KeyedRng.derive(hash ^ key, clock.now());
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      cells[i] = value == null ? null : cell(fields[i], value);
      hash = hashed(fields[i].isRepeatable() ? cells[i] : null);
    }
    return Collections.<@Nullable Object>unmodifiableList(Arrays.<@Nullable Object>asList(cells));
  }

  private void emit(Row row) {
    if (sinks.isEmpty()) {
      kept.add(row);
    }
    try {
      for (int i = 0; i < sinks.size(); i++) {
        sinks.get(i).accept(row);
      }
    } catch (RuntimeException e) {
      throw ComponentFailure.of("writing the results", Nodes.NONE, e);
    }
  }

  private long hashed(@Nullable Object cell) {
    if (cell instanceof Double real) {
      return KeyedRng.derive(hash, Double.doubleToLongBits(real));
    }
    if (cell instanceof Long whole) {
      return KeyedRng.derive(hash, whole);
    }
    String text = cell == null ? "" : cell.toString();
    long folded = text.length();
    for (int i = 0; i < text.length(); i++) {
      folded = folded * FOLD + text.charAt(i);
    }
    return KeyedRng.derive(hash, folded);
  }

  private static Object cell(Field field, Object value) {
    if (field.kind() == Field.Kind.LABEL) {
      return value.toString();
    }
    if (field.kind() == Field.Kind.REAL && value instanceof Number number) {
      return number.doubleValue();
    }
    if (value instanceof Long || value instanceof Integer) {
      return ((Number) value).longValue();
    }
    throw new IllegalArgumentException(
        "field '"
            + field.name()
            + "' can't hold the "
            + value.getClass().getSimpleName()
            + " "
            + value);
  }
}
