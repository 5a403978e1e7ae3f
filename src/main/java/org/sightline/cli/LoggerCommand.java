package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.logger.Logger;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "logger", description = "Writes one file with which your own game records itself.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LoggerCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "LANGUAGE",
      converter = ByName.class,
      description = "python, c++, java, javascript, c# or gdscript.")
  private Logger logger;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write, or its folder. By default, the current folder.")
  private @Nullable Path target;

  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    Path file = file();
    logger.writeTo(file);
    output.wrote(
        Path.of(logger.fileName()),
        file,
        file,
        "the logger for " + logger.language() + ", whose first lines show how to use it");
    return ExitStatus.ANSWERED;
  }

  /** A name with no extension is meant as a folder, even if it is mistyped and there is none. */
  private Path file() {
    if (target == null) {
      return Path.of(logger.fileName());
    }
    boolean folder =
        Files.isDirectory(target)
            || FilenameUtils.getExtension(String.valueOf(target.getFileName())).isEmpty();
    return folder ? target.resolve(logger.fileName()) : target;
  }

  static final class ByName implements ITypeConverter<Logger> {
    @Override
    public Logger convert(String typed) {
      List<String> languages =
          Stream.of(Logger.values()).map(each -> each.language().toLowerCase(Locale.ROOT)).toList();
      return Logger.named(typed)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      Wording.quoted(typed) + " has no logger; use " + Wording.oneOf(languages)));
    }
  }
}
