package org.sightline;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.sightline.app.Launcher;
import org.sightline.cli.Cli;

/** Starts Sightline: a command if one is named, and otherwise the window. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Java 2D draws the exports, and must not open a display of its own.
    System.setProperty("java.awt.headless", "true");
    if (args.length == 0) {
      // With nothing to parse, the window need not wait for the commands to be built.
      System.exit(Launcher.open(null));
    }
    // A method reference would load the window's classes for every command.
    Cli cli = new Cli(file -> Launcher.open(file));
    System.exit(cli.execute(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
  }

  private static PrintWriter utf8(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }
}
