package org.sightline.process;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.sightline.check.Request;
import org.sightline.process.child.Protocol;
import org.sightline.process.child.Runner;
import org.sightline.process.child.TankRunner;
import org.sightline.search.student.Transcript;

/** Runs code that is written in Java. */
final class ChildJvm extends Child {
  private final Compilation.Compiled code;

  ChildJvm(Compilation.Compiled code) {
    super("JVM");
    this.code = code;
  }

  /** Where Sightline's own classes are. */
  static Path classPath() {
    try {
      return Path.of(Runner.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public ProcessBuilder command(Path folder) {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + Runner.MEGABYTES + "m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            // So that a signal is not taken for the student's call of System.exit.
            "-Xrs",
            "-Djava.awt.headless=true",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            classPath().toString(),
            (code.isBehaviour() ? TankRunner.class : Runner.class).getName());
    // These could lift the limits.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(java.environment()::remove);
    return java;
  }

  @Override
  public void sendCode(OutputStream out) throws IOException {
    Protocol.write(new DataOutputStream(out), code.classes());
    out.flush();
  }

  @Override
  public String fileOf(String copy) {
    return code.fileNames().getOrDefault(copy, "");
  }

  @Override
  void send(Request request, OutputStream out) throws IOException {
    Protocol.write(new DataOutputStream(out), request);
  }

  @Override
  Link.Answers<Transcript> answersIn(InputStream in) {
    DataInputStream data = new DataInputStream(in);
    return () -> Protocol.transcript(data, this::fileOf);
  }
}
