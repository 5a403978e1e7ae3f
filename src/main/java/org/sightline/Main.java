package org.sightline;

import java.nio.file.Path;
import org.sightline.app.Launcher;

/** The jar's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(Launcher.open(args.length == 0 ? null : Path.of(args[0])));
  }
}
