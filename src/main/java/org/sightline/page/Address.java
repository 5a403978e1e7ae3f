package org.sightline.page;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.page.dom.Browser;
import org.sightline.page.shell.PageNotices;
import org.sightline.session.Session;
import org.sightline.session.SessionState;
import org.sightline.session.document.Document;
import org.sightline.session.document.Version;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** Keeps the address a link to what is shown, and follows links. */
final class Address {
  /** The fragment that opens a lesson at its last bookmark. */
  static final String LAST = "last";

  /** The fragment that opens the editor, for a pathfinder to be pasted into. */
  private static final String PASTE = "paste";

  private final Session session;
  private final Document document;
  private final PageNotices notices;
  private final Scenario own;

  /** What the address holds, or null if this visit has not written it. */
  private @Nullable Link shown;

  private Runnable openEditor = () -> {};

  Address(Session session, PageNotices notices) {
    this.session = session;
    this.notices = notices;
    document = session.document();
    own = document.scenario();
  }

  void openEditorWith(Runnable opener) {
    openEditor = opener;
  }

  /** Whether the address is one that the page has shown before, and not a newly followed link. */
  static boolean isRevisited() {
    return Browser.addressTime() > 0
        || (Browser.fragment().isEmpty() && Browser.isReloadOrReturn());
  }

  /** Responds when a link, Back or Forward has changed the fragment of the open page. */
  void changed() {
    shown = null;
    if (isRevisited() && !session.editActions().settled().equals(document.opened())) {
      notices.say("Your latest changes stay on the map. Undo takes a change back.");
    } else {
      follow();
    }
  }

  /** Forgets what the address holds, since the page has come back and that may be out of date. */
  void forgetShown() {
    shown = null;
  }

  void follow() {
    String fragment = Browser.fragment();
    notices.complain("");
    if (fragment.isEmpty()) {
      return;
    }
    try {
      if (fragment.equals(LAST)) {
        session.tour().go(session.tour().bookmarks().size() - 1);
      } else if (fragment.equals(PASTE)) {
        openEditor.run();
      } else {
        open("open the link", Link.read(fragment), "");
      }
      Browser.showAddress(Browser.address() + "#" + fragment);
    } catch (BadInput bad) {
      notices.complain(bad.getMessage() + ".");
    }
  }

  /** Shows what a link holds, as an edit of this name. */
  void open(String edit, Link link, String file) {
    session.steering().park();
    Scenario before = session.editActions().settled();
    Scenario linked = Objects.requireNonNullElse(link.scenario(), own);
    if (!linked.equals(before)) {
      document.restore(edit, new Version(linked, file));
    }
    link.state().restoreIn(session);
    if (!before.equals(own) && !before.equals(linked)) {
      notices.say(PageFiles.UNDO_BRINGS_BACK);
    }
  }

  /** Returns a link to what is shown, or nothing if the link would be too long. */
  Optional<String> link() {
    return now().fragment().map(fragment -> Browser.address() + "#" + fragment);
  }

  private Link now() {
    Scenario scenario = document.committed().scenario();
    return new Link(SessionState.of(session), scenario.equals(own) ? null : scenario);
  }

  /** Updates the address: at once for an edit, and for a position only when the run rests there. */
  void update() {
    Link now = now();
    boolean isEdited = !Objects.equals(now.scenario(), shown == null ? null : shown.scenario());
    boolean isAtRest =
        session.playback().isPaused()
            && session.debugger().isCaughtUp()
            && !session.tools().busy().get();
    if (isEdited || isAtRest) {
      // A page that is as it was opened keeps its plain address.
      boolean untouched =
          shown == null
              && Browser.addressTime() == 0
              && now.scenario() == null
              && now.state().bookmark() < 0
              && now.state().place().frame() == 0;
      if (!now.equals(shown) && !untouched) {
        Browser.showAddress(link().orElse(Browser.address()));
      }
      shown = now;
    }
  }
}
