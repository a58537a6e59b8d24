import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** This is the request loop of Limno's programs in Java, which speak in lines of JSON. */
final class Requests {
  interface Handler {
    void handle(JsonNode request, ObjectNode reply) throws Exception;
  }

  /** Ends the process when the input ends. */
  static void serve(Handler handler) throws IOException {
    PrintStream replies = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    System.setOut(System.err);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      JsonNode request = StreamTask.parse(line);
      ObjectNode reply = StreamTask.JSON.createObjectNode().set("id", request.get("id"));
      try {
        handler.handle(request, reply);
      } catch (Exception | LinkageError error) {
        reply.put("error", StreamTask.causeOf(error));
      }
      replies.println(reply);
    }
    Runtime.getRuntime().halt(0);
  }
}
