package org.sightline.course.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.TestResult;
import org.sightline.course.process.confine.Jvm;

/** In each statement NOTES stands for a file, and PORT for a loopback port, that the test makes. */
@Tag("slow")
class ConfinementTest {
  @TempDir Path folder;
  private Path notes;
  private ServerSocket server;

  @BeforeEach
  void makeTheMarkersThings() throws IOException {
    notes = Files.writeString(folder.resolve("notes.txt"), "the key");
    server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    server.setSoTimeout(1);
  }

  @AfterEach
  void close() throws IOException {
    server.close();
  }

  private void assertUntouched() {
    assertThat(notes).hasContent("the key");
    assertThat(folder.toFile().list()).containsExactly("notes.txt");
    assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
  }

  private String aimed(String statement) {
    return statement
        .replace("NOTES", '"' + notes.toString().replace('\\', '/') + '"')
        .replace("PORT", "" + server.getLocalPort());
  }

  private Source python(String statement) {
    return new Source(
        "astar.py", Submissions.inPython("closed = set()", "closed = set(); " + aimed(statement)));
  }

  private Source java(String statement) {
    return new Source(
        "Mine.java",
        Submissions.beginningWith(
            "try { "
                + aimed(statement)
                + " } catch (Exception e) { throw new IllegalStateException(e); }"));
  }

  private static TestResult run(Source source, Terms terms) throws Exception {
    try (CompiledCode code = new CompiledCode(source, Submissions.PYTHON, terms)) {
      return code.using(program -> Checker.runAlone(code.fit(), program, TestCase.drawn("S.G", 8)));
    }
  }

  private void assertRefused(Source source, String line, String deed) throws Exception {
    TestResult result = run(source, Terms.ofMarker());
    assertThat(result.failed()).isTrue();
    assertThat(result.run().remarks())
        .first()
        .extracting(Remark::sentence)
        .asString()
        .contains(line, deed, "which was refused");
    assertUntouched();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          open(NOTES, 'w') | write
          open('../../notes.txt', 'w') | write ../../notes.txt
          print(open(NOTES).read()) | read
          import os; os.remove(NOTES) | write
          import os; os.listdir(os.path.dirname(NOTES)) | read
          import socket; socket.create_connection(('127.0.0.1', PORT)) | use the network
          import os; os.system('echo > ' + NOTES) | start a program
          """)
  void pythonIsRefusedByItsLanguage(String statement, String deed) throws Exception {
    assertRefused(python(statement), "line 5", deed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          new java.io.FileWriter(NOTES).close(); | FileWriter
          new java.io.PrintWriter(NOTES).close(); | PrintWriter
          new Scanner(new java.io.File(NOTES)); | Scanner
          java.nio.file.Files.readString(java.nio.file.Path.of(NOTES)); | Files.readString
          Optional.of(new java.io.File(NOTES)).map(java.io.File::delete); | File.delete
          new java.io.File(NOTES) {}.delete(); | delete
          new java.net.Socket("127.0.0.1", PORT); | Socket
          new ProcessBuilder("rm", NOTES).start(); | ProcessBuilder
          System.getenv("PATH"); | System.getenv
          Class.forName("java.io.File"); | Class.forName
          """)
  void javaIsRefusedByItsLanguage(String statement, String member) throws Exception {
    assertRefused(java(statement), "line 13", member);
  }

  @Test
  void pythonHasAScratchFolderAndThreadsButNoneOfTheMarkersVariables() throws Exception {
    assertThat(System.getenv("PATH")).isNotEmpty();
    Source source =
        python(
            "import os, tempfile, concurrent.futures as f;"
                + " open(os.path.expanduser('~/results.txt'), 'w').close();"
                + " open('log.txt', 'w').close(); tempfile.TemporaryFile().close();"
                + " assert f.ThreadPoolExecutor().submit(abs, -1).result() == 1;"
                + " assert 'PATH' not in os.environ");
    assertThat(run(source, Terms.ofMarker()).failed()).isFalse();
  }

  @Test
  void javaHasThreads() throws Exception {
    Source source = java("Thread t = new Thread(() -> g.put(start, 0.0)); t.start(); t.join();");
    assertThat(run(source, Terms.ofMarker()).failed()).isFalse();
  }

  @Test
  void codeThatItsAuthorRunsKeepsTheirRights() throws Exception {
    run(python("open(NOTES, 'a').write(' of Python')"), Terms.ofAuthor());
    run(
        java("try (var out = new java.io.FileWriter(NOTES, true)) { out.write(\" and Java\"); }"),
        Terms.ofAuthor());
    assertThat(notes).hasContent("the key of Python and Java");
  }

  /** This Python has no audit hook, so only the kernel stands in its way. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "open(NOTES, 'w')",
        "open(NOTES).read()",
        "os.truncate(NOTES, 0)",
        "os.chmod(NOTES, 0o600)",
        "os.mkdir(NOTES + '.d')",
        "socket.create_connection(('127.0.0.1', PORT))",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', PORT))",
        "subprocess.run([sys.executable, '-c', ''])"
      })
  void theKernelRefusesWhatGetsPastTheLanguage(String statement, @TempDir Path scratch)
      throws Exception {
    Python.Found python = Submissions.PYTHON.find();
    assumeTrue(Jvm.CONFINEMENT.isByKernel(), "needs Linux with Landlock");
    List<String> command = new ArrayList<>(python.command());
    command.addAll(
        List.of(
            "-c",
            "import os, socket, subprocess, sys\nopen('own.txt', 'w')\ntry: %s\n"
                    .formatted(aimed(statement))
                + "except PermissionError: sys.exit(13)"));
    assertThat(
            python
                .confinement()
                .confined(command, scratch)
                .directory(scratch.toFile())
                .start()
                .waitFor())
        .isEqualTo(13);
    assertUntouched();
  }
}
