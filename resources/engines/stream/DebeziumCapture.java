import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.debezium.embedded.Connect;
import io.debezium.engine.ChangeEvent;
import io.debezium.engine.DebeziumEngine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.connect.data.Struct;
import org.apache.kafka.connect.source.SourceRecord;

/**
 * Debezium's engine reads the source's log. This class puts the rows of each transaction together into one
 * event, and writes that to the input topic, so that every system can read it.
 */
public final class DebeziumCapture {
  private static final String[] ORDER_FIELDS =
      "orderkey custkey orderdate orderpriority shippriority ordtotalprice".split(" ");
  private static final String[] ITEM_FIELDS = ("linenumber partkey suppkey quantity extendedprice discount "
      + "revenue supplycost tax commitdate shipmode")
                                                  .split(" ");

  private static DebeziumCapture current;

  private final StreamTask task;
  private final KafkaProducer<String, String> producer;
  private final DebeziumEngine<ChangeEvent<SourceRecord, SourceRecord>> engine;
  private final List<Struct> rows = new ArrayList<>();
  private volatile Throwable failure;

  public static void main(String[] arguments) throws IOException {
    Requests.serve((request, reply) -> {
      switch (request.get("op").asText()) {
        case "begin" -> current = new DebeziumCapture(new StreamTask(request.get("task").toString()));
        case "check" -> current.check();
        default -> current.end();
      }
    });
  }

  private DebeziumCapture(StreamTask task) {
    this.task = task;
    Properties settings = task.properties("java_client_settings");
    settings.put("batch.size", "1000000");
    producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    engine = DebeziumEngine.create(Connect.class)
                 .using(settingsOf(task))
                 .using((succeeded, message, error) -> failure = error == null ? new Error(message) : error)
                 .notifying(this::forward)
                 .build();
    new Thread(engine).start();
  }

  private static Properties settingsOf(StreamTask task) {
    Properties settings = new Properties();
    JsonNode source = task.fields.get("replication");
    Map.of("host", "database.hostname", "port", "database.port", "user", "database.user", "password",
           "database.password", "dbname", "database.dbname", "sslmode", "database.sslmode", "slot",
           "slot.name", "publication", "publication.name")
        .forEach((ours, theirs) -> settings.put(theirs, source.get(ours).asText()));
    settings.put("name", source.get("slot").asText());
    settings.put("topic.prefix", source.get("slot").asText());
    settings.put("connector.class", "io.debezium.connector.postgresql.PostgresConnector");
    settings.put("plugin.name", "pgoutput");
    settings.put("publication.autocreate.mode", "disabled");
    settings.put("snapshot.mode", "no_data");
    settings.put("tombstones.on.delete", "false");
    // The capture is never restarted, so only the slot needs to know how far it has come.
    settings.put("offset.storage", "org.apache.kafka.connect.storage.MemoryOffsetBackingStore");
    // By default, Debezium looks for changes twice a second, and lets the slot go on once a minute.
    settings.put("poll.interval.ms", "10");
    settings.put("offset.flush.interval.ms", Long.toString(task.windowMillis()));
    return settings;
  }

  private void check() {
    if (failure != null) throw new IllegalStateException(failure);
  }

  private void end() throws IOException {
    engine.close();
    producer.close();
  }

  private void forward(List<ChangeEvent<SourceRecord, SourceRecord>> changes,
      DebeziumEngine.RecordCommitter<ChangeEvent<SourceRecord, SourceRecord>> committer)
      throws InterruptedException {
    ObjectNode report = StreamTask.JSON.createObjectNode().put("type", "capture");
    ArrayNode commitTimes = report.putArray("commits");
    List<ProducerRecord<String, String>> messages = new ArrayList<>();
    for (ChangeEvent<SourceRecord, SourceRecord> change : changes) {
      committer.markProcessed(change);
      Struct envelope = (Struct) change.value().value();
      if (envelope.schema().field("op") == null) continue;
      Struct source = envelope.getStruct("source");
      Struct after = envelope.getStruct("after");
      if (!source.getString("table").equals("journal")) {
        rows.add(after != null ? after : envelope.getStruct("before").put("lo_quantity", 0));
        continue;
      }
      if (!rows.isEmpty()) {
        if (commitTimes.isEmpty()) report.put("first", after.getInt64("event"));
        commitTimes.add(source.getInt64("ts_us"));
      }
      messages.add(messageOf(after.getString("message")));
      rows.clear();
    }
    // Limno must hear of a capture before it hears of that event's commit.
    if (!commitTimes.isEmpty())
      deliver(List.of(
          new ProducerRecord<>(task.text("output"), report.put("time", StreamTask.nowMicros()).toString())));
    deliver(messages);
    committer.markBatchFinished();
  }

  /** The journal has the whole of a query, and the head of an event. */
  private ProducerRecord<String, String> messageOf(String journal) {
    if (rows.isEmpty()) return new ProducerRecord<>(task.text("input"), 0, "query", journal);
    StringBuilder event = new StringBuilder(1024).append(journal, 0, journal.length() - 1).append(',');
    append(event, rows.get(0), ORDER_FIELDS).append(",\"items\":[");
    for (Struct row : rows) append(event.append('{'), row, ITEM_FIELDS).append("},");
    event.replace(event.length() - 1, event.length(), "]}");
    long key = rows.get(0).getInt64("lo_orderkey");
    int partition = (int) (key % task.fields.get("partitions").asInt());
    return new ProducerRecord<>(task.text("input"), partition, Long.toString(key), event.toString());
  }

  /** The texts are Limno's own, and need no escaping. */
  private static StringBuilder append(StringBuilder event, Struct row, String[] fields) {
    for (String field : fields) {
      Object value = row.get("lo_" + field);
      String quote = value instanceof String ? "\"" : "";
      event.append('"').append(field).append("\":").append(quote).append(value).append(quote).append(',');
    }
    return event.deleteCharAt(event.length() - 1);
  }

  private void deliver(List<ProducerRecord<String, String>> messages) {
    for (ProducerRecord<String, String> message : messages) {
      producer.send(message, (sent, error) -> {
        if (error != null) failure = error;
      });
    }
    producer.flush();
  }
}
