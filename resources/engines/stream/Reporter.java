import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes the output topic, and runs the queries one after another beside the writes. */
final class Reporter implements AutoCloseable {
  interface Database {
    /** Fetches every row. */
    List<Object[]> select(String sql) throws Exception;
  }

  private static volatile Exception failure;

  private final StreamTask task;
  private final Database database;
  private final KafkaProducer<String, String> producer;
  private final Lock pause = new ReentrantLock(true);
  private final ExecutorService queries = Executors.newSingleThreadExecutor();

  Reporter(StreamTask task, Database database) {
    this.task = task;
    this.database = database;
    Properties settings = task.properties("java_client_settings");
    settings.put("linger.ms", "0");
    producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
  }

  /** Throws if a message of this process could not be sent. */
  static void check() {
    if (failure != null) throw new IllegalStateException(failure);
  }

  /** Returns once the broker has the report, so that no checkpoint can pass an unreported commit. */
  void committed(Receipt receipt) {
    if (receipt.ranges.isEmpty()) return;
    send(Map.of("type", "commit", "time", StreamTask.nowMicros(), "ranges", receipt.ranges));
    for (String query : receipt.queries) queries.execute(() -> send(answer(StreamTask.parse(query))));
    producer.flush();
  }

  void didUpkeep(String kind, double seconds) {
    send(Map.of("type", "upkeep", "kind", kind, "seconds", seconds));
  }

  /** While this is held, no query runs, so files can be removed. */
  Lock pause() {
    return pause;
  }

  private Map<String, Object> answer(JsonNode query) {
    Map<String, Object> answer = new HashMap<>(Map.of("type", "answer", "query", query.get("query")));
    pause.lock();
    try {
      String sql = task.fields.get("queries").get(query.get("name").asText()).asText();
      answer.put("start", StreamTask.nowMicros());
      List<Object[]> rows =
          database.select(sql.replace("{since}", Long.toString(query.get("since").asLong())));
      answer.put("end", StreamTask.nowMicros());
      answer.put("rows", rows.size());
      if (query.get("wants").asText().equals("result")) answer.put("result", rows);
      if (query.get("wants").asText().equals("sums")) answer.putAll(Digest.of(rows));
    } catch (Exception | OutOfMemoryError error) {
      answer.put("error", StreamTask.causeOf(error));
    } finally {
      pause.unlock();
    }
    return answer;
  }

  private void send(Map<String, Object> message) {
    producer.send(new ProducerRecord<>(task.text("output"), StreamTask.JSON.valueToTree(message).toString()),
        (sent, error) -> {
          if (error != null) failure = error;
        });
  }

  @Override
  public void close() {
    queries.shutdownNow();
    producer.close();
  }
}
