package org.sightline.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.format.BadInput;

/** The user's own Python, which is looked for when it is first needed. */
public final class Python {
  private static final List<List<String>> USUAL =
      List.of(List.of("python3"), List.of("python"), List.of("py", "-3"));
  private static final int OLDEST = 9;
  private static final int MOST_SECONDS = 20;

  /** Written so that Python 2 can answer too. */
  private static final String QUESTION =
      "import sys; print('%d.%d %s' % (sys.version_info[0], sys.version_info[1], sys.executable))";

  private static final Pattern ANSWER = Pattern.compile("(\\d)\\.(\\d{1,3}) (.+)");

  private final @Nullable Path chosen;
  private final String howToChoose;
  private List<String> found = List.of();

  /**
   * @param chosen null for the one on the path
   * @param howToChoose ends the message that there is none, as in "with --python"
   */
  public Python(@Nullable Path chosen, String howToChoose) {
    this.chosen = chosen;
    this.howToChoose = howToChoose;
  }

  public static Python onThePath() {
    return new Python(null, "with --python");
  }

  /** What starts it. */
  public synchronized List<String> command() throws BadInput {
    List<String> tooOld = new ArrayList<>();
    for (List<String> candidate : chosen == null ? USUAL : List.of(List.of(chosen.toString()))) {
      if (!found.isEmpty()) {
        break;
      }
      Matcher answer = ANSWER.matcher(ask(candidate));
      if (answer.find()) {
        if (answer.group(1).equals("3") && Integer.parseInt(answer.group(2)) >= OLDEST) {
          // A launcher such as pyenv's is slow, and picks by the folder that it is started in.
          found =
              Files.isExecutable(Path.of(answer.group(3))) ? List.of(answer.group(3)) : candidate;
        } else {
          tooOld.add(answer.group(1) + "." + answer.group(2));
        }
      }
    }
    if (found.isEmpty()) {
      throw new BadInput(
          chosen == null ? "Python" : chosen.toString(),
          (!tooOld.isEmpty()
                  ? "this is Python " + tooOld.get(0)
                  : chosen == null ? "none was found" : "this is no Python that can be run")
              + ", and a .py file needs 3."
              + OLDEST
              + " or later. Install that from python.org, or say where it is "
              + howToChoose);
    }
    return found;
  }

  /** Empty if it does not answer. */
  private static String ask(List<String> candidate) {
    try {
      ProcessBuilder command =
          new ProcessBuilder(Stream.concat(candidate.stream(), Stream.of("-c", QUESTION)).toList());
      command.environment().put("PYTHONIOENCODING", "utf-8");
      Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      CompletableFuture.delayedExecutor(MOST_SECONDS, TimeUnit.SECONDS)
          .execute(process::destroyForcibly);
      process.getOutputStream().close();
      try (BufferedReader answer = process.inputReader(UTF_8)) {
        return Objects.toString(answer.readLine(), "");
      } finally {
        process.destroyForcibly();
      }
    } catch (IOException notThere) {
      return "";
    }
  }
}
