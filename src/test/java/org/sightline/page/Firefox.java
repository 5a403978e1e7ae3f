package org.sightline.page;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * One tab of a headless Firefox. Selenium needs geckodriver, which Debian does not have, so this
 * speaks WebDriver BiDi to Firefox itself.
 */
final class Firefox implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String LISTENING = "WebDriver BiDi listening on ";
  private static final int PATIENCE_SECONDS = 120;

  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private final Process process;
  private WebSocket socket;
  private String tab;

  Firefox(File program, Path home) throws Exception {
    ProcessBuilder start =
        new ProcessBuilder(
                program.getPath(),
                "--headless",
                "--remote-debugging-port=0",
                "--profile",
                Files.createDirectories(home.resolve("profile")).toString())
            .redirectErrorStream(true);
    start.environment().put("HOME", home.toString());
    process = start.start();
  }

  void connect() throws Exception {
    CompletableFuture<String> address = new CompletableFuture<>();
    // The output is read to its end, since a full pipe would stop Firefox.
    Thread reader =
        new Thread(
            () ->
                process
                    .inputReader()
                    .lines()
                    .filter(line -> line.startsWith(LISTENING))
                    .forEach(line -> address.complete(line.substring(LISTENING.length()))));
    reader.setDaemon(true);
    reader.start();
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(
                URI.create(address.get(PATIENCE_SECONDS, SECONDS) + "/session"), new Listener())
            .get();
    send("session.new", Map.of("capabilities", Map.of()));
    tab = send("browsingContext.create", Map.of("type", "tab")).get("context").asText();
  }

  private JsonNode send(String method, Map<String, ?> parameters) throws Exception {
    socket
        .sendText(
            JSON.writeValueAsString(Map.of("id", 1, "method", method, "params", parameters)), true)
        .get();
    String reply = replies.poll(PATIENCE_SECONDS, SECONDS);
    if (reply == null || !JSON.readTree(reply).has("result")) {
      throw new AssertionError("Firefox answered " + method + " with " + reply);
    }
    return JSON.readTree(reply).get("result");
  }

  void visit(String address) throws Exception {
    send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
  }

  void reload() throws Exception {
    send("browsingContext.reload", Map.of("context", tab, "wait", "complete"));
  }

  /** Returns the value of a JavaScript expression as text, once any promise is kept. */
  String evaluate(String expression) throws Exception {
    JsonNode outcome =
        send(
            "script.evaluate",
            Map.of(
                "expression", expression, "target", Map.of("context", tab), "awaitPromise", true));
    if (!outcome.has("result")) {
      throw new AssertionError(outcome.at("/exceptionDetails/text").asText());
    }
    return outcome.at("/result/value").asText();
  }

  /** Waits until a JavaScript condition holds. */
  void await(String condition) throws Exception {
    evaluate(
        """
        new Promise((done, fail) => {
          setInterval(() => (%s) && done(), 50);
          setTimeout(() => fail(Error('Still not ' + %s + ' in: ' + document.body.innerText)), %d);
        })
        """
            .formatted(condition, JSON.writeValueAsString(condition), 900 * PATIENCE_SECONDS));
  }

  /** Clicks the middle of an element with the mouse, once the element is there. */
  void click(String selector) throws Exception {
    String element = "document.querySelector(" + JSON.writeValueAsString(selector) + ")";
    await(element);
    JsonNode box =
        JSON.readTree(evaluate("JSON.stringify(" + element + ".getBoundingClientRect())"));
    act(
        "pointer",
        List.of(
            Map.of(
                "type", "pointerMove",
                "x", box.get("x").asInt() + box.get("width").asInt() / 2,
                "y", box.get("y").asInt() + box.get("height").asInt() / 2),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0)));
  }

  void press(String key) throws Exception {
    act(
        "key",
        List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key)));
  }

  private void act(String device, List<Map<String, ?>> actions) throws Exception {
    send(
        "input.performActions",
        Map.of(
            "context",
            tab,
            "actions",
            List.of(Map.of("type", device, "id", device, "actions", actions))));
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    process.onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder message = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      message.append(part);
      if (last) {
        replies.add(message.toString());
        message.setLength(0);
      }
      from.request(1);
      return null;
    }
  }
}
