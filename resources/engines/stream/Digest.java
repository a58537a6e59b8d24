import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/** Sums up a query's result, so that Limno can check it. docs/stream-systems.md defines the fields. */
final class Digest {
  private static final int WEIGHTS = 65_521;

  static Map<String, Object> of(List<Object[]> rows) {
    int width = rows.isEmpty() ? 0 : rows.get(0).length;
    double[] sums = new double[width];
    double[] weightedSums = new double[width];
    long[] rises = new long[width];
    Object[] previous = null;
    for (Object[] row : rows) {
      long weight = weightOf(row);
      for (int column = 0; column < width; ++column) {
        double number = numberIn(row[column]);
        sums[column] += number;
        weightedSums[column] += weight * number;
        if (previous != null && number > numberIn(previous[column])) ++rises[column];
      }
      previous = row;
    }
    return Map.of("sums", sums, "weighted_sums", weightedSums, "rises", rises);
  }

  private static double numberIn(Object value) {
    return value instanceof Number number ? number.doubleValue() : 0;
  }

  private static long weightOf(Object[] row) {
    StringBuilder label = new StringBuilder().append(row[0]);
    for (int column = 1; column < row.length; ++column) {
      if (row[column] instanceof String text) label.append('|').append(text);
    }
    CRC32 checksum = new CRC32();
    checksum.update(label.toString().getBytes(StandardCharsets.UTF_8));
    return checksum.getValue() % WEIGHTS + 1;
  }
}
