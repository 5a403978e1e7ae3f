package org.sightline.page;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Fields;
import org.sightline.page.shell.PageNotices;
import org.sightline.session.Session;
import org.sightline.session.SessionState;
import org.sightline.session.document.Document;
import org.sightline.session.document.Version;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;
import org.teavm.jso.browser.Window;

/**
 * Makes sure that leaving a lesson loses no edit. The tab's {@link KeptWork} serves Back, Forward
 * and a reload, and {@link Drafts} outlive the tab.
 */
final class KeptEdits {
  /** Browsers refuse more than a few changes of address in a second. */
  private static final int DELAY_MILLIS = 500;

  private static final int MOST_KEPT_EDITS = 100;
  private static final int MOST_KEPT_CHARACTERS = 1_000_000;

  private final Session session;
  private final Document document;
  private final PageNotices notices;
  private final Address address;
  private final PageFiles files;
  private final Drafts drafts;
  private final Scenario own;
  private final String tabKey;

  /** The version that was last given to the drafts, and whether they could keep it. */
  private Version drafted;

  private boolean isKept = true;

  /** When this visit last wrote the tab's work. */
  private double keptAt;

  private Drafts.@Nullable Draft offer;
  private boolean due;

  KeptEdits(Session session, PageNotices notices, PageData data, Address address, PageFiles files) {
    this.session = session;
    this.notices = notices;
    this.address = address;
    this.files = files;
    document = session.document();
    drafts = new Drafts(data.lessonKey());
    own = document.scenario();
    drafted = document.committed();
    // A page that has been exported again is another page.
    tabKey = "sightline " + Browser.address() + " " + data.text().hashCode();
  }

  void begin(SessionState start) {
    start.restoreIn(session);
    KeptWork kept = tabsWork().orElse(null);
    if (kept != null) {
      document.resume(kept.history());
    }
    document
        .replacing()
        .onChange(
            () -> {
              keepDraft();
              drafts.beginAnother();
            });
    // After a crash, or in a copy of the tab, the address is newer than the kept work.
    boolean isNewest = kept != null && kept.time() >= Browser.addressTime();
    if (kept != null && isNewest && Address.isRevisited()) {
      takeUpPlace(kept);
    } else {
      address.follow();
      if (Browser.fragment().isEmpty()) {
        remindOfChanges();
      }
    }
    if (!isNewest) {
      offer = drafts.toOffer().filter(draft -> !isShown(draft)).orElse(null);
    }
    listen();
  }

  private void listen() {
    document.undoName().onChange(() -> offer = null);
    Browser.listen("hashchange", event -> address.changed());
    Browser.whenReturnedTo(this::catchUp);
    Browser.askBeforeLeavingUnless(
        () -> {
          keepAll();
          return isKept || files.isDownloaded();
        });
    // A phone may drop a page that is out of sight with no further warning.
    Browser.listen("pagehide", event -> keepAll());
    Browser.listen(
        "visibilitychange",
        event -> {
          if (Browser.isHidden()) {
            keepAll();
          }
        });
  }

  private Optional<KeptWork> tabsWork() {
    try {
      return Optional.of(KeptWork.read(Browser.stored(tabKey)));
    } catch (BadInput none) {
      return Optional.empty();
    }
  }

  /** Takes up what a later visit to the lesson did while this one was away. */
  private void catchUp() {
    address.forgetShown();
    KeptWork kept = tabsWork().orElse(null);
    if (kept == null) {
      offer = drafts.toOffer().filter(draft -> !isShown(draft)).orElse(null);
    } else if (kept.time() > keptAt) {
      drafts.beginAnother();
      document.resume(kept.history());
      takeUpPlace(kept);
    }
  }

  private void takeUpPlace(KeptWork kept) {
    kept.state().restoreIn(session);
    if (!kept.fragment().equals(Browser.fragment())) {
      remindOfChanges();
    }
  }

  private void remindOfChanges() {
    if (!document.scenario().equals(own)) {
      notices.say("Your latest changes are here. Start again, in the menu, resets the lesson.");
    }
  }

  /** Brings the address and the draft up to date, soon. */
  void mayHaveChanged() {
    if (!due) {
      due = true;
      Window.setTimeout(this::update, DELAY_MILLIS);
    }
  }

  private void update() {
    due = false;
    address.update();
    if (!drafted.equals(document.committed())) {
      keepDraft();
    }
  }

  private void keepAll() {
    Fields.leave();
    session.steering().park();
    keepForTab();
    keepDraft();
  }

  private void keepForTab() {
    int size = ScenarioWriter.text(session.editActions().settled()).length();
    keptAt = Browser.time();
    for (int edits : List.of(Math.min(MOST_KEPT_EDITS, MOST_KEPT_CHARACTERS / size), 0)) {
      KeptWork work =
          new KeptWork(
              keptAt,
              Browser.fragment(),
              SessionState.of(session),
              document.history().shortened(edits));
      if (Browser.store(tabKey, work.text())) {
        return;
      }
    }
    // Older work must not come back as if it were the latest.
    Browser.store(tabKey, "");
  }

  private void keepDraft() {
    drafted = document.committed();
    boolean wasKept = isKept;
    if (drafted.scenario().equals(own) || drafted.scenario().equals(document.opened())) {
      drafts.dropCurrent();
      isKept = true;
    } else {
      isKept = drafts.keep(drafted);
    }
    if (wasKept && !isKept) {
      notices.complain(
          "This browser cannot keep your changes, so download the scenario before you leave.");
    }
  }

  private boolean isShown(Drafts.Draft draft) {
    return !document.scenario().equals(own)
        && draft.packed().equals(new Link(SessionState.START, document.scenario()).packed());
  }

  Drafts drafts() {
    return drafts;
  }

  /** The draft of an earlier visit that the page offers to bring back. */
  Optional<Drafts.Draft> offer() {
    return Optional.ofNullable(offer);
  }

  /** Declines the offer. The drafts stay in the menu, but are not offered again. */
  void decline() {
    offer = null;
    drafts.decline();
  }

  void bringBack(Drafts.Draft draft) {
    offer = null;
    try {
      address.open("bring back changes", Link.unpack(draft.packed()), draft.file());
    } catch (BadInput bad) {
      notices.complain(bad.getMessage() + ".");
    }
  }
}
