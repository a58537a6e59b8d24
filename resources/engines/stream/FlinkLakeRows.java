import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.flink.api.common.functions.RichFlatMapFunction;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.types.RowKind;
import org.apache.flink.util.Collector;
import org.apache.flink.util.InstantiationUtil;

/**
 * This operator turns events into a table's changes. The format's sink says nothing of its commits, so the
 * operator watches the table, and reports a checkpoint's messages once the table has them.
 */
final class FlinkLakeRows extends RichFlatMapFunction<FlinkMessage, RowData> implements CheckpointedFunction {
  private static final long serialVersionUID = 1;
  private static final int QUANTITY = 8;
  private static final long MILLIS_BETWEEN_LOOKS = 20;

  private record Checkpoint(long number, Receipt receipt, boolean hasRows) implements Serializable {}

  private final Queue<Checkpoint> unreported = new ConcurrentLinkedQueue<>();
  private Receipt receipt = new Receipt();
  private boolean hasRows;
  private transient FlinkIntoLake lake;
  private transient ListState<byte[]> state;
  private transient ScheduledExecutorService watcher;
  private transient Future<?> watching;

  @Override
  public void initializeState(FunctionInitializationContext context) throws Exception {
    lake = FlinkIntoLake.running;
    state =
        context.getOperatorStateStore().getListState(new ListStateDescriptor<>("unreported", byte[].class));
    for (byte[] saved : state.get())
      unreported.add(InstantiationUtil.deserializeObject(saved, getClass().getClassLoader()));
    watcher = Executors.newSingleThreadScheduledExecutor();
    watching =
        watcher.scheduleWithFixedDelay(this::reportCommits, 0, MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
  }

  @Override
  public void flatMap(FlinkMessage message, Collector<RowData> changes) throws IOException {
    receipt.add(message.partition(), message.offset(), message.ingestTime());
    FlinkMessage.Event event = message.parse();
    if (event.type().equals("query")) {
      receipt.queries.add(message.text());
      return;
    }
    hasRows = true;
    boolean mustDelete = !event.type().equals("create") && !lake.replacesByKey();
    for (Object[] values : message.rowsOf(event)) {
      for (int column = 0; column < values.length; ++column) {
        if (values[column] instanceof String text) values[column] = StringData.fromString(text);
      }
      boolean isGone = values[QUANTITY].equals(0);
      if (isGone || mustDelete) changes.collect(GenericRowData.ofKind(RowKind.DELETE, values));
      if (!isGone) changes.collect(GenericRowData.ofKind(RowKind.INSERT, values));
    }
  }

  @Override
  public void snapshotState(FunctionSnapshotContext context) throws Exception {
    if (watching.isDone()) watching.get();
    if (!receipt.ranges.isEmpty())
      unreported.add(new Checkpoint(context.getCheckpointId(), receipt, hasRows));
    receipt = new Receipt();
    hasRows = false;
    state.update(new ArrayList<>());
    for (Checkpoint checkpoint : unreported) state.add(InstantiationUtil.serializeObject(checkpoint));
  }

  /** A checkpoint without rows makes no snapshot, and waits only for those before it. */
  private void reportCommits() {
    for (Checkpoint next = unreported.peek(); next != null; next = unreported.peek()) {
      if (next.hasRows && lake.lastCommittedCheckpoint() < next.number) return;
      lake.reporter.committed(next.receipt);
      unreported.remove();
    }
  }

  @Override
  public void close() {
    if (watcher != null) watcher.shutdown();
  }
}
