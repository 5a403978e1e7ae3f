package org.sightline.window.homework;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.HostServices;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Stage;
import org.sightline.course.export.site.AssignmentSite;
import org.sightline.course.marking.AssignmentDraft;
import org.sightline.session.Session;
import org.sightline.session.panes.Panel;
import org.sightline.window.code.ChosenPython;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;

/** The Homework menu. */
public final class HomeworkCommands {
  public static final Panel.Name TAB = OpenAssignment.TAB;

  private final Stage stage;
  private final Session session;
  private final FileActions files;
  private final ChosenPython python;
  private final OpenAssignment open;
  private final Menu menu = new Menu("Homework");
  private final Supplier<Node> pane;

  public HomeworkCommands(
      Stage stage,
      Commands commands,
      Session session,
      FileActions files,
      ChosenPython python,
      Path home) {
    this.stage = stage;
    this.session = session;
    this.files = files;
    this.python = python;
    open = new OpenAssignment(session, files);
    CommandView preview =
        commands.add(
            "preview-as-a-student", "Preview as a student", () -> preview(home.resolve("preview")));
    CommandView publish =
        commands.add(
            "write-the-students-site",
            "Write the students' site…",
            () -> files.chooseFolder("The folder to write the site in").ifPresent(this::publish));
    CommandView markZip =
        commands.add(
            "mark-a-zip",
            "Mark a zip…",
            () -> files.chooseToRead("The class's zip", "zip").ifPresent(this::mark));
    CommandView markFolder =
        commands.add(
            "Mark a folder…", () -> files.chooseFolder("The class's folder").ifPresent(this::mark));
    CommandView close = commands.add("Close the assignment", open::close);
    menu.getItems()
        .addAll(
            commands
                .add(
                    "New assignment…",
                    () -> files.chooseToWrite("New assignment", "homework.json", this::create))
                .menuItem(),
            commands
                .add(
                    "Open an assignment…",
                    () -> files.chooseToRead("Open an assignment", "json").ifPresent(this::open))
                .menuItem(),
            commands
                .add(
                    "Start from the example…",
                    () ->
                        files
                            .chooseFolder("The folder to put the example in")
                            .ifPresent(folder -> open.open(() -> AssignmentDraft.example(folder))))
                .menuItem(),
            new SeparatorMenuItem());
    Stream.of(preview, publish, markZip, markFolder, close)
        .forEach(
            command -> menu.getItems().add(command.disabledWhen(open.shown().isNull()).menuItem()));
    pane = () -> new AssignmentPane(open, session, files, List.of(preview, publish, markZip));
  }

  public Menu menu() {
    return menu;
  }

  /** Makes what the Assignment tab holds. */
  public Node newPane() {
    return pane.get();
  }

  public void create(Path file) {
    open.open(() -> AssignmentDraft.create(file));
  }

  public void open(Path file) {
    open.open(() -> new AssignmentDraft(file));
  }

  private void preview(Path folder) {
    open.use(
        "Making the preview",
        (assignment, file, progress) -> AssignmentSite.write(assignment, file, folder, null),
        page -> {
          browse(page);
          session.edits().say("Opening " + page + " in your browser. Type any id.");
        },
        "There is no preview");
  }

  public void publish(Path folder) {
    open.use(
        "Writing the site",
        (assignment, file, progress) ->
            AssignmentSite.write(
                assignment,
                file,
                AssignmentSite.holdsKey(folder, assignment, file) ? folder.resolve("site") : folder,
                null),
        page ->
            files.tell(
                "The site is ready",
                "Wrote "
                    + page
                    + ". Copy its whole folder to any static host, or zip it for students to open."
                    + " Keep the assignment's own files as they are, to mark with."),
        "The site was not written");
  }

  public MarkingSteps mark(Path submissions) {
    MarkingSteps steps = new MarkingSteps(stage, open, files, python, this::browse, submissions);
    steps.begin();
    return steps;
  }

  private void browse(Path page) {
    if (stage.getProperties().get(HostServices.class) instanceof HostServices host) {
      host.showDocument(page.toUri().toString());
    }
  }
}
