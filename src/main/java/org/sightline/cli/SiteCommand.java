package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.cli.flags.SiteFlags;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.site.Site;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

  @Mixin private SiteFlags site;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    Site.Written written;
    try {
      written = Site.write(folder, site.target(), site.pyodide(), share -> {});
    } catch (ExportRefused refusal) {
      throw new BadInput(site.target().toString(), String.valueOf(refusal.getMessage()));
    }
    written.remarks().forEach(remark -> output.remark(StringUtils.capitalize(remark)));
    if (output.isJson()) {
      output.json(
          Objects.requireNonNullElse(folder, Path.of("")),
          json -> {
            JsonFields.field(json, "output", site.target().toString());
            JsonFields.field(json, "holds", written.holds());
            JsonFields.field(json, "remarks", written.remarks());
          });
    } else {
      output.line("Wrote " + site.target().resolve("index.html") + ": " + written.holds() + ".");
    }
    return ExitStatus.ANSWERED;
  }
}
