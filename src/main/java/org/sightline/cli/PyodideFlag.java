package org.sightline.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --pyodide} flag. */
final class PyodideFlag {
  @Option(
      names = "--pyodide",
      paramLabel = "FOLDER",
      description =
          "Puts Python in the site, from the unpacked npm package pyodide@0.29.4. Default: a page"
              + " fetches it when it is first needed.")
  private @Nullable Path folder;

  @Nullable Path folder() {
    return folder;
  }
}
