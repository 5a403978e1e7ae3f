package org.sightline.page;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.format.BadInput;
import org.sightline.format.ScenarioWriter;
import org.sightline.page.dom.Browser;
import org.sightline.page.shell.PageNotices;
import org.sightline.session.Session;
import org.sightline.session.SessionState;
import org.sightline.world.Scenario;
import org.teavm.jso.browser.Window;

/**
 * Keeps the address a link to what is shown, follows links, and sees that a reload loses nothing.
 */
final class Address {
  /** The fragment that opens a lesson at its last bookmark. */
  static final String LAST = "last";

  /** Browsers refuse more than a few changes of address in a second. */
  private static final int DELAY_MILLIS = 500;

  private static final int MOST_KEPT_EDITS = 100;
  private static final int MOST_KEPT_CHARACTERS = 1_000_000;

  private final Session session;
  private final PageNotices notices;
  private final Scenario own;
  private final String key;
  private @Nullable Link shown;
  private boolean due;

  Address(Session session, PageNotices notices, PageData data) {
    this.session = session;
    this.notices = notices;
    own = session.document().scenario();
    // A page that has been exported again is another page.
    key = "sightline " + Browser.address() + " " + data.text().hashCode();
  }

  void begin(SessionState start) {
    start.restoreIn(session);
    String fragment = Browser.fragment();
    String stored = Browser.stored(key);
    try {
      KeptWork kept = stored.isEmpty() ? null : KeptWork.read(stored);
      if (kept != null) {
        session.document().resume(kept.history());
      }
      if (kept != null
          && kept.fragment().equals(fragment)
          && (!fragment.isEmpty() || Browser.isReloadOrReturn())) {
        kept.state().restoreIn(session);
      } else {
        follow(fragment);
      }
    } catch (BadInput fromAnotherRelease) {
      follow(fragment);
    }
    Browser.listen("hashchange", event -> follow(Browser.fragment()));
    // A phone may drop a page that is out of sight with no further warning.
    List.of("pagehide", "visibilitychange").forEach(type -> Browser.listen(type, event -> keep()));
  }

  private void follow(String fragment) {
    notices.complain("");
    if (fragment.equals(LAST)) {
      session.tour().go(session.tour().bookmarks().size() - 1);
    } else if (!fragment.isEmpty()) {
      try {
        Link link = Link.read(fragment);
        session.editActions().settled();
        session.document().edit("open the link", Objects.requireNonNullElse(link.scenario(), own));
        link.state().restoreIn(session);
      } catch (BadInput bad) {
        notices.complain(bad.getMessage() + ".");
      }
    }
  }

  /** Empty if it would be too long. */
  Optional<String> link() {
    return now().fragment().map(fragment -> Browser.address() + "#" + fragment);
  }

  private Link now() {
    Scenario scenario = session.document().scenario();
    return new Link(SessionState.of(session), scenario.equals(own) ? null : scenario);
  }

  /** Brings the address up to date, soon. */
  void mayHaveChanged() {
    if (!due) {
      due = true;
      Window.setTimeout(this::update, DELAY_MILLIS);
    }
  }

  private void update() {
    due = false;
    if (session.playback().isPaused()
        && session.debugger().isCaughtUp()
        && !session.tools().busy().get()) {
      Link now = now();
      // A page that is as it was opened keeps its plain address.
      boolean untouched =
          shown == null
              && now.scenario() == null
              && now.state().bookmark() < 0
              && now.state().place().frame() == 0;
      if (!now.equals(shown) && !untouched) {
        Browser.showAddress(link().orElse(Browser.address()));
      }
      shown = now;
    }
  }

  private void keep() {
    session.steering().park();
    int size = ScenarioWriter.text(session.editActions().settled()).length();
    for (int edits : List.of(Math.min(MOST_KEPT_EDITS, MOST_KEPT_CHARACTERS / size), 0)) {
      if (Browser.store(
          key,
          new KeptWork(
                  Browser.fragment(),
                  SessionState.of(session),
                  session.document().history().shortened(edits))
              .text())) {
        return;
      }
    }
  }
}
