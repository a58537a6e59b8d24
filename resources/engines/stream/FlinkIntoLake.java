import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.functions.ScalarFunction;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.logical.RowType;
import org.apache.flink.types.Row;
import org.apache.flink.util.CloseableIterator;

/** This job commits to a table format at each checkpoint. Its queries are batch jobs of Flink SQL. */
abstract class FlinkIntoLake implements FlinkJob, Maintenance.Lake {
  static final String WAREHOUSE = Path.of("warehouse").toAbsolutePath().toString();
  /** An expiry leaves this many, as a restarting job looks for its last commit among them. */
  static final int KEPT_SNAPSHOTS = 10;

  /** Flink's operators run in this process, and find the job here. */
  static volatile FlinkIntoLake running;

  Configuration batchSettings;
  TableEnvironment tables;
  Reporter reporter;
  private ScheduledExecutorService maintainer;
  private Future<?> maintaining;

  /** Flink knows this function only as char_length. */
  public static final class Length extends ScalarFunction {
    private static final long serialVersionUID = 1;

    public Integer eval(String text) {
      return text.length();
    }
  }

  /** Returns the options of CREATE CATALOG, without the warehouse. */
  abstract String catalogOptions();

  abstract void write(DataStream<RowData> changes) throws Exception;

  /** If this is false, an update must delete the old row first. */
  abstract boolean replacesByKey();

  /** Returns the number of the latest checkpoint whose rows can be read, or -1. Any thread may call it. */
  abstract long lastCommittedCheckpoint();

  @Override
  public void open(Configuration settings) {
    batchSettings =
        new Configuration(settings).set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.BATCH);
    tables = newSession();
  }

  private TableEnvironment newSession() {
    // An environment that Flink made by itself would start a cluster for each query.
    TableEnvironment session = StreamTableEnvironment.create(new StreamExecutionEnvironment(batchSettings),
        EnvironmentSettings.newInstance().withConfiguration(batchSettings).build());
    session.createTemporarySystemFunction("length", Length.class);
    session.executeSql(
        "CREATE CATALOG lake WITH (" + catalogOptions() + ", 'warehouse' = " + quoted(WAREHOUSE) + ")");
    session.useCatalog("lake");
    session.executeSql("CREATE DATABASE IF NOT EXISTS orders");
    session.useDatabase("orders");
    return session;
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  @Override
  public void load(JsonNode table) throws Exception {
    StringJoiner columns = new StringJoiner(", ", " (", ")");
    for (JsonNode column : table.get("columns"))
      columns.add(column.get(0).asText() + " " + column.get(1).asText().replace("varchar", "string"));
    String name = table.get("name").asText();
    String file = "default_catalog.default_database." + name;
    run("CREATE TEMPORARY TABLE " + file + columns + " WITH ('connector' = 'filesystem', 'format' = 'csv', "
        + "'csv.ignore-parse-errors' = 'true', 'path' = " + quoted(table.get("path").asText()) + ")");
    run("CREATE TABLE " + name + columns);
    // Flink can't skip a header, but reads it as a row without a key.
    run("INSERT INTO " + name + " SELECT * FROM " + file + " WHERE " + table.get("key").get(0).asText()
        + " IS NOT NULL");
  }

  @Override
  public void run(String sql) throws Exception {
    tables.executeSql(sql).await();
  }

  @Override
  public Configuration settingsFor(StreamTask task) {
    return new Configuration().set(
        CheckpointingOptions.CHECKPOINTING_INTERVAL, Duration.ofMillis(task.windowMillis()));
  }

  @Override
  public void addSink(DataStream<FlinkMessage> messages, StreamTask task) throws Exception {
    running = this;
    RowType type =
        (RowType) tables.from("lineorder").getResolvedSchema().toPhysicalRowDataType().getLogicalType();
    // Flink's planner works only on the thread that has made it.
    ThreadLocal<TableEnvironment> reader = ThreadLocal.withInitial(() -> {
      TableEnvironment session = newSession();
      task.list("session").forEach(session::executeSql);
      return session;
    });
    reporter = new Reporter(task, sql -> select(reader.get(), sql));
    write(messages.flatMap(new FlinkLakeRows(), InternalTypeInfo.of(type)));
    Maintenance maintenance = new Maintenance(task, reporter, this);
    maintainer = Executors.newSingleThreadScheduledExecutor();
    maintaining = maintainer.scheduleWithFixedDelay(() -> {
      try {
        maintenance.performDueChores();
      } catch (Exception error) {
        throw new IllegalStateException(error);
      }
    }, 0, task.windowMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public void check() throws Exception {
    if (maintaining.isDone()) maintaining.get();
  }

  @Override
  public void end() throws InterruptedException {
    maintainer.shutdown();
    maintainer.awaitTermination(1, TimeUnit.DAYS);
    reporter.close();
  }

  private static List<Object[]> select(TableEnvironment session, String sql) throws Exception {
    List<Object[]> rows = new ArrayList<>();
    try (CloseableIterator<Row> result = session.executeSql(sql).collect()) {
      result.forEachRemaining(
          row -> rows.add(IntStream.range(0, row.getArity()).mapToObj(row::getField).toArray()));
    }
    return rows;
  }
}
