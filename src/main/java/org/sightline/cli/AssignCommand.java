package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.sightline.course.export.ExportRefused;
import org.sightline.course.export.site.AssignmentSite;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
import org.sightline.world.format.Wording;
import org.sightline.world.setting.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "assign", description = "Writes the site on which students do an assignment.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class AssignCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ASSIGNMENT", description = "The assignment's file.")
  private Path file;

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
    Assignment assignment = AssignmentFiles.read(file);
    Path page;
    try {
      page = AssignmentSite.write(assignment, file, target, pyodide.folder());
    } catch (ExportRefused refusal) {
      throw new BadInput(target.toString(), String.valueOf(refusal.getMessage()));
    }
    String holds =
        Wording.count(assignment.tasks().size(), "task")
            + ", for "
            + Settings.plain(assignment.points())
            + " points";
    if (output.isJson()) {
      output.json(
          file,
          json -> {
            JsonFields.field(json, "output", target.toString());
            JsonFields.field(json, "holds", holds);
          });
    } else {
      output.line("Wrote " + page + ": " + holds + ".");
    }
    return ExitStatus.ANSWERED;
  }
}
