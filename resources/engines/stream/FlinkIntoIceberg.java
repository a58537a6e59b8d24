import com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.data.RowData;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.Table;
import org.apache.iceberg.flink.TableLoader;
import org.apache.iceberg.flink.actions.Actions;
import org.apache.iceberg.flink.sink.FlinkSink;
import org.apache.iceberg.util.SnapshotUtil;

/** Flink writes a change to Iceberg as an equality delete and a new row. */
final class FlinkIntoIceberg extends FlinkIntoLake {
  private Table watched;

  @Override
  String catalogOptions() {
    // A query must see the latest commit.
    return "'type' = 'iceberg', 'catalog-type' = 'hadoop', 'cache-enabled' = 'false'";
  }

  private static TableLoader loader() {
    return TableLoader.fromHadoopTable(WAREHOUSE + "/orders/lineorder");
  }

  private static Table loadTable() {
    TableLoader loader = loader();
    loader.open();
    return loader.loadTable();
  }

  @Override
  synchronized void write(DataStream<RowData> changes) {
    watched = loadTable();
    FlinkSink.forRowData(changes).tableLoader(loader()).append();
  }

  @Override
  boolean replacesByKey() {
    return false;
  }

  /** A compaction's snapshot names no checkpoint. */
  @Override
  synchronized long lastCommittedCheckpoint() {
    watched.refresh();
    for (Snapshot snapshot : SnapshotUtil.currentAncestors(watched)) {
      String checkpoint = snapshot.summary().get("flink.max-committed-checkpoint-id");
      if (checkpoint != null) return Long.parseLong(checkpoint);
    }
    return -1;
  }

  @Override
  public boolean perform(JsonNode chore) {
    if (chore.get("kind").asText().equals("compact")) {
      // Deletes that are committed meanwhile then apply to the new files too.
      Actions.forTable(new StreamExecutionEnvironment(batchSettings), loadTable())
          .rewriteDataFiles()
          .useStartingSequenceNumber(true)
          .execute();
    } else {
      loadTable()
          .expireSnapshots()
          .expireOlderThan(System.currentTimeMillis())
          .retainLast(KEPT_SNAPSHOTS)
          .commit();
    }
    return true;
  }
}
