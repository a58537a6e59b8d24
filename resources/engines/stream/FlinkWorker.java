import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ConfigurationUtils;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.runtime.util.EnvironmentInformation;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Starts and stops FlinkJob in a cluster within this process, as Limno asks in lines of JSON. */
public final class FlinkWorker {
  private Configuration settings;
  private JobClient job;
  private CompletableFuture<?> outcome;

  public static void main(String[] arguments) throws Exception {
    PrintStream replies = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    System.setOut(System.err);
    FlinkWorker worker = new FlinkWorker();
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      JsonNode request = StreamTask.parse(line);
      ObjectNode reply = StreamTask.JSON.createObjectNode().set("id", request.get("id"));
      try {
        worker.handle(request, reply);
      } catch (Exception error) {
        reply.put("error", StreamTask.causeOf(error));
      }
      replies.println(reply);
    }
    Runtime.getRuntime().halt(0);
  }

  private void handle(JsonNode request, ObjectNode reply) throws Exception {
    String operation = request.get("op").asText();
    if (operation.equals("start")) {
      settings =
          ConfigurationUtils.createConfiguration(new StreamTask(request.toString()).properties("settings"));
      reply.put("version", EnvironmentInformation.getVersion());
    } else if (operation.equals("begin")) {
      StreamExecutionEnvironment flink = StreamExecutionEnvironment.getExecutionEnvironment(settings);
      FlinkJob.build(flink, request.get("task").toString());
      job = flink.executeAsync("limno");
      outcome = job.getJobExecutionResult();
    } else if (operation.equals("check")) {
      Reporter.check();
      outcome.getNow(null);
    } else {
      job.cancel().get();
      outcome.exceptionally(canceled -> null).get();
      PostgresTable.close();
    }
  }
}
