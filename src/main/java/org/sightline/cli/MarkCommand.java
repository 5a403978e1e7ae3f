package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Inputs;
import org.sightline.format.BadInput;
import org.sightline.format.JsonFields;
import org.sightline.homework.Assignment;
import org.sightline.marking.AssignmentFiles;
import org.sightline.marking.ClassMarking;
import org.sightline.marking.Gradescope;
import org.sightline.marking.MarksFolder;
import org.sightline.marking.StudentMark;
import org.sightline.marking.upload.Uploads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "mark",
    description = {
      "Marks a class's homework, as Moodle or Canvas exports it.",
      "It runs their code with your rights: the limits guard against accidents, and are no sandbox."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class MarkCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "ASSIGNMENT", description = "The assignment's file.")
  private Path file;

  @Parameters(
      index = "1",
      paramLabel = "SUBMISSIONS",
      description = "A zip or a folder, with a folder or a file for each student.")
  private Path submissions;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Writes marks.csv, report.html and each student's feedback there.")
  private @Nullable Path folder;

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Takes SUBMISSIONS to be one student's, and writes Gradescope's results.json.")
  private @Nullable Path gradescope;

  @Mixin private PythonFlag python;
  @Mixin private Output output;

  @Override
  public Integer call() throws BadInput, IOException {
    if (folder == null && gradescope == null && !output.isJson()) {
      throw new ParameterException(
          command.commandLine(), "Say where the marks go, with --output, --gradescope or --json");
    }
    Assignment assignment = AssignmentFiles.read(file);
    List<Path> inputs = new ArrayList<>(AssignmentFiles.all(file, assignment));
    List<Path> leftOut =
        Stream.concat(inputs.stream(), Stream.of(folder, gradescope).filter(Objects::nonNull))
            .toList();
    inputs.add(submissions);
    if (gradescope != null) {
      Inputs.requireApart(gradescope, inputs);
    }
    if (folder != null) {
      Inputs.requireApart(folder, List.of(submissions));
    }
    try (Uploads uploads =
        gradescope == null
            ? Uploads.ofClass(submissions, leftOut)
            : Uploads.ofOne(submissions, leftOut)) {
      uploads.remarks().forEach(remark -> output.remark(StringUtils.capitalize(remark) + "."));
      List<StudentMark> marks =
          ClassMarking.mark(assignment, uploads, python.python(), folder, this::tell);
      if (gradescope != null) {
        Gradescope.write(marks.get(0), gradescope);
      }
      if (folder != null && !output.isJson()) {
        output.line(
            "Marked "
                + MarksFolder.tally(marks)
                + ". See "
                + folder.resolve(MarksFolder.REPORT)
                + ".");
      }
    }
    return ExitStatus.ANSWERED;
  }

  private void tell(StudentMark mark, int done, int students) throws IOException {
    if (!output.isJson()) {
      output.line("[" + done + "/" + students + "] " + mark.student().name() + ": " + mark.total());
      return;
    }
    output.json(
        submissions,
        json -> {
          JsonFields.field(json, "student", mark.student().name());
          JsonFields.field(json, "id", StringUtils.defaultIfEmpty(mark.student().id(), null));
          JsonFields.field(json, "idTyped", StringUtils.defaultIfEmpty(mark.typedId(), null));
          JsonFields.field(json, "score", mark.score());
          JsonFields.field(json, "outOf", mark.outOf());
          JsonFields.objects(
              json,
              "tasks",
              mark.tasks(),
              task -> {
                JsonFields.field(json, "id", task.task().id());
                JsonFields.field(json, "score", task.score());
                JsonFields.field(json, "outOf", task.task().points());
                JsonFields.field(json, "message", task.message());
              });
          JsonFields.field(json, "notes", mark.notes());
        });
  }
}
