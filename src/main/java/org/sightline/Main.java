package org.sightline;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.sightline.cli.Cli;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.window.Launcher;

/** Starts Sightline: a command if one is named, and otherwise the window. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Java 2D draws the exports, and must not open a display of its own.
    System.setProperty("java.awt.headless", "true");
    // With nothing to parse, the window need not wait for the commands to be built.
    if (args.length == 0) {
      System.exit(Launcher.open(null, RecordingOptions.NONE, null));
    } else if (args.length == 1 && isFile(args[0])) {
      System.exit(Launcher.open(Path.of(args[0]), RecordingOptions.NONE, null));
    }
    Cli cli = new Cli(Launcher::open);
    boolean forPrograms = List.of(args).contains("--json") || args[0].equals("schema");
    System.exit(
        cli.execute(
            writer(FileDescriptor.out, forPrograms ? StandardCharsets.UTF_8 : charsetOf("stdout")),
            writer(FileDescriptor.err, charsetOf("stderr")),
            args));
  }

  /** No command has a dot in its name. */
  private static boolean isFile(String argument) {
    return argument.contains(".") && !argument.startsWith("-") && new File(argument).isFile();
  }

  /** A console's own charset. Java 17 names it only under the older key, and only for a console. */
  private static Charset charsetOf(String stream) {
    Charset named =
        Charset.forName(
            System.getProperty(
                "sun." + stream + ".encoding", System.getProperty(stream + ".encoding", "UTF-8")));
    // ASCII is what an unset locale claims, and such terminals show UTF-8.
    return named.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : named;
  }

  private static PrintWriter writer(FileDescriptor stream, Charset charset) {
    return new PrintWriter(new FileOutputStream(stream), true, charset);
  }
}
