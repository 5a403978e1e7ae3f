package org.sightline.page.python;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.page.dom.Browser;
import org.sightline.page.shell.PageNotices;

/** The code of one kind, pathfinders or behaviours, that the browser keeps for each lesson. */
final class KeptPython {
  /** Code that can be copied into the editor. */
  record Other(String label, String code) {}

  private final PageNotices notices;
  private final String starter;

  /** Release 1.0.0 kept one program for the whole site under this key, which is now only read. */
  private final String siteKey;

  /** A lesson's code is under this and the lesson's key. */
  private final String prefix;

  private final String key;

  /** Holds the key of the lesson whose code was written last. */
  private final String latestKey;

  private final String replacedKey;
  private @Nullable String code;
  private boolean isKept = true;
  private String downloaded = "";

  KeptPython(String siteKey, String lesson, String starter, PageNotices notices) {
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

  /** Takes up what another tab, or a later visit, has written for this lesson. */
  private void catchUp() {
    if (isKept && !Browser.kept(key).isEmpty()) {
      code = Browser.kept(key);
    }
  }

  /** A lesson that has no code of its own starts with a copy of the code written last. */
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

  void noteDownload() {
    downloaded = code();
  }

  /** Whether the code came from elsewhere in the site, and has not been changed here. */
  boolean isBorrowed() {
    return isKept && Browser.kept(key).isEmpty() && !code().isEmpty() && !code().equals(starter);
  }

  /**
   * The starter, and the code that is kept elsewhere in this browser, where they differ from this.
   */
  List<Other> others() {
    Stream<Other> lessons =
        Browser.keptKeys().stream()
            .filter(each -> each.startsWith(prefix) && !each.equals(key))
            .sorted()
            .map(
                each ->
                    new Other(
                        "The lesson " + StringUtils.substringAfter(each, '\n'),
                        Browser.kept(each)));
    return Stream.concat(
            Stream.of(
                new Other("The starter", starter),
                new Other("What the last copy replaced", Browser.kept(replacedKey)),
                new Other("Your earlier code", Browser.kept(siteKey))),
            lessons)
        .filter(other -> !other.code().isEmpty() && !other.code().equals(code()))
        .toList();
  }

  /**
   * Replaces the lesson's code, but only once that has been set aside among the {@link #others}.
   */
  void copy(Other other) {
    if (code().isBlank() || code().equals(starter) || Browser.keep(replacedKey, code())) {
      set(other.code());
    } else {
      notices.complain("This browser has no room to set your code aside, so nothing is copied.");
    }
  }
}
