package org.sightline.page;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.Homework;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.dom.Fields;
import org.sightline.page.dom.FrameLoop;
import org.sightline.page.dom.Patcher;
import org.sightline.page.dom.Tag;
import org.sightline.page.homework.BackButton;
import org.sightline.page.homework.KeptHomework;
import org.sightline.page.homework.TaskSheet;
import org.sightline.page.python.WorkerBehaviour;
import org.sightline.page.python.WorkerCheck;
import org.sightline.page.python.WorkerProbe;
import org.sightline.page.shell.Keys;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.PageView;
import org.sightline.scene.Theme;
import org.sightline.session.Actions;
import org.sightline.session.Session;
import org.sightline.session.course.Tour;
import org.sightline.session.edit.Blank;
import org.sightline.session.work.FrontEnd;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;
import org.teavm.jso.JSExport;

/** Where the compiled page starts, and what its script may call. */
public final class Page {
  private static final String NARROW = "(max-width: 759px), (max-height: 499px)";
  private static final String DARK = "(prefers-color-scheme: dark)";

  private Page() {}

  /** Starts the page. The one argument is the JSON that the export wrote into the page. */
  public static void main(String[] args) throws BadInput {
    PageData data = PageData.read(args[0]);
    Dom body = requireNonNull(Browser.find("body"));
    try {
      open(PageData.scenario(data.name(), data.text()), data, body);
    } catch (BadInput tooLarge) {
      new Patcher(body, () -> {})
          .show(
              Tag.of(
                      "main",
                      Tag.text("h1", "Sightline"),
                      Tag.text("p", tooLarge.getMessage() + ".").id("problem"),
                      Tag.button("Download", () -> Browser.download(data.name(), data.text()))
                          .id("download"),
                      Tag.when(
                          !data.gallery().isEmpty(),
                          () -> Tag.text("a", "All lessons").with("href", data.gallery())))
                  .style("message"));
    }
  }

  @JSExport
  public static String run(String text, String frames) {
    return Scripting.run(text, frames);
  }

  @JSExport
  public static String narration(String text, String frames, String steps) {
    return Scripting.narration(text, frames, steps);
  }

  /**
   * Is called in the worker, with the page's data and a list of the code, the task's id, a
   * challenge, and the request that probes a pathfinder, which is empty for a behaviour.
   */
  @JSExport
  public static String check(String data, String codeAndTask) throws BadInput {
    List<JsonValue> given = PageData.parsed("The code", codeAndTask).entries();
    String task = given.get(1).text();
    return WorkerCheck.check(
        given.get(0).text(),
        given.get(3).text(),
        (CodeTask)
            Optional.ofNullable(PageData.read(data).assignment())
                .flatMap(assignment -> assignment.task(task))
                .orElse(null),
        Challenge.valueOf(given.get(2).text()));
  }

  /** Called in the worker, to find how a student's function is called. */
  @JSExport
  public static String probe(String request) {
    return WorkerProbe.answers(request);
  }

  /** Called in the worker, to run a student's behaviour. */
  @JSExport
  public static String drive(String request) throws BadInput {
    return WorkerBehaviour.drive(request);
  }

  private static void open(Scenario scenario, PageData data, Dom body) {
    FrameLoop loop = new FrameLoop();
    PageNotices notices = new PageNotices(loop);
    Session session = new Session(Scenario.DEFAULTS, new FrontEnd(loop, loop, notices), Topics.ALL);
    Homework homework = data.assignment() == null ? null : new Homework(data.assignment(), session);
    Tour.Neighbours lessons = (way, opened) -> visit(way > 0 ? data.next() : data.previous(), way);
    PageView page =
        new PageView(
            session, new Actions(session, homework == null ? lessons : homework), loop, homework);
    session.document().load(scenario);
    PageFiles files = new PageFiles(session, notices, data.name());
    Address address = new Address(session, notices);
    KeptEdits edits = new KeptEdits(session, notices, data, address, files);
    KeptHomework kept = homework == null ? null : new KeptHomework(homework, notices);
    Layout layout = new Layout(page, data, notices, files, address, edits, kept);
    Patcher patcher = new Patcher(body, loop::request);
    fitScreen(page, data);
    List.of(NARROW, DARK)
        .forEach(query -> Browser.watchMedia(query, event -> fitScreen(page, data)));
    new Keys(page).listen();
    Fields.listen();
    Browser.listen(
        CanvasSurface.IMAGE_READY,
        event -> {
          session.view().redraw();
          loop.request();
        });
    // What another tab, or another visit, has kept may now be shown.
    List.of("storage", "pageshow").forEach(type -> Browser.listen(type, event -> loop.request()));
    if (homework == null || kept == null) {
      loop.drawWith(
          () -> {
            patcher.show(layout.tag());
            edits.mayHaveChanged();
          });
      takeDrops(files::open);
      edits.begin(data.start());
      if (Blank.isOne(scenario)) {
        page.showTools(true);
      }
      if (!data.gallery().isEmpty()) {
        DoneMark.keepAtEnd(session.tour(), scenario);
      }
    } else {
      TaskSheet sheet = new TaskSheet(page, homework, kept, notices);
      loop.drawWith(() -> patcher.show(page.isChoosingTask() ? sheet.tag() : layout.tag()));
      homework.work().onChange(loop::request);
      takeDrops(kept::open);
      kept.begin();
      new BackButton(homework)
          .listen(
              () -> {
                session.playback().pause();
                loop.request();
              });
    }
  }

  private static void takeDrops(Consumer<DomEvent> open) {
    Browser.listen("dragover", DomEvent::preventDefault);
    Browser.listen(
        "drop",
        event -> {
          event.preventDefault();
          open.accept(event);
        });
  }

  private static void visit(String lesson, int way) {
    if (!lesson.isEmpty()) {
      Browser.visit(way > 0 ? lesson : lesson + "#" + Address.LAST);
    }
  }

  private static void fitScreen(PageView page, PageData data) {
    Theme theme =
        Objects.requireNonNullElse(
            data.theme(), Browser.matchesMedia(DARK) ? Theme.DARK : Theme.LIGHT);
    page.setScreen(theme, Browser.matchesMedia(NARROW));
    page.loop.request();
  }
}
