package org.sightline.marking.upload;

import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Whose a top-level file or folder is, going by its name.
 *
 * @param id the learning platform's number for them, or nothing
 */
public record Owner(String name, String id) {
  private static final Pattern MOODLE =
      Pattern.compile("(?s)([^/]+?)_(\\d+)_assignsubmission_[a-z]+_?/?(.*)");

  /** The second number is the upload's. Text and links have none. */
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?s)([^/]+?)_(?:(?i:late)_)?(\\d+)_(?:\\d+_([^/]+)|(text\\.html|link\\.html))");

  /** Has the path that is left once the owner is taken off it. */
  record Claim(Owner owner, String path) {}

  static boolean isNamedByAPlatform(String path) {
    return MOODLE.matcher(path).matches() || CANVAS.matcher(path).matches();
  }

  static Claim of(String path) {
    Matcher moodle = MOODLE.matcher(path);
    if (moodle.matches()) {
      return claim(moodle.group(1), moodle.group(2), moodle.group(3));
    }
    Matcher canvas = CANVAS.matcher(path);
    if (canvas.matches()) {
      // Canvas numbers a file that is handed in again, as in tools-1.py, which no import would
      // find.
      return claim(
          canvas.group(1),
          canvas.group(2),
          Objects.requireNonNullElse(canvas.group(3), canvas.group(4))
              .replaceFirst("-\\d{1,3}(\\.\\w+)$", "$1"));
    }
    return path.contains("/")
        ? claim(StringUtils.substringBefore(path, '/'), "", StringUtils.substringAfter(path, '/'))
        : claim(StringUtils.substringBeforeLast(path, "."), "", path);
  }

  /** A Mac writes an accent apart from its letter. */
  private static Claim claim(String name, String id, String path) {
    return new Claim(new Owner(Normalizer.normalize(name, Normalizer.Form.NFC), id), path);
  }
}
