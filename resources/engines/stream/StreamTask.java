import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** A task is one stream, as Limno describes it. docs/stream-systems.md has the fields. */
final class StreamTask {
  static final ObjectMapper JSON = new ObjectMapper();

  final JsonNode fields;

  StreamTask(String text) {
    fields = parse(text);
  }

  static JsonNode parse(String text) {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException error) {
      throw new IllegalArgumentException(error);
    }
  }

  static long nowMicros() {
    return ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
  }

  /** Returns the innermost cause, which frameworks wrap many times. */
  static String causeOf(Throwable error) {
    while (error.getCause() != null) error = error.getCause();
    return error.getMessage() == null ? error.toString() : error.getMessage();
  }

  String text(String name) {
    return fields.get(name).asText();
  }

  long millis(String name) {
    return Math.round(fields.get(name).asDouble() * 1000);
  }

  long windowMillis() {
    return millis("batch_window");
  }

  List<String> list(String name) {
    List<String> texts = new ArrayList<>();
    for (JsonNode text : fields.get(name)) texts.add(text.asText());
    return texts;
  }

  Properties properties(String name) {
    Properties properties = new Properties();
    fields.get(name).properties().forEach(pair -> properties.put(pair.getKey(), pair.getValue().asText()));
    return properties;
  }
}
