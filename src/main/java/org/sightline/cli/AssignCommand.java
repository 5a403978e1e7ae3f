package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.sightline.cli.flags.SiteFlags;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.site.AssignmentSite;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "assign", description = "Writes the site on which students do an assignment.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class AssignCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ASSIGNMENT", description = "The assignment's file.")
  private Path file;

  @Mixin private SiteFlags site;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    Assignment assignment = AssignmentFiles.read(file);
    Path page;
    try {
      page = AssignmentSite.write(assignment, file, site.target(), site.pyodide());
    } catch (ExportRefused refusal) {
      throw new BadInput(site.target().toString(), String.valueOf(refusal.getMessage()));
    }
    String holds =
        Wording.count(assignment.tasks().size(), "task")
            + ", for "
            + Settings.plain(assignment.points())
            + " points";
    output.wrote(file, site.target(), page, holds);
    return ExitStatus.ANSWERED;
  }
}
