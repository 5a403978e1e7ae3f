package org.sightline.course.marking.upload;

import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What a student typed into a platform's text box, or gave as a link. None of it is marked.
 *
 * @param text the text as the platform wrote it, with its markup
 */
record TextBox(String text) {
  /** Matches a link, but not the W3C's address, which a page's document type names. */
  private static final Pattern LINK =
      Pattern.compile("(?i)https?://(?!www\\.w3\\.org)|\\b(?:github|gitlab|google)\\.com/");

  /** The box and the comments of Blackboard's receipt, in English. */
  private static final Pattern RECEIPT =
      Pattern.compile("(?ms)^Submission Field:(.*?)^Comments:(.*?)(?:^Files:|\\z)");

  /** Moodle's and Canvas's boxes are files with these names. */
  static Optional<TextBox> ofFile(String path, Entry file) {
    return path.matches("(?is)(.*/)?((online)?text|link)\\.html")
        ? Optional.of(new TextBox(file.beginning()))
            .filter(box -> box.hasLink() || !box.text.replaceAll("<[^<>]*>|&nbsp;", "").isBlank())
        : Optional.empty();
  }

  /**
   * Blackboard writes a receipt for every attempt, whether or not anything was typed. A receipt in
   * another language is known to hold text if it has work or a link, or comes with no file.
   */
  static Optional<TextBox> ofReceipt(Entry receipt, boolean hasFiles) {
    TextBox box = new TextBox(receipt.beginning());
    boolean typed =
        RECEIPT
            .matcher(box.text)
            .results()
            .findFirst()
            .map(parts -> isTyped(parts.group(1)) || isTyped(parts.group(2)))
            .orElse(!hasFiles && !box.text.isBlank());
    return Optional.of(box).filter(any -> typed || box.hasLink() || box.hasWork());
  }

  private static boolean isTyped(String part) {
    return !part.strip().matches("|There (is|are) no student .* for this assignment\\.");
  }

  boolean hasLink() {
    return LINK.matcher(text).find();
  }

  /** Whether code or answers were pasted. Such code is not run: the box spoils its indentation. */
  boolean hasWork() {
    return StringUtils.indexOfAny(
            text, "def find_path", "findPath(", "def think", "void think", "sightlineHandIn")
        >= 0;
  }
}
