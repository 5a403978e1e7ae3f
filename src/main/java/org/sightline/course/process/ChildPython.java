package org.sightline.course.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
import org.sightline.course.check.shape.Outline;
import org.sightline.course.process.child.Runner;
import org.sightline.world.Cancellation;
import org.sightline.world.format.BadInput;

/** Starts and talks to a Python that runs a student's code. */
final class ChildPython extends Launch {
  private static final int MOST_COMPILING_SECONDS = 120;

  private final Python.Found python;
  private final Source source;

  ChildPython(Python.Found python, Source source, Terms terms) {
    super("Python", terms);
    this.python = python;
    this.source = source;
  }

  /**
   * Compiles every file, and returns what it offers to call. Compiling runs none of the code, so it
   * needs no confinement.
   */
  Outline compile() throws DoesNotCompile {
    try {
      Path folder = Files.createTempDirectory("sightline");
      Process process =
          command(folder, false)
              .directory(folder.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (BufferedReader answers = process.inputReader(UTF_8)) {
        CompletableFuture.delayedExecutor(MOST_COMPILING_SECONDS, TimeUnit.SECONDS)
            .execute(process::destroyForcibly);
        sendCode(process.getOutputStream());
        String answer = Objects.toString(answers.readLine(), "");
        List<DoesNotCompile.Complaint> complaints = PythonProtocol.complaints(answer, source);
        if (!complaints.isEmpty()) {
          throw new DoesNotCompile(complaints);
        }
        return PythonProtocol.outline(answer);
      } finally {
        process.destroyForcibly();
        FileUtils.deleteQuietly(folder.toFile());
      }
    } catch (BadInput noAnswer) {
      throw new DoesNotCompile(
          "Python gave up on this file. Is something nested very deeply?",
          DoesNotCompile.Complaint.Kind.MAY_COMPILE_ELSEWHERE);
    } catch (IOException e) {
      Cancellation.check();
      throw new UncheckedIOException("Python cannot be started", e);
    }
  }

  @Override
  ProcessBuilder command(Path folder) throws IOException {
    return command(folder, terms.confined());
  }

  private ProcessBuilder command(Path folder, boolean confined) throws IOException {
    Path own = Files.createDirectory(folder.resolve(".sightline"));
    for (String module : PythonProtocol.MODULES) {
      Files.write(
          own.resolve(module),
          IOUtils.resourceToByteArray("/org/sightline/course/check/" + module));
    }
    for (String module : List.of("child.py", "sightline_confine.py")) {
      Files.write(
          own.resolve(module),
          IOUtils.resourceToByteArray("/org/sightline/course/process/" + module));
    }
    List<String> words = new ArrayList<>(python.command());
    words.addAll(
        List.of(
            "-B",
            "-X",
            "utf8",
            own.resolve("child.py").toString(),
            "" + Runner.MEGABYTES,
            "" + terms.orphanSeconds(),
            "" + TankCall.MOST_WORK));
    if (confined) {
      words.addAll(python.confinement().readable());
    }
    ProcessBuilder command =
        confined ? python.confinement().confined(words, folder) : new ProcessBuilder(words);
    // With these variables, a set has the same order in every run, numpy takes no memory for
    // threads, and a student's demonstration opens no window to wait in.
    command
        .environment()
        .putAll(
            Map.of(
                "PYTHONHASHSEED",
                "0",
                "OPENBLAS_NUM_THREADS",
                "1",
                "MPLBACKEND",
                "Agg",
                "SDL_VIDEODRIVER",
                "none",
                "SDL_AUDIODRIVER",
                "dummy",
                "PYTHONUSERBASE",
                python.userBase()));
    List.of("PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONSAFEPATH", "PYTHONWARNINGS")
        .forEach(command.environment()::remove);
    return command;
  }

  @Override
  void sendCode(OutputStream out) throws IOException {
    Link.writeLine(PythonProtocol.load(source), out);
  }

  @Override
  void send(Request request, OutputStream out) throws IOException {
    Link.writeLine(PythonProtocol.search(request), out);
  }

  @Override
  Link.Answers<Transcript> transcriptsIn(InputStream in) throws IOException {
    Link.Answers<String> lines = Link.linesIn(in);
    return () -> {
      try {
        return PythonProtocol.transcript(lines.next());
      } catch (BadInput ended) {
        throw new IOException(ended);
      }
    };
  }
}
