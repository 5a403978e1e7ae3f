package org.sightline.cli.flags;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the two commands that write a site. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class SiteFlags {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to. It is made if need be.")
  private Path target;

  @Option(
      names = "--pyodide",
      paramLabel = "FOLDER",
      description =
          "Puts Python in the site, from the unpacked npm package pyodide@0.29.4. Default: a page"
              + " fetches it when it is first needed.")
  private @Nullable Path pyodide;

  public Path target() {
    return target;
  }

  public @Nullable Path pyodide() {
    return pyodide;
  }
}
