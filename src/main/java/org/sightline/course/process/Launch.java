package org.sightline.course.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.Request;

/** How to start a child, which is a program that runs one student's code, and how to talk to it. */
abstract class Launch {
  /** What messages call the child, as in "JVM". */
  final String name;

  final Terms terms;

  Launch(String name, Terms terms) {
    this.name = name;
    this.terms = terms;
  }

  /** Returns the command that starts the child. The folder is the child's own. */
  abstract ProcessBuilder command(Path folder) throws IOException;

  abstract void sendCode(OutputStream out) throws IOException;

  abstract void send(Request request, OutputStream out) throws IOException;

  abstract Link.Answers<Transcript> transcriptsIn(InputStream in) throws IOException;

  /** Turns the child's name for a file into the name that a {@link SourceLine} uses. */
  String fileOf(String named) {
    return named;
  }
}
