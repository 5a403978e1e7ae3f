package org.sightline.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sightline.course.process.Python;
import picocli.CommandLine.Option;

/** The {@code --python} flag. */
final class PythonFlag {
  @Option(
      names = "--python",
      paramLabel = "PATH",
      description = "The Python, 3.9 or later, that runs .py files. Default: the one on the path.")
  private @Nullable Path chosen;

  @Nullable Path chosen() {
    return chosen;
  }

  Python python() {
    return new Python(chosen, "with --python");
  }
}
