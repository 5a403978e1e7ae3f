package org.sightline;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.sightline.app.WindowJvm;
import org.sightline.cli.Cli;

/** Starts Sightline: a command if one is named, and otherwise the window. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Java 2D draws the exports, and must not open a display of its own.
    System.setProperty("java.awt.headless", "true");
    // With nothing to parse, the window need not wait for the commands to be built.
    if (args.length == 0) {
      System.exit(WindowJvm.open(null));
    } else if (args.length == 1 && isFile(args[0])) {
      System.exit(WindowJvm.open(Path.of(args[0])));
    }
    Cli cli = new Cli(WindowJvm::open);
    System.exit(cli.execute(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
  }

  /** No command has a dot in its name. */
  private static boolean isFile(String argument) {
    return argument.contains(".") && !argument.startsWith("-") && new File(argument).isFile();
  }

  private static PrintWriter utf8(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }
}
