import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.operators.ProcessingTimeService;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** From Kafka into PostgreSQL, as one chain of operators for each group of partitions. */
public final class FlinkJob {
  public record Item(int linenumber, int partkey, int suppkey, int quantity, int extendedprice, int discount,
      int revenue, int supplycost, int tax, int commitdate, String shipmode) {}

  public record Event(String type, long event, long time, long orderkey, int custkey, int orderdate,
      String orderpriority, int shippriority, int ordtotalprice, List<Item> items) {}

  /** A message, as PostgresTable takes it. */
  public record Flat(int partition, long offset, long ingestTime, String type, String text) {}

  static void build(StreamExecutionEnvironment flink, String taskText) {
    StreamTask task = new StreamTask(taskText);
    KafkaSource<Flat> source = KafkaSource.<Flat>builder()
                                   .setProperties(task.properties("java_client_settings"))
                                   .setTopics(task.text("input"))
                                   .setStartingOffsets(OffsetsInitializer.earliest())
                                   .setProperty("max.poll.records", "10000")
                                   .setProperty("fetch.min.bytes", "1000000")
                                   .setProperty("fetch.max.wait.ms", "50")
                                   .setDeserializer(new Flattener())
                                   .build();
    flink.fromSource(source, WatermarkStrategy.noWatermarks(), "events").sinkTo(new PostgresSink(taskText));
  }

  private static final class Flattener implements KafkaRecordDeserializationSchema<Flat> {
    private static final long serialVersionUID = 1;
    private static final ObjectReader EVENTS =
        StreamTask.JSON.readerFor(Event.class).without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    @Override
    public void deserialize(ConsumerRecord<byte[], byte[]> message, Collector<Flat> out) throws IOException {
      long ingestTime = StreamTask.nowMicros();
      Event event = EVENTS.readValue(message.value());
      String text = event.type.equals("query") ? new String(message.value(), StandardCharsets.UTF_8)
                                               : linesOf(event, ingestTime);
      out.collect(new Flat(message.partition(), message.offset(), ingestTime, event.type, text));
    }

    private static String linesOf(Event event, long ingestTime) {
      StringBuilder lines = new StringBuilder(512);
      for (Item item : event.items) {
        if (lines.length() > 0) lines.append('\n');
        lines.append(event.orderkey + "," + item.linenumber + "," + event.custkey + "," + item.partkey + ","
            + item.suppkey + "," + event.orderdate + "," + event.orderpriority + "," + event.shippriority
            + "," + item.quantity + "," + item.extendedprice + "," + event.ordtotalprice + ","
            + item.discount + "," + item.revenue + "," + item.supplycost + "," + item.tax + ","
            + item.commitdate + "," + item.shipmode + "," + event.event + "," + event.time + ","
            + ingestTime);
      }
      return lines.toString();
    }

    @Override
    public TypeInformation<Flat> getProducedType() {
      return TypeInformation.of(Flat.class);
    }
  }

  private record PostgresSink(String taskText) implements Sink<Flat> {
    @Override
    public SinkWriter<Flat> createWriter(WriterInitContext context) throws IOException {
      try {
        return new Writer(PostgresTable.of(taskText), context.getProcessingTimeService(),
            new StreamTask(taskText).windowMillis());
      } catch (SQLException error) {
        throw new IOException(error);
      }
    }
  }

  /** Commits at the end of each batch window. Meanwhile nothing is read, which is Flink's backpressure. */
  private static final class Writer implements SinkWriter<Flat> {
    private final PostgresTable table;
    private final ProcessingTimeService clock;
    private final long windowMillis;
    private PostgresTable.Batch batch;

    Writer(PostgresTable table, ProcessingTimeService clock, long windowMillis) {
      this.table = table;
      this.clock = clock;
      this.windowMillis = windowMillis;
      batch = table.new Batch();
      awaitWindow();
    }

    private void awaitWindow() {
      clock.registerTimer((clock.getCurrentProcessingTime() / windowMillis + 1) * windowMillis, time -> {
        flush(false);
        awaitWindow();
      });
    }

    @Override
    public void write(Flat flat, Context context) {
      batch.add(flat.partition, flat.offset, flat.ingestTime, flat.type, flat.text);
    }

    @Override
    public void flush(boolean isLast) throws IOException {
      try {
        batch.commit();
        batch = table.new Batch();
      } catch (SQLException error) {
        throw new IOException(error);
      }
    }

    @Override
    public void close() {}
  }
}
