package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one command line did, run in this process with a stand-in for the window. */
record Shell(int status, String out, String err, List<Optional<Path>> windows) {
  static Shell sightline(Object... words) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    List<Optional<Path>> windows = new ArrayList<>();
    Cli cli =
        new Cli(
            (file, recording, code) -> {
              windows.add(Optional.ofNullable(file));
              return 0;
            });
    String[] args = Stream.of(words).map(String::valueOf).toArray(String[]::new);
    int status = cli.execute(new PrintWriter(out), new PrintWriter(err), args);
    return new Shell(status, out.toString(), err.toString(), windows);
  }

  JsonNode json(int line) throws IOException {
    return new ObjectMapper().readTree(out.lines().toList().get(line));
  }

  void assertRefused(String message) {
    assertThat(err).contains(message).doesNotContain("Exception");
    assertThat(status).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(windows).isEmpty();
  }
}
