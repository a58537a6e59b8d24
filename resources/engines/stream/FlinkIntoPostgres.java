import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import org.apache.flink.api.common.operators.ProcessingTimeService;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;

/** This job is one chain of operators for each group of partitions, which ends in PostgreSQL. */
final class FlinkIntoPostgres implements FlinkJob {
  @Override
  public Configuration settingsFor(StreamTask task) {
    Duration interval = Duration.ofMillis(task.millis("checkpoint_interval"));
    return new Configuration().set(CheckpointingOptions.CHECKPOINTING_INTERVAL, interval);
  }

  @Override
  public void addSink(DataStream<FlinkMessage> messages, StreamTask task) {
    messages.sinkTo(new PostgresSink(task.fields.toString()));
  }

  @Override
  public void end() throws SQLException {
    PostgresTable.close();
  }

  private record PostgresSink(String taskText) implements Sink<FlinkMessage> {
    @Override
    public SinkWriter<FlinkMessage> createWriter(WriterInitContext context) throws IOException {
      try {
        return new Writer(PostgresTable.of(taskText), context.getProcessingTimeService(),
            new StreamTask(taskText).windowMillis());
      } catch (SQLException error) {
        throw new IOException(error);
      }
    }
  }

  /**
   * It commits at the end of each batch window, and before each checkpoint. Meanwhile nothing is read, which
   * is Flink's backpressure.
   */
  private static final class Writer implements SinkWriter<FlinkMessage> {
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
    public void write(FlinkMessage message, Context context) throws IOException {
      FlinkMessage.Event event = message.parse();
      String text = event.type().equals("query") ? message.text() : linesOf(message, event);
      try {
        batch.add(message.partition(), message.offset(), message.ingestTime(), event.type(), text);
      } catch (SQLException error) {
        throw new IOException(error);
      }
    }

    private static String linesOf(FlinkMessage message, FlinkMessage.Event event) {
      StringBuilder lines = new StringBuilder(512);
      for (Object[] row : message.rowsOf(event)) {
        for (Object value : row) lines.append(value).append(',');
        lines.setCharAt(lines.length() - 1, '\n');
      }
      return lines.substring(0, lines.length() - 1);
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
