package org.sightline.page.panes;

import org.jspecify.annotations.Nullable;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.Patcher;
import org.sightline.page.dom.Screens;
import org.sightline.page.shell.PageView;
import org.sightline.session.course.PresenterNotes;
import org.sightline.session.observe.Variable;

/**
 * Presents the page, and keeps the presenter's notes in a window of their own. Each lesson is a new
 * page, which takes both up where the last one left them.
 */
public final class Presenter {
  private static final String STORE = "sightline presenting";
  private static final String ALONE = "alone";
  private static final String WITH_NOTES = "with notes";

  private final PageView page;
  private final Variable<Boolean> presenting;
  private @Nullable Patcher notes;

  /** A browser leaves full screen with a page, and goes back only at the user's next key. */
  private boolean owesFullScreen;

  public Presenter(PageView page) {
    this.page = page;
    presenting = page.session.panes().presenting();
    String before = Browser.stored(STORE);
    owesFullScreen = page.homework == null && !before.isEmpty();
    presenting.set(owesFullScreen);
    if (before.equals(WITH_NOTES)) {
      open();
    }
    presenting.listen(
        (was, now) -> {
          Browser.store(STORE, now ? ALONE : "");
          Screens.setFull(now);
          if (!now && notes != null) {
            Screens.closeSecond();
            notes = null;
          }
        });
    Browser.listen(
        "keydown",
        event -> {
          if (owesFullScreen && presenting.get()) {
            Screens.setFull(true);
          }
          owesFullScreen = false;
        });
  }

  public void flip() {
    presenting.set(!presenting.get());
  }

  /** Opens the window of notes, whose keys go to the page. */
  public void open() {
    Dom body = Screens.openSecond(PresenterNotes.TITLE);
    if (body == null) {
      page.session
          .frontEnd()
          .notices()
          .say(
              "The browser did not open a window. Allow pop-ups for this page, and press Notes"
                  + " again.");
    }
    Browser.store(STORE, body == null ? ALONE : WITH_NOTES);
    notes = body == null ? null : new Patcher(body, page.loop::request);
  }

  /** Brings the window of notes up to date. */
  public void show() {
    if (notes != null && Screens.isSecondOpen()) {
      notes.show(
          new BlockTags(page)
              .of("presenter", page.session.presenterNotes().blocks(Screens.areSeveral())));
    } else if (notes != null) {
      notes = null;
      Browser.store(STORE, ALONE);
    }
  }
}
