package org.sightline.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.page.dom.Browser;
import org.sightline.session.SessionState;
import org.sightline.session.document.Version;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;

/**
 * The edited versions of one lesson that the browser keeps between visits. Each tab writes a draft
 * of its own, so that no tab replaces another tab's draft.
 */
final class Drafts {
  /** A draft's key is this, the time, a space and the lesson's key. */
  private static final String DRAFT = "sightline draft ";

  private static final String DECLINED = "sightline declined ";
  private static final int MOST_OF_A_LESSON = 10;

  /** The limit for the drafts of all lessons, which leaves room for code and homework. */
  private static final int MOST_CHARACTERS = 1_000_000;

  /** One draft. Its scenario is packed as a {@link Link} packs it. */
  record Draft(double time, String title, String file, String packed) {}

  private final String lesson;

  /** The key of the draft that this tab is writing, or empty if it has written none. */
  private String current = "";

  Drafts(String lesson) {
    this.lesson = lesson;
  }

  /** Stores a version in place of this tab's draft, and returns whether the browser kept it. */
  boolean keep(Version version) {
    if (new Link(SessionState.START, version.scenario()).isTooLargeToPack()) {
      return false;
    }
    String text =
        JsonText.inline(
            new TreeMap<>(
                Map.of(
                    "title", version.scenario().title(),
                    "file", version.file(),
                    "packed", new Link(SessionState.START, version.scenario()).packed())));
    Optional<String> same =
        keys().stream().filter(key -> Browser.kept(key).equals(text)).findFirst();
    if (same.isPresent()) {
      if (!same.get().equals(current)) {
        dropCurrent();
      }
      return true;
    }
    String key = DRAFT + (long) Browser.time() + " " + lesson;
    if (text.length() > MOST_CHARACTERS || !Browser.keep(key, text)) {
      return false;
    }
    if (!key.equals(current)) {
      dropCurrent();
    }
    current = key;
    dropOldest();
    return true;
  }

  /** Leaves this tab's draft as it is, so that later edits make another. */
  void beginAnother() {
    current = "";
  }

  void dropCurrent() {
    Browser.forget(current);
    current = "";
  }

  private void dropOldest() {
    keys().stream().skip(MOST_OF_A_LESSON).forEach(Browser::forget);
    int characters = 0;
    for (String key : keysOfAllLessons()) {
      characters += Browser.kept(key).length();
      if (characters > MOST_CHARACTERS && !key.equals(current)) {
        Browser.forget(key);
      }
    }
  }

  void forgetAll() {
    keys().forEach(Browser::forget);
  }

  boolean isEmpty() {
    return keys().isEmpty();
  }

  /** Returns the drafts, the newest first. */
  List<Draft> all() {
    List<Draft> drafts = new ArrayList<>();
    for (String key : keys()) {
      read(key).ifPresent(drafts::add);
    }
    return drafts;
  }

  /** The newest draft, unless the student has declined to have it back. */
  Optional<Draft> toOffer() {
    double declined = NumberUtils.toLong(Browser.kept(DECLINED + lesson));
    return keys().stream().findFirst().filter(key -> timeOf(key) > declined).flatMap(Drafts::read);
  }

  void decline() {
    Browser.keep(DECLINED + lesson, "" + (long) Browser.time());
  }

  private static Optional<Draft> read(String key) {
    try {
      JsonValue json = PageData.parsed("The draft", Browser.kept(key));
      return Optional.of(
          new Draft(
              timeOf(key),
              json.required("title").text(),
              json.required("file").text(),
              json.required("packed").text()));
    } catch (BadInput damaged) {
      return Optional.empty();
    }
  }

  private List<String> keys() {
    return keysOfAllLessons().stream().filter(key -> key.endsWith(" " + lesson)).toList();
  }

  /** Returns the keys of every lesson's drafts, the newest first. */
  private static List<String> keysOfAllLessons() {
    return Browser.keptKeys().stream()
        .filter(key -> key.startsWith(DRAFT))
        .sorted(Comparator.comparingDouble(key -> -timeOf(key)))
        .toList();
  }

  private static double timeOf(String key) {
    return NumberUtils.toLong(StringUtils.substringBefore(key.substring(DRAFT.length()), ' '));
  }
}
