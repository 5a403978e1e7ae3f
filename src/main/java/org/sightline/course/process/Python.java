package org.sightline.course.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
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
import org.sightline.course.process.confine.Confinement;
import org.sightline.world.format.BadInput;

/** The user's own Python, which is looked for when it is first needed. */
public final class Python {
  private static final int OLDEST = 9;
  private static final int MOST_SECONDS = 20;

  /**
   * A script, which Python 2 can run too, that prints a Python's release and where its libraries
   * are. It leaves out the folder in which Python is started.
   */
  private static final String QUESTION =
      String.join(
          "; ",
          "import os, site, sys",
          "print('%d.%d' % sys.version_info[:2])",
          "print(sys.executable)",
          "print(site.getuserbase())",
          "homes = [sys.prefix, sys.base_prefix, sys.exec_prefix]",
          "parts = ['lib', 'lib64', 'DLLs', 'Library', 'pyvenv.cfg']",
          "print('\\n'.join(os.path.join(home, part) for home in homes for part in parts))",
          "print('\\n"
              + "'.join(site.getsitepackages()[-1:] + [site.getusersitepackages(),"
              + " os.path.dirname(os.__file__)]))");

  private static final Pattern RELEASE = Pattern.compile("(\\d)\\.(\\d{1,3})");

  /**
   * A Python that can be used.
   *
   * @param command the command that starts this Python
   * @param userBase where {@code pip install --user} puts its modules
   */
  public record Found(List<String> command, String userBase, Confinement confinement) {}

  private final @Nullable Path chosen;
  private final String howToChoose;
  private final PythonPlaces places;
  private @Nullable Found found;

  /**
   * @param chosen the Python to use, or null to look on the path and where installers put one
   * @param howToChoose ends the message that no Python was found, as in "with --python"
   */
  public Python(@Nullable Path chosen, String howToChoose) {
    this(chosen, howToChoose, PythonPlaces.ofThisMachine());
  }

  Python(@Nullable Path chosen, String howToChoose, PythonPlaces places) {
    this.places = places;
    this.chosen = chosen;
    this.howToChoose = howToChoose;
  }

  public static Python onThePath() {
    return new Python(null, "with --python");
  }

  public synchronized Found find() throws BadInput {
    if (found != null) {
      return found;
    }
    List<String> tooOld = new ArrayList<>();
    for (List<String> candidate :
        chosen == null ? places.commands() : List.of(List.of(chosen.toString()))) {
      List<String> answer = ask(candidate);
      Matcher release = RELEASE.matcher(answer.isEmpty() ? "" : answer.get(0));
      if (release.matches()
          && (!release.group(1).equals("3") || Integer.parseInt(release.group(2)) < OLDEST)) {
        tooOld.add(release.group());
      } else if (release.matches() && answer.size() > 3) {
        found = found(candidate, answer);
        return found;
      }
    }
    String ifNone = chosen == null ? "none was found" : "this is no Python that can be run";
    throw new BadInput(
        Objects.toString(chosen, "Python"),
        (tooOld.isEmpty() ? ifNone : "this is Python " + tooOld.get(0))
            + ", and a .py file needs 3."
            + OLDEST
            + " or later. Install that from python.org, or say where it is "
            + howToChoose);
  }

  private static Found found(List<String> candidate, List<String> answer) {
    // A launcher such as pyenv's is slow, and picks by the folder that it is started in.
    List<String> command =
        Files.isExecutable(Path.of(answer.get(1))) ? List.of(answer.get(1)) : candidate;
    List<String> libraries =
        Stream.concat(Stream.of(answer.get(1)), answer.stream().skip(3)).distinct().toList();
    return new Found(
        command,
        answer.get(2),
        new Confinement(
            libraries, Stream.concat(command.stream(), Stream.of("-c", "import json")).toList()));
  }

  /** Runs the script in a Python, and returns its lines. There are none if it does not answer. */
  private static List<String> ask(List<String> candidate) {
    try {
      ProcessBuilder command =
          new ProcessBuilder(Stream.concat(candidate.stream(), Stream.of("-c", QUESTION)).toList());
      command.environment().put("PYTHONIOENCODING", "utf-8");
      Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
      CompletableFuture.delayedExecutor(MOST_SECONDS, TimeUnit.SECONDS)
          .execute(process::destroyForcibly);
      process.getOutputStream().close();
      try (BufferedReader answer = process.inputReader(UTF_8)) {
        return answer.lines().toList();
      } finally {
        process.destroyForcibly();
      }
    } catch (IOException | UncheckedIOException notThere) {
      return List.of();
    }
  }
}
