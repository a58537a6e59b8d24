import com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.table.data.RowData;
import org.apache.paimon.Snapshot;
import org.apache.paimon.catalog.Identifier;
import org.apache.paimon.flink.FlinkCatalog;
import org.apache.paimon.flink.sink.FlinkSinkBuilder;
import org.apache.paimon.options.ExpireConfig;
import org.apache.paimon.table.Table;

/** Paimon's writers compact the table themselves, so expiry is its only chore. */
final class FlinkIntoPaimon extends FlinkIntoLake {
  private volatile Table table;

  @Override
  String catalogOptions() {
    // A query must see the latest commit.
    return "'type' = 'paimon', 'cache-enabled' = 'false'";
  }

  /** When Paimon has made up a commit that a failure left undone, it restarts the job on purpose. */
  @Override
  public Configuration settingsFor(StreamTask task) {
    Configuration settings = super.settingsFor(task);
    if (task.fields.get("resumes").asBoolean())
      settings.set(RestartStrategyOptions.RESTART_STRATEGY, "fixed-delay");
    return settings;
  }

  @Override
  void write(DataStream<RowData> changes) throws Exception {
    FlinkCatalog catalog = (FlinkCatalog) tables.getCatalog("lake").orElseThrow();
    table = catalog.catalog().getTable(Identifier.create("orders", "lineorder"));
    new FlinkSinkBuilder(table).forRowData(changes).build();
  }

  @Override
  boolean replacesByKey() {
    return true;
  }

  @Override
  long lastCommittedCheckpoint() {
    return table.latestSnapshot().map(Snapshot::commitIdentifier).orElse(-1L);
  }

  @Override
  public boolean perform(JsonNode chore) {
    ExpireConfig.Builder kept = ExpireConfig.builder().snapshotMaxDeletes(Integer.MAX_VALUE);
    kept.snapshotRetainMin(KEPT_SNAPSHOTS).snapshotRetainMax(KEPT_SNAPSHOTS);
    table.newExpireSnapshots().config(kept.build()).expire();
    return true;
  }
}
