import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.ForeachWriter;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.execution.LogicalRDD;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.streaming.DataStreamReader;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.StreamingQueryProgress;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.DataTypes;

/** Spark Structured Streaming, into PostgreSQL or into a table format. spark_worker.py calls it. */
public final class SparkJob {
  private static StreamingQuery running;
  private static Reporter reporter;
  private static long lastTimedBatch;

  public static void begin(SparkSession spark, String taskText) throws Exception {
    StreamTask task = new StreamTask(taskText);
    // current_timestamp() would put a new literal into each batch's code, and so have it compiled anew.
    spark.udf().register("now_micros",
        functions.udf((UDF0<Long>) StreamTask::nowMicros, DataTypes.LongType).asNondeterministic());
    reporter = new Reporter(task, sql -> select(spark, sql));
    lastTimedBatch = -1;
    DataStreamReader reader = spark.readStream().format("kafka");
    task.properties("java_client_settings")
        .forEach((name, value) -> reader.option("kafka." + name, (String) value));
    reader.option("subscribe", task.text("input"))
        .option("startingOffsets", "earliest")
        .option("maxOffsetsPerTrigger", task.text("largest_batch"))
        .option("kafka.max.poll.records", "10000")
        .option("kafka.fetch.max.wait.ms", "50")
        .load()
        .createOrReplaceTempView("messages");
    Dataset<Row> rows = spark.sql(task.list("flatten").get(0));
    DataStreamWriter<Row> writer =
        task.fields.has("jdbc") ? intoPostgres(rows, task, taskText) : intoLake(spark, rows, task);
    running = writer.trigger(Trigger.ProcessingTime(task.windowMillis()))
                  .option("checkpointLocation", "file:" + task.text("checkpoints"))
                  .start();
  }

  public static void check() {
    Reporter.check();
    if (running.exception().isDefined())
      throw new IllegalStateException(StreamTask.causeOf(running.exception().get()));
    for (StreamingQueryProgress batch : running.recentProgress()) {
      Map<String, Long> millis = batch.durationMs();
      if (batch.batchId() <= lastTimedBatch || !millis.containsKey("commitOffsets")) continue;
      lastTimedBatch = batch.batchId();
      reporter.didUpkeep(
          "checkpoint", (millis.getOrDefault("walCommit", 0L) + millis.get("commitOffsets")) / 1e3);
    }
  }

  public static void end() throws Exception {
    running.stop();
    PostgresTable.close();
    reporter.close();
  }

  private static DataStreamWriter<Row> intoPostgres(Dataset<Row> rows, StreamTask task, String taskText) {
    String line = "concat_ws(',', " + String.join(", ", task.list("columns")) + ")";
    return rows.selectExpr("partition", "offset", "lo_ingesttime", "type", "coalesce(query, " + line + ")")
        .writeStream()
        .foreach(new PostgresWriter(taskText));
  }

  /** Each task has one partition of the topic, and commits by itself. */
  private static final class PostgresWriter extends ForeachWriter<Row> {
    private static final long serialVersionUID = 1;
    private final String taskText;
    private transient PostgresTable.Batch batch;

    PostgresWriter(String taskText) {
      this.taskText = taskText;
    }

    @Override
    public boolean open(long partition, long epoch) {
      try {
        batch = PostgresTable.of(taskText).new Batch();
        return true;
      } catch (SQLException error) {
        throw new IllegalStateException(error);
      }
    }

    @Override
    public void process(Row row) {
      try {
        batch.add(row.getInt(0), row.getLong(1), row.getLong(2), row.getString(3), row.getString(4));
      } catch (SQLException error) {
        throw new IllegalStateException(error);
      }
    }

    @Override
    public void close(Throwable failure) {
      try {
        if (failure == null) batch.commit();
      } catch (SQLException error) {
        throw new IllegalStateException(error);
      }
    }
  }

  private static DataStreamWriter<Row> intoLake(SparkSession spark, Dataset<Row> rows, StreamTask task) {
    Maintenance maintenance = new Maintenance(task, reporter, chore -> maintain(spark, chore));
    return rows.writeStream().foreachBatch((VoidFunction2<Dataset<Row>, Long>) (batch, number) -> {
      write(batch, task);
      // Between two batches, no chore can collide with a write.
      maintenance.performDueChores();
    });
  }

  private static boolean maintain(SparkSession spark, JsonNode chore) {
    if (chore.has("above_files")) {
      Row files = spark.sql(chore.get("live_files").asText()).first();
      if (files.getLong(0) + ((Number) files.get(1)).longValue() <= chore.get("above_files").asLong())
        return false;
    }
    String now =
        LocalDateTime.now(ZoneOffset.UTC).format(DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss.SSS"));
    for (JsonNode sql : chore.get("sql")) spark.sql(sql.asText().replace("{now}", now));
    return true;
  }

  private static void write(Dataset<Row> batch, StreamTask task) {
    // With this, the events are read and parsed once, however often the SQL scans them.
    Dataset<Row> changes = batch.localCheckpoint(false);
    List<Receipt> receipts = changes.select("partition", "offset", "lo_ingesttime", "query", "lo_orderkey")
                                 .mapPartitions((MapPartitionsFunction<Row, Receipt>) SparkJob::receiptOf,
                                     Encoders.javaSerialization(Receipt.class))
                                 .collectAsList();
    long leastKey = receipts.stream().mapToLong(receipt -> receipt.leastKey).min().orElse(Long.MAX_VALUE);
    if (leastKey < Long.MAX_VALUE) {
      changes.where("query IS NULL").createOrReplaceTempView("changes");
      for (String sql : task.list("write"))
        changes.sparkSession().sql(sql.replace("{least_key}", Long.toString(leastKey)));
    }
    receipts.forEach(reporter::committed);
    ((LogicalRDD) changes.queryExecution().logical()).rdd().unpersist(false);
  }

  private static Iterator<Receipt> receiptOf(Iterator<Row> rows) {
    Receipt receipt = new Receipt();
    rows.forEachRemaining(row -> {
      receipt.add(row.getInt(0), row.getLong(1), row.getLong(2));
      if (row.isNullAt(3)) {
        receipt.leastKey = Math.min(receipt.leastKey, row.getLong(4));
      } else {
        receipt.queries.add(row.getString(3));
      }
    });
    return List.of(receipt).iterator();
  }

  private static List<Object[]> select(SparkSession spark, String sql) {
    List<Object[]> rows = new ArrayList<>();
    for (Row row : spark.sql(sql).collectAsList()) {
      Object[] values = new Object[row.size()];
      for (int column = 0; column < values.length; ++column) values[column] = row.get(column);
      rows.add(values);
    }
    return rows;
  }
}
