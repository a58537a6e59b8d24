import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** This is one message of the input topic. */
public record FlinkMessage(int partition, long offset, long ingestTime, byte[] value) {
  public record Item(int linenumber, int partkey, int suppkey, int quantity, int extendedprice, int discount,
      int revenue, int supplycost, int tax, int commitdate, String shipmode) {}

  public record Event(String type, long event, long time, long orderkey, int custkey, int orderdate,
      String orderpriority, int shippriority, int ordtotalprice, List<Item> items) {}

  private static final ObjectReader EVENTS =
      StreamTask.JSON.readerFor(Event.class).without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  static KafkaSource<FlinkMessage> sourceOf(StreamTask task) {
    return KafkaSource.<FlinkMessage>builder()
        .setProperties(task.properties("java_client_settings"))
        .setTopics(task.text("input"))
        .setStartingOffsets(OffsetsInitializer.earliest())
        .setProperty("max.poll.records", "10000")
        .setProperty("fetch.min.bytes", "1000000")
        .setProperty("fetch.max.wait.ms", "50")
        .setDeserializer(new Reader())
        .build();
  }

  /** A query has the type "query", and none of the other fields. */
  Event parse() throws IOException {
    return EVENTS.readValue(value);
  }

  String text() {
    return new String(value, StandardCharsets.UTF_8);
  }

  /** Returns the values of each row that the event touches, in the order of lineorder's columns. */
  List<Object[]> rowsOf(Event event) {
    List<Object[]> rows = new ArrayList<>();
    for (Item item : event.items) {
      rows.add(new Object[] {event.orderkey, item.linenumber, event.custkey, item.partkey, item.suppkey,
          event.orderdate, event.orderpriority, event.shippriority, item.quantity, item.extendedprice,
          event.ordtotalprice, item.discount, item.revenue, item.supplycost, item.tax, item.commitdate,
          item.shipmode, event.event, event.time, ingestTime});
    }
    return rows;
  }

  private static final class Reader implements KafkaRecordDeserializationSchema<FlinkMessage> {
    private static final long serialVersionUID = 1;

    @Override
    public void deserialize(ConsumerRecord<byte[], byte[]> message, Collector<FlinkMessage> out) {
      out.collect(
          new FlinkMessage(message.partition(), message.offset(), StreamTask.nowMicros(), message.value()));
    }

    @Override
    public TypeInformation<FlinkMessage> getProducedType() {
      return TypeInformation.of(FlinkMessage.class);
    }
  }
}
