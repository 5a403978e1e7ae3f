package org.sightline.page;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.Source;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.shell.PageNotices;
import org.sightline.session.Session;
import org.sightline.session.document.Version;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.BrowserLimits;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.format.recording.LogReader;
import org.sightline.world.recording.GameLog;

/** Opens and downloads scenario files. Opening is an edit, so nothing is lost by it. */
final class PageFiles {
  static final String UNDO_BRINGS_BACK = "Undo brings back what you had.";

  private final Session session;
  private final PageNotices notices;
  private final Scenario own;
  private final String ownName;
  private @Nullable Scenario downloaded;

  private BiConsumer<String, String> takePython = (file, text) -> {};

  PageFiles(Session session, PageNotices notices, String ownName) {
    this.session = session;
    this.notices = notices;
    this.ownName = ownName;
    own = session.document().scenario();
  }

  /** Says what becomes of a Python program, which is given with its name. */
  void takePythonWith(BiConsumer<String, String> editor) {
    takePython = editor;
  }

  /** Opens the file that was chosen in an input, or dropped on the page. */
  void open(DomEvent event) {
    Browser.readFile(event, BrowserLimits.BYTES_WITH_RECORDING, this::open);
  }

  private void open(String file, @Nullable String text) {
    try {
      if (text != null
          && file.toLowerCase(Locale.ROOT).endsWith(".py")
          && text.length() <= Source.MOST_CHARACTERS) {
        takePython.accept(file, text);
        return;
      }
      if (LogReader.isNamedAsOne(file) || (text != null && LogReader.recognises(file, text))) {
        openRecording(file, text);
        return;
      }
      if (!file.toLowerCase(Locale.ROOT).endsWith(".json")) {
        throw new BadInput(
            file,
            "a page opens only scenarios, whose names end in .json, recordings and short Python"
                + " programs. "
                + BrowserLimits.USE_THE_DESKTOP);
      }
      if (text == null) {
        throw new BadInput(file, "it cannot be read, or " + BrowserLimits.tooManyBytes());
      }
      replace("open " + file, new Version(PageData.scenario(file, text), file));
    } catch (BadInput bad) {
      notices.complain(bad.getMessage() + ".");
    }
  }

  private void openRecording(String file, @Nullable String text) throws BadInput {
    if (text == null) {
      throw new BadInput(file, "it cannot be read, or " + BrowserLimits.tooLongARecording());
    }
    Scenario scenario = PageData.recording(file, text);
    // The name is that of the download, which is a scenario.
    replace(
        "open " + file,
        new Version(scenario, StringUtils.substringBeforeLast(file, ".") + "-scenario.json"));
    GameLog log = requireNonNull(scenario.recording()).lines();
    if (!log.header().map().isEmpty() || !log.header().picture().isEmpty()) {
      notices.say(
          "A page cannot read the map or the picture that this recording names. Export the page"
              + " from Sightline on a desktop to have them.");
    } else {
      log.remarks().stream().findFirst().ifPresent(notices::say);
    }
  }

  /**
   * Puts an empty map or graph in the scenario's place. Its download is not named as the lesson.
   */
  void startBlank(String edit, Scenario blank) {
    replace(edit, new Version(blank, "untitled.json"));
  }

  void startAgain() {
    replace("start again", new Version(own, ""));
  }

  private void replace(String edit, Version other) {
    session.steering().park();
    notices.complain("");
    boolean hadChanges = !session.editActions().settled().equals(own);
    session.document().replace(edit, other);
    notices.say(hadChanges ? UNDO_BRINGS_BACK : "");
  }

  void download() {
    downloaded = session.editActions().settled();
    String file = session.document().committed().file();
    Browser.download(file.isEmpty() ? ownName : file, ScenarioWriter.text(downloaded));
  }

  /** Whether the file last downloaded has every edit. */
  boolean isDownloaded() {
    return session.document().scenario().equals(downloaded);
  }
}
