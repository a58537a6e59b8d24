import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/** Says when each chore of a set-up's maintenance policy is due. A round is a batch window. */
final class Maintenance {
  interface Lake {
    /** Returns false if the chore was not needed. */
    boolean perform(JsonNode chore) throws Exception;
  }

  private final StreamTask task;
  private final Reporter reporter;
  private final Lake lake;
  private final long start = System.nanoTime();
  private final Map<JsonNode, Long> lastEnds = new HashMap<>();

  Maintenance(StreamTask task, Reporter reporter, Lake lake) {
    this.task = task;
    this.reporter = reporter;
    this.lake = lake;
  }

  void performDueChores() throws Exception {
    for (JsonNode chore : task.fields.path("maintenance")) {
      long pause = chore.get("every").asLong() * task.windowMillis();
      if ((System.nanoTime() - lastEnds.getOrDefault(chore, start)) / 1_000_000 < pause) continue;
      String kind = chore.get("kind").asText();
      // Only a compaction removes no file that a query may be reading.
      boolean removesFiles = !kind.equals("compact");
      if (removesFiles) reporter.pause().lock();
      try {
        long begin = System.nanoTime();
        if (lake.perform(chore)) reporter.didUpkeep(kind, (System.nanoTime() - begin) / 1e9);
      } finally {
        if (removesFiles) reporter.pause().unlock();
      }
      lastEnds.put(chore, System.nanoTime());
    }
  }
}
