package org.sightline.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command's {@code --json} flag, and its two ways of answering. */
final class Output {
  private static final JsonFactory JSON =
      JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

  /** Writes the keys and values of an answer. */
  interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  /** Answers for one file, and returns the exit status. */
  interface Work {
    int on(Path file) throws BadInput, IOException;
  }

  @SuppressWarnings("NullAway.Init")
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--json",
      order = 100,
      description = "Answer with one line of JSON for each file.")
  private boolean json;

  boolean isJson() {
    return json;
  }

  void line(String text) {
    command.commandLine().getOut().println(Wording.visible(text));
  }

  /** Prints a remark on standard error, so that it never gets into the JSON. */
  void remark(String text) {
    command.commandLine().getErr().println(Wording.visible(text));
  }

  void json(Path file, Fields fields) throws IOException {
    json(file.toString(), fields);
  }

  void json(String file, Fields fields) throws IOException {
    PrintWriter out = command.commandLine().getOut();
    try (JsonGenerator generator = JSON.createGenerator(out)) {
      generator.writeStartObject();
      generator.writeStringField("file", file);
      fields.writeTo(generator);
      generator.writeEndObject();
      generator.writeRaw('\n');
    }
  }

  /**
   * Answers for a command that wrote to {@code target}. People are told which file to {@code open}.
   */
  void wrote(Path file, Path target, Path open, String holds) throws IOException {
    if (json) {
      json(
          file,
          answer -> {
            answer.writeStringField("output", target.toString());
            answer.writeStringField("holds", holds);
          });
    } else {
      line("Wrote " + open + ": " + holds + ".");
    }
  }

  /** Answers for each file. A bad file gets its message, and does not stop the rest. */
  int forEach(List<Path> files, Work work) throws IOException {
    int status = ExitStatus.ANSWERED;
    for (Path file : files) {
      try {
        status = Math.max(status, work.on(file));
      } catch (BadInput bad) {
        refusal(file, String.valueOf(bad.getMessage()), files.size() > 1);
        status = ExitStatus.BAD_INPUT;
      }
    }
    return status;
  }

  void refusal(Path file, String message, boolean amongOthers) throws IOException {
    remark(message);
    if (json && amongOthers) {
      // Keeps the lines in step with the files.
      json(file, answer -> answer.writeStringField("error", message));
    }
  }
}
