package io.starling.report.replay;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file of JSON objects, one a line. A failure to write is kept until {@link #close}, so that it
 * can't change the outcome of the run.
 */
final class JsonLines {
  private final JsonGenerator json;
  private long flushedBytes;
  private @Nullable IOException failure;

  JsonLines(Path file) throws IOException {
    OutputStream counting =
        new FilterOutputStream(Files.newOutputStream(file)) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            flushedBytes += length;
          }
        };
    json =
        new JsonFactoryBuilder()
            .rootValueSeparator("")
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build()
            .createGenerator(counting);
  }

  long sizeBytes() {
    return flushedBytes + json.getOutputBuffered();
  }

  Line line(String type) {
    return new Line().with("type", type);
  }

  /** A line that is not yet written. */
  final class Line {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    /** Null and an empty map are left out. */
    Line with(String name, @Nullable Object value) {
      if (value != null && !(value instanceof Map<?, ?> map && map.isEmpty())) {
        fields.put(name, value);
      }
      return this;
    }

    void write() {
      try {
        if (failure == null) {
          JsonLines.this.write(fields);
          json.writeRaw('\n');
        }
      } catch (IOException e) {
        failure = e;
      }
    }
  }

  private void write(Object value) throws IOException {
    if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        write(entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item);
      }
      json.writeEndArray();
    } else if (value instanceof int[] numbers) {
      json.writeArray(numbers, 0, numbers.length);
    } else {
      json.writeObject(value); // Text, a number or a flag. NaN and infinities become text.
    }
  }

  void close() throws IOException {
    json.close();
    if (failure != null) {
      throw failure;
    }
  }
}
