import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.runtime.checkpoint.AbstractCheckpointStats;
import org.apache.flink.runtime.checkpoint.CheckpointStatsSnapshot;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Starts and stops a FlinkJob in a cluster within this process, as Limno asks. */
public final class FlinkWorker {
  private Configuration settings;
  private MiniCluster cluster;
  private FlinkJob job;
  private JobID jobId;
  private CompletableFuture<JobResult> outcome;
  private Reporter reporter;
  private long lastTimedCheckpoint;

  public static void main(String[] arguments) throws IOException {
    Requests.serve(new FlinkWorker()::handle);
  }

  private void handle(JsonNode request, ObjectNode reply) throws Exception {
    switch (request.get("op").asText()) {
      case "start" -> start(new StreamTask(request.toString()), reply);
      case "table" -> job.load(request.get("table"));
      case "sql" -> {
        for (JsonNode sql : request.get("sql")) job.run(sql.asText());
      }
      case "begin" -> begin(new StreamTask(request.get("task").toString()));
      case "check" -> check();
      default -> end();
    }
  }

  /** The job and its queries share one cluster, so that no query waits for a cluster to start. */
  private void start(StreamTask request, ObjectNode reply) throws Exception {
    settings = ConfigurationUtils.createConfiguration(request.properties("settings"));
    cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
            .setConfiguration(settings)
            .setNumSlotsPerTaskManager(
                Integer.parseInt(settings.getString("taskmanager.numberOfTaskSlots", "1")))
            .build());
    cluster.start();
    settings.set(DeploymentOptions.TARGET, "remote")
        .set(RestOptions.PORT, cluster.getRestAddress().get().getPort());
    job = (FlinkJob) Class.forName(request.text("job")).getDeclaredConstructor().newInstance();
    job.open(settings);
    reply.put("version", EnvironmentInformation.getVersion());
  }

  private void begin(StreamTask task) throws Exception {
    Path checkpoints = Path.of(task.text("checkpoints"));
    Configuration own = new Configuration(settings);
    own.addAll(job.settingsFor(task));
    own.set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, "file:" + checkpoints);
    own.set(CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
        ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION);
    latestIn(checkpoints).ifPresent(latest -> own.set(StateRecoveryOptions.SAVEPOINT_PATH, "file:" + latest));

    StreamExecutionEnvironment flink = new StreamExecutionEnvironment(own);
    job.addSink(
        flink.fromSource(FlinkMessage.sourceOf(task), WatermarkStrategy.noWatermarks(), "events"), task);
    jobId = flink.executeAsync("limno").getJobID();
    outcome = cluster.requestJobResult(jobId);
    reporter = new Reporter(task, null);
    lastTimedCheckpoint = 0;
  }

  /** A checkpoint is the folder JOB/chk-NUMBER, and is whole once that has its metadata. */
  private static Optional<Path> latestIn(Path checkpoints) throws IOException {
    try (Stream<Path> metadata =
             Files.find(checkpoints, 3, (path, attributes) -> path.endsWith("_metadata"))) {
      return metadata.map(Path::getParent)
          .max(Comparator.comparingLong(
              folder -> Long.parseLong(folder.getFileName().toString().substring(4))));
    }
  }

  private void check() throws Exception {
    Reporter.check();
    job.check();
    if (outcome.isDone()) outcome.get().toJobExecutionResult(getClass().getClassLoader());
    CheckpointStatsSnapshot statistics = cluster.getExecutionGraph(jobId).get().getCheckpointStatsSnapshot();
    if (statistics == null) return;
    long lastTimed = lastTimedCheckpoint;
    for (AbstractCheckpointStats checkpoint : statistics.getHistory().getCheckpoints()) {
      if (!checkpoint.getStatus().isCompleted() || checkpoint.getCheckpointId() <= lastTimed) continue;
      lastTimedCheckpoint = Math.max(lastTimedCheckpoint, checkpoint.getCheckpointId());
      reporter.didUpkeep("checkpoint", checkpoint.getEndToEndDuration() / 1e3);
    }
  }

  private void end() throws Exception {
    cluster.cancelJob(jobId).get();
    outcome.get();
    job.end();
    reporter.close();
  }
}
