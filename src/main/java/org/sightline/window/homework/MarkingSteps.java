package org.sightline.window.homework;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ChoiceDialog;
import javafx.stage.Stage;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.course.marking.ClassMarking;
import org.sightline.course.marking.MarksFolder;
import org.sightline.course.marking.MarksReport;
import org.sightline.course.marking.grades.FilledGradebook;
import org.sightline.course.marking.grades.GradeSheet;
import org.sightline.course.marking.grades.Gradebook;
import org.sightline.course.marking.grades.NewSheet;
import org.sightline.course.marking.grades.Platform;
import org.sightline.course.marking.upload.Owner;
import org.sightline.course.marking.upload.Uploads;
import org.sightline.window.code.ChosenPython;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/**
 * Leads a teacher from a class's zip or folder to the file that their course takes. The marks go
 * beside the zip.
 */
public final class MarkingSteps {
  private static final String FAILED = "The class cannot be marked";
  private static final int MOST_REMARKS = 4;

  /** Makes the sheet for a class, once the teacher has said what it is made from. */
  private interface Sheet {
    GradeSheet of(Assignment assignment, List<Owner> students) throws BadInput;
  }

  private final Stage stage;
  private final OpenAssignment open;
  private final FileActions files;
  private final ChosenPython python;
  private final Consumer<Path> browse;
  private final Path submissions;
  private final Path out;
  private final List<Path> inputs = new ArrayList<>();

  MarkingSteps(
      Stage stage,
      OpenAssignment open,
      FileActions files,
      ChosenPython python,
      Consumer<Path> browse,
      Path submissions) {
    this.stage = stage;
    this.open = open;
    this.files = files;
    this.python = python;
    this.browse = browse;
    this.submissions = submissions;
    out = submissions.resolveSibling(FilenameUtils.getBaseName(submissions.toString()) + "-marks");
  }

  void begin() {
    open.use(
        "Reading " + submissions.getFileName(),
        (assignment, file, progress) -> {
          try (Uploads uploads = uploads(assignment, file)) {
            return uploads.students();
          }
        },
        this::askForGradebook,
        FAILED);
  }

  private Uploads uploads(Assignment assignment, Path file) throws BadInput {
    return Uploads.ofClass(submissions, inputsOf(assignment, file));
  }

  private List<Path> inputsOf(Assignment assignment, Path file) throws BadInput {
    return Stream.concat(AssignmentFiles.all(file, assignment).stream(), inputs.stream()).toList();
  }

  private void askForGradebook(List<Owner> students) {
    Optional<Platform> platform = Platform.of(students);
    String gradebook = platform.map(Platform::gradebook).orElse("gradebook");
    Runnable choose =
        () ->
            files
                .chooseBeside(
                    submissions,
                    "The " + gradebook + " that you downloaded",
                    "csv",
                    "xls",
                    "tsv",
                    "txt")
                .ifPresentOrElse(this::useGradebook, this::begin);
    Map<String, Runnable> actions = new LinkedHashMap<>();
    if (platform.isEmpty()) {
      actions.put("Mark", () -> mark(NewSheet::new));
    }
    actions.put("Choose the " + gradebook + "…", choose);
    if (platform.isPresent()) {
      actions.put("Mark without it", () -> mark(NewSheet::new));
    }
    files.ask(
        submissions.getFileName()
            + " has the work of "
            + Wording.count(students.size(), "student")
            + platform.map(known -> ", from " + known).orElse(""),
        someOf(students.stream().map(Owner::name).toList())
            + "\n\n"
            + platform
                .map(
                    known ->
                        "The sure way to get the marks back into "
                            + known
                            + " is to let Sightline fill in its "
                            + gradebook
                            + ". "
                            + known.howToDownload())
                .orElse(
                    "The files have no learning platform's names. If you have a gradebook from"
                        + " Moodle, Canvas or Blackboard, Sightline can fill it in by the students'"
                        + " names."),
        actions,
        "Cancel");
  }

  /** Goes on with a file that the teacher downloaded. */
  public void useGradebook(Path file) {
    inputs.add(file);
    open.use(
        "Reading " + file.getFileName(),
        (assignment, own, progress) -> Map.entry(assignment, Gradebook.read(file)),
        read ->
            read.getValue()
                .columnFor(read.getKey())
                .ifPresentOrElse(
                    column -> mark(read.getValue(), column), () -> askForColumn(read.getValue())),
        "That file cannot be filled in");
  }

  private void askForColumn(Gradebook book) {
    List<String> headings = book.columns().stream().map(book::headingOf).toList();
    ChoiceDialog<String> dialog = DialogPlacement.over(stage, new ChoiceDialog<>(null, headings));
    // The first column may be last week's, so Enter must not choose it.
    dialog.setSelectedItem(null);
    dialog.setTitle("Sightline");
    dialog.setHeaderText("Which column takes these grades?");
    dialog
        .getDialogPane()
        .lookupButton(ButtonType.OK)
        .disableProperty()
        .bind(dialog.selectedItemProperty().isNull());
    dialog.setOnHidden(
        event ->
            Optional.ofNullable(dialog.getResult())
                .ifPresent(heading -> mark(book, book.columns().get(headings.indexOf(heading)))));
    dialog.show();
  }

  private void mark(Gradebook book, Gradebook.Column column) {
    mark((assignment, students) -> new FilledGradebook(book, column, assignment, students));
  }

  private void mark(Sheet wanted) {
    open.use(
        "Marking " + submissions.getFileName(),
        (assignment, file, progress) -> {
          try (Uploads uploads = uploads(assignment, file)) {
            GradeSheet sheet = wanted.of(assignment, uploads.students());
            return Map.entry(
                sheet,
                new ClassMarking(assignment, uploads, python.get(), sheet)
                    .markInto(
                        out,
                        inputsOf(assignment, file),
                        (mark, done, students) -> progress.accept(done / (double) students)));
          }
        },
        result -> tell(result.getKey(), result.getValue()),
        FAILED);
  }

  private void tell(GradeSheet sheet, ClassMarking.Marked marked) {
    List<String> paragraphs =
        new ArrayList<>(List.of("The marks, the report and the feedback are in " + out + "."));
    if (!marked.held().isEmpty()) {
      paragraphs.add(
          "Held for you to look at"
              + (sheet.platform().isPresent() ? ", with no grade in " + MarksFolder.UPLOAD : "")
              + ": "
              + someOf(marked.held().stream().map(mark -> mark.student().name()).toList())
              + ". The report says why.");
    }
    // The last remarks are about the files that were written, and the report has the others.
    marked.remarks().stream()
        .skip(Math.max(0, marked.remarks().size() - MOST_REMARKS))
        .map(Wording::visible)
        .forEach(paragraphs::add);
    sheet
        .platform()
        .ifPresent(
            platform ->
                paragraphs.add(
                    "Next, in "
                        + platform
                        + ": "
                        + StringUtils.uncapitalize(String.join(" ", sheet.steps()))));
    files.ask(
        "Marked " + MarksReport.tally(marked.marks()),
        String.join("\n\n", paragraphs),
        Map.of("Open the report", () -> browse.accept(out.resolve(MarksFolder.REPORT))),
        "Close");
  }

  private static String someOf(List<String> names) {
    return Wording.visible(Wording.someOf(names));
  }
}
