package org.sightline.page;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sightline.format.BadInput;
import org.sightline.format.BrowserLimits;
import org.sightline.format.ScenarioWriter;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.shell.PageNotices;
import org.sightline.session.Session;
import org.sightline.world.Scenario;

/** Opens and downloads scenario files. Opening is an edit, so nothing is lost by it. */
final class PageFiles {
  private final Session session;
  private final PageNotices notices;
  private final Scenario own;
  private String name;

  PageFiles(Session session, PageNotices notices, String name) {
    this.session = session;
    this.notices = notices;
    this.name = name;
    own = session.document().scenario();
  }

  /** The file of an input's change, or of a drop. */
  void open(DomEvent event) {
    Browser.readFile(event, BrowserLimits.FILE_BYTES, this::open);
  }

  private void open(String file, @Nullable String text) {
    try {
      if (!file.toLowerCase(Locale.ROOT).endsWith(".json")) {
        throw new BadInput(
            file,
            "a page opens only scenarios, whose names end in .json. "
                + BrowserLimits.USE_THE_DESKTOP);
      }
      if (text == null) {
        throw new BadInput(file, "it cannot be read, or " + BrowserLimits.tooManyBytes());
      }
      replace("open " + file, PageData.scenario(file, text));
      name = file;
    } catch (BadInput bad) {
      notices.complain(bad.getMessage() + ".");
    }
  }

  void startAgain() {
    replace("start again", own);
  }

  private void replace(String edit, Scenario scenario) {
    notices.complain("");
    boolean hadChanges = !session.editActions().settled().equals(own);
    session.document().replace(edit, scenario);
    notices.say(hadChanges ? "Undo brings back what you had." : "");
  }

  void download() {
    Browser.download(name, ScenarioWriter.text(session.editActions().settled()));
  }
}
