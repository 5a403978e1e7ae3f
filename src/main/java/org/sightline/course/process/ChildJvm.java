package org.sightline.course.process;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.Request;
import org.sightline.course.process.child.Classes;
import org.sightline.course.process.child.Protocol;
import org.sightline.course.process.child.Runner;
import org.sightline.course.process.child.TankRunner;
import org.sightline.course.process.confine.Jvm;
import org.sightline.trace.Listing;

/** Starts and talks to a JVM that runs a student's Java. */
final class ChildJvm extends Launch {
  private final Compilation.Compiled code;
  private final Classes reporting;

  ChildJvm(Compilation.Compiled code, Map<String, Listing> listings, Terms terms) {
    super("JVM", terms);
    this.code = code;
    reporting =
        code.isBehaviour()
            ? code.classes()
            : LineRewriter.rewrite(code.classes(), code.fileNames(), listings);
  }

  @Override
  ProcessBuilder command(Path folder) {
    List<String> command = new ArrayList<>(Jvm.command());
    command.addAll(
        List.of(
            "-Xmx" + Runner.MEGABYTES + "m",
            // Objects get their hash codes in sequence, so a set has the same order in every run.
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:hashCode=3",
            // A crash keeps its message and its line however often it happens.
            "-XX:-OmitStackTraceInFastThrow",
            "-Djava.awt.headless=true",
            "-Djava.io.tmpdir=" + folder));
    if (terms.confined()) {
      command.addAll(List.of("-Duser.home=" + folder, "-Duser.name=student"));
    }
    command.addAll(
        List.of(
            "-cp",
            Jvm.placeOf(Runner.class).toString(),
            (code.isBehaviour() ? TankRunner.class : Runner.class).getName(),
            "" + terms.orphanSeconds()));
    ProcessBuilder java =
        terms.confined() ? Jvm.CONFINEMENT.confined(command, folder) : new ProcessBuilder(command);
    // These variables could lift the limits.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(java.environment()::remove);
    return java;
  }

  @Override
  void sendCode(OutputStream out) throws IOException {
    Protocol.write(new DataOutputStream(out), code.classes());
    if (!code.isBehaviour()) {
      Protocol.write(new DataOutputStream(out), reporting);
    }
    out.flush();
  }

  @Override
  String fileOf(String copy) {
    return code.fileNames().getOrDefault(copy, "");
  }

  @Override
  void send(Request request, OutputStream out) throws IOException {
    Protocol.write(new DataOutputStream(out), request);
  }

  @Override
  Link.Answers<Transcript> transcriptsIn(InputStream in) {
    DataInputStream data = new DataInputStream(in);
    return () -> Protocol.transcript(data, this::fileOf);
  }
}
