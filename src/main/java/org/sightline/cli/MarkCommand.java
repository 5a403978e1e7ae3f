package org.sightline.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.cli.flags.PythonFlag;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.course.marking.ClassMarking;
import org.sightline.course.marking.Gradescope;
import org.sightline.course.marking.MarksFolder;
import org.sightline.course.marking.MarksReport;
import org.sightline.course.marking.StudentMark;
import org.sightline.course.marking.grades.FilledGradebook;
import org.sightline.course.marking.grades.GradeSheet;
import org.sightline.course.marking.grades.Gradebook;
import org.sightline.course.marking.grades.NewSheet;
import org.sightline.course.marking.upload.Owner;
import org.sightline.course.marking.upload.Uploads;
import org.sightline.files.Inputs;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonFields;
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
      "Marks a class's homework, as Moodle, Canvas, Blackboard or Google Classroom exports it.",
      "Their code is confined: it can reach only its own files."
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
      description = "Writes marks.csv, report.html, the feedback and the files to upload there.")
  private @Nullable Path folder;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "The platform's gradebook. upload.csv is that file, filled in.")
  private @Nullable Path gradebook;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The gradebook's column to fill. Default: the one with the assignment's title.")
  private @Nullable String column;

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
    if ((gradebook != null && folder == null) || (column != null && gradebook == null)) {
      throw new ParameterException(
          command.commandLine(),
          gradebook == null ? "--column needs --gradebook" : "--gradebook needs --output");
    }
    Assignment assignment = AssignmentFiles.read(file);
    List<Path> inputs = new ArrayList<>(AssignmentFiles.all(file, assignment));
    Optional.ofNullable(gradebook).ifPresent(inputs::add);
    List<Path> leftOut =
        Stream.concat(inputs.stream(), Stream.of(folder, gradescope).filter(Objects::nonNull))
            .toList();
    inputs.add(submissions);
    if (gradescope != null) {
      Inputs.requireApart(gradescope, inputs);
      Gradescope.requireReplaceable(gradescope);
    }
    if (folder != null) {
      Inputs.requireApart(folder, List.of(submissions));
    }
    try (Uploads uploads =
        gradescope == null
            ? Uploads.ofClass(submissions, leftOut)
            : Uploads.ofOne(submissions, leftOut)) {
      ClassMarking marking =
          new ClassMarking(
              assignment, uploads, python.python(), sheet(assignment, uploads.students()));
      ClassMarking.Marked marked =
          folder == null ? marking.mark(this::tell) : marking.markInto(folder, inputs, this::tell);
      marked.remarks().forEach(output::remark);
      if (gradescope != null) {
        Gradescope.write(marked.marks().get(0), marked.remarks(), gradescope);
      }
      if (folder != null && !output.isJson()) {
        output.line(
            "Marked "
                + MarksReport.tally(marked.marks())
                + ". "
                + (marked.held().isEmpty()
                    ? ""
                    : "Held for you to look at: " + marked.held().size() + ". ")
                + "See "
                + folder.resolve(MarksFolder.REPORT)
                + ".");
      }
    }
    return ExitStatus.ANSWERED;
  }

  private GradeSheet sheet(Assignment assignment, List<Owner> students) throws BadInput {
    if (gradebook == null) {
      return new NewSheet(assignment, students);
    }
    Gradebook book = Gradebook.read(gradebook);
    String wanted = column == null ? assignment.title() : column;
    Gradebook.Column chosen =
        (column == null ? book.columnFor(assignment) : book.column(column))
            .orElseThrow(
                () ->
                    new BadInput(
                        book.name(),
                        "no one column is called "
                            + Wording.quoted(wanted)
                            + "; give --column "
                            + Wording.oneOf(
                                book.columns().stream()
                                    .map(book::headingOf)
                                    .map(heading -> '"' + heading + '"')
                                    .toList())));
    return new FilledGradebook(book, chosen, assignment, students);
  }

  private void tell(StudentMark mark, int done, int students) throws IOException {
    if (!output.isJson()) {
      output.line(
          "["
              + done
              + "/"
              + students
              + "] "
              + mark.student().name()
              + ": "
              + mark.total()
              + mark.held().map(why -> ", held. " + why).orElse(""));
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
          JsonFields.field(json, "held", mark.held().orElse(null));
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
