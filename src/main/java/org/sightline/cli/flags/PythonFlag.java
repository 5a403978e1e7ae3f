package org.sightline.cli.flags;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sightline.course.process.Python;
import picocli.CommandLine.Option;

/** The {@code --python} flag. */
public final class PythonFlag {
  @Option(
      names = "--python",
      paramLabel = "PATH",
      description = "The Python, 3.9 or later, that runs .py files. Default: the one on the path.")
  private @Nullable Path chosen;

  public @Nullable Path chosen() {
    return chosen;
  }

  public Python python() {
    return new Python(chosen, "with --python");
  }
}
