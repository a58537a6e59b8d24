import com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;

/** A job takes the input topic's messages to one kind of table. FlinkWorker makes it by its class's name. */
interface FlinkJob {
  /** The settings reach the worker's cluster. */
  default void open(Configuration settings) {}

  default void load(JsonNode table) throws Exception {}

  default void run(String sql) throws Exception {}

  /** Returns what the job needs beyond the set-up's settings. */
  Configuration settingsFor(StreamTask task);

  void addSink(DataStream<FlinkMessage> messages, StreamTask task) throws Exception;

  /** Throws if work beside the job has failed. */
  default void check() throws Exception {}

  /** This is called once the job has been canceled. */
  void end() throws Exception;
}
