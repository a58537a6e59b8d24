import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A receipt has the offsets that a batch has read, with their ingest times, and its queries. */
public final class Receipt implements Serializable {
  private static final long serialVersionUID = 1;
  private static final long SAME_MOMENT_MICROS = 10_000;

  /** Each is partition, first offset, last offset and ingest time. */
  final List<long[]> ranges = new ArrayList<>();
  final List<String> queries = new ArrayList<>();
  /** This is the least order key, where the job needs it. */
  long leastKey = Long.MAX_VALUE;
  private final Map<Integer, long[]> latest = new HashMap<>();

  /** The rows of one event may each come with its offset. */
  void add(int partition, long offset, long ingestTime) {
    long[] range = latest.get(partition);
    if (range != null && offset == range[2]) return;
    if (range == null || offset != range[2] + 1 || ingestTime - range[3] > SAME_MOMENT_MICROS) {
      range = new long[] {partition, offset, offset, ingestTime};
      ranges.add(range);
      latest.put(partition, range);
    }
    range[2] = offset;
  }

  /** Returns each partition's last range. */
  Collection<long[]> lastRanges() {
    return latest.values();
  }
}
