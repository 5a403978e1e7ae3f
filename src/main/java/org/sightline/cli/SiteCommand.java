package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.site.Site;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "site",
    description = "Writes a folder of lessons as a site that runs in any browser.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SiteCommand implements Callable<Integer> {

  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "Scenarios, or a folder of them for each topic. Default: the bundled lessons.")
  private @Nullable Path folder;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder to write to. It is made if need be.")
  private Path target;

  @Mixin private PyodideFlag pyodide;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    Site.Written site;
    try {
      site = Site.write(folder, target, pyodide.folder(), share -> {});
    } catch (ExportRefused refusal) {
      throw new BadInput(target.toString(), String.valueOf(refusal.getMessage()));
    }
    site.remarks().forEach(remark -> output.remark(StringUtils.capitalize(remark)));
    if (output.isJson()) {
      output.json(
          Objects.requireNonNullElse(folder, Path.of("")),
          json -> {
            JsonFields.field(json, "output", target.toString());
            JsonFields.field(json, "holds", site.holds());
            JsonFields.field(json, "remarks", site.remarks());
          });
    } else {
      output.line("Wrote " + target.resolve("index.html") + ": " + site.holds() + ".");
    }
    return ExitStatus.ANSWERED;
  }
}
