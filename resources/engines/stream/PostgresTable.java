import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Spark and Flink write lineorder in PostgreSQL through this class. A process has one at a time. */
final class PostgresTable {
  private static PostgresTable current;

  private final StreamTask task;
  private final boolean isExactlyOnce;
  private final Queue<Connection> idleWriters = new ConcurrentLinkedQueue<>();
  private final Connection reader;
  private final Reporter reporter;

  /**
   * A batch is not thread-safe, and must get all of a partition's messages. For exactly-once, it commits its
   * offsets along with its rows, and skips the messages that a restart brings again.
   */
  final class Batch {
    private final StringBuilder created = new StringBuilder();
    private final StringBuilder changed = new StringBuilder();
    private final Receipt receipt = new Receipt();
    private final Map<Integer, Long> firstNewOffsets = new HashMap<>();
    private Connection writer;

    /** The text is a query, or else an event's rows as lines of CSV. */
    void add(int partition, long offset, long ingestTime, String type, String text) throws SQLException {
      if (writer == null) writer = idleWriters.poll();
      if (writer == null) writer = connectWriter();
      receipt.add(partition, offset, ingestTime);
      if (type.equals("query")) {
        receipt.queries.add(text);
      } else if (!isExactlyOnce) {
        changed.append(text).append('\n');
      } else if (offset >= firstNewOffsetOf(partition)) {
        // A new order needs no look-up, and comes before any change of its own, so it goes straight in.
        (type.equals("create") ? created : changed).append(text).append('\n');
      }
    }

    void commit() throws SQLException {
      if (writer == null) return;
      copy(writer, "lineorder", created);
      copy(writer, "changes", changed);
      if (changed.length() > 0) run(writer, task.list("write"));
      if (isExactlyOnce) saveOffsets();
      writer.commit();
      idleWriters.add(writer);
      reporter.committed(receipt);
    }

    private long firstNewOffsetOf(int partition) throws SQLException {
      if (!firstNewOffsets.containsKey(partition)) {
        String sql = "SELECT next_offset FROM limno_offsets WHERE partition = " + partition;
        firstNewOffsets.put(partition, (Long) select(writer, sql).get(0)[0]);
      }
      return firstNewOffsets.get(partition);
    }

    private void saveOffsets() throws SQLException {
      for (long[] range : receipt.lastRanges()) {
        run(writer,
            List.of("UPDATE limno_offsets SET next_offset = greatest(next_offset, " + (range[2] + 1)
                + ") WHERE partition = " + range[0]));
      }
    }
  }

  static synchronized PostgresTable of(String taskText) throws SQLException {
    StreamTask task = new StreamTask(taskText);
    if (current != null && !current.task.text("input").equals(task.text("input"))) close();
    if (current == null) current = new PostgresTable(task);
    return current;
  }

  static synchronized void close() throws SQLException {
    if (current == null) return;
    PostgresTable table = current;
    current = null;
    table.reporter.close();
    table.reader.close();
    for (Connection writer : table.idleWriters) writer.close();
  }

  private PostgresTable(StreamTask task) throws SQLException {
    this.task = task;
    isExactlyOnce = task.text("guarantee").equals("exactly-once");
    reader = connect();
    reporter = new Reporter(task, sql -> select(reader, sql));
  }

  private Connection connect() throws SQLException {
    Connection connection =
        new org.postgresql.Driver().connect("jdbc:postgresql://", task.properties("jdbc"));
    run(connection, task.list("session"));
    return connection;
  }

  private Connection connectWriter() throws SQLException {
    Connection writer = connect();
    run(writer, List.of("CREATE TEMPORARY TABLE changes (LIKE lineorder) ON COMMIT DELETE ROWS"));
    writer.setAutoCommit(false);
    return writer;
  }

  private static void run(Connection connection, List<String> statements) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      for (String sql : statements) statement.execute(sql);
    }
  }

  private static void copy(Connection writer, String table, StringBuilder lines) throws SQLException {
    if (lines.length() == 0) return;
    byte[] bytes = lines.toString().getBytes(StandardCharsets.UTF_8);
    CopyIn copy =
        writer.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY " + table + " FROM STDIN (FORMAT csv)");
    copy.writeToCopy(bytes, 0, bytes.length);
    copy.endCopy();
  }

  private static List<Object[]> select(Connection session, String sql) throws SQLException {
    try (Statement statement = session.createStatement(); ResultSet result = statement.executeQuery(sql)) {
      int columns = result.getMetaData().getColumnCount();
      List<Object[]> rows = new ArrayList<>();
      while (result.next()) {
        Object[] row = new Object[columns];
        for (int column = 0; column < columns; ++column) row[column] = result.getObject(column + 1);
        rows.add(row);
      }
      return rows;
    }
  }
}
