package org.sightline.page.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.page.dom.Browser;
import org.sightline.page.shell.PageNotices;
import org.sightline.session.block.Control;

/** The code of one kind, pathfinders or behaviours, that the browser keeps for each lesson. */
final class KeptPython {

  private final PageNotices notices;
  private final String starter;
  private final String starterName;

  /** Release 1.0.0 kept one program for the whole site under this key, which is now only read. */
  private final String siteKey;

  /** A lesson's code is stored under this prefix followed by the lesson's key. */
  private final String prefix;

  private final String key;

  /** Holds the key of the lesson whose code was written last. */
  private final String latestKey;

  private final String replacedKey;
  private @Nullable String code;
  private boolean isKept = true;
  private String downloaded = "";

  KeptPython(String siteKey, String lesson, String starter, PageNotices notices) {
    this(siteKey, lesson, starter, "The starter", notices);
  }

  private KeptPython(
      String siteKey, String lesson, String starter, String starterName, PageNotices notices) {
    this.starterName = starterName;
    this.siteKey = siteKey;
    this.starter = starter;
    this.notices = notices;
    prefix = siteKey + " in ";
    key = prefix + lesson;
    latestKey = siteKey + " latest";
    replacedKey = siteKey + " replaced in " + lesson;
    Browser.listen(
        "storage",
        event -> {
          if (key.equals(event.getKey())) {
            catchUp();
          }
        });
    Browser.whenReturnedTo(this::catchUp);
    Browser.askBeforeLeavingUnless(() -> isKept || keep() || code().equals(downloaded));
  }

  /**
   * Keeps the student's changes to an exhibit. All its keys name the lesson, so an exhibit neither
   * starts as other code nor is lent to another lesson.
   */
  static KeptPython ofExhibit(String lesson, String exhibit, PageNotices notices) {
    return new KeptPython(
        "sightline exhibit of " + lesson, lesson, exhibit, "The original exhibit", notices);
  }

  /** Takes up what another tab, or a later visit, has written for this lesson. */
  private void catchUp() {
    if (isKept && !Browser.kept(key).isEmpty()) {
      code = Browser.kept(key);
    }
  }

  /**
   * Returns the lesson's code. A lesson that has no code of its own starts with a copy of the code
   * written last.
   */
  String code() {
    if (code == null) {
      code =
          Stream.of(key, Browser.kept(latestKey), siteKey)
              .map(Browser::kept)
              .filter(text -> !text.isEmpty())
              .findFirst()
              .orElse(starter);
    }
    return code;
  }

  void set(String written) {
    code = written;
    if (!keep()) {
      notices.complain("This browser cannot keep your code, so save it before you leave.");
    }
  }

  private boolean keep() {
    isKept = Browser.keep(key, code());
    if (isKept && !code().isBlank() && !code().equals(starter)) {
      Browser.keep(latestKey, key);
    }
    return isKept;
  }

  boolean isChanged() {
    return !code().equals(starter);
  }

  /** Whether the code is no fragment, yet has under a third of the starter's lines. */
  boolean isAnotherProgram() {
    Set<String> own =
        Stream.of(StringUtils.split(code(), '\n')).map(String::strip).collect(Collectors.toSet());
    List<String> first =
        Stream.of(StringUtils.split(starter, '\n')).map(String::strip).distinct().toList();
    return 2 * own.size() > first.size()
        && 3 * first.stream().filter(own::contains).count() < first.size();
  }

  void restoreStarter() {
    set(starter);
  }

  void noteDownload() {
    downloaded = code();
  }

  /** Whether the code came from elsewhere in the site, and has not been changed here. */
  boolean isBorrowed() {
    return isKept && Browser.kept(key).isEmpty() && !code().isEmpty() && !code().equals(starter);
  }

  /** Offers to copy the starter, or any other code that this browser keeps. */
  List<Control.Choice> others() {
    List<Control.Choice> others = new ArrayList<>();
    offer(others, starterName, starter);
    offer(others, "What the last copy replaced", Browser.kept(replacedKey));
    offer(others, "Your earlier code", Browser.kept(siteKey));
    for (String each : new TreeSet<>(Browser.keptKeys())) {
      if (each.startsWith(prefix) && !each.equals(key)) {
        offer(others, "The lesson " + StringUtils.substringAfter(each, '\n'), Browser.kept(each));
      }
    }
    return others;
  }

  private void offer(List<Control.Choice> others, String label, String text) {
    if (!text.isEmpty() && !text.equals(code())) {
      others.add(new Control.Choice(label, () -> copy(text)));
    }
  }

  /** Replaces the lesson's code, but only after the old code has been set aside. */
  void copy(String text) {
    if (code().isBlank() || code().equals(starter) || Browser.keep(replacedKey, code())) {
      set(text);
    } else {
      notices.complain("This browser has no room to set your code aside, so nothing is copied.");
    }
  }
}
