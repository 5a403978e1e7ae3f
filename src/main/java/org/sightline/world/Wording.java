package org.sightline.world;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.sightline.world.setting.Settings;

/** The phrases that messages about bad input share. */
public final class Wording {
  private static final int LONGEST_QUOTE = 60;

  private Wording() {}

  /** The user's text in quotes, cut short if long, with invisible characters spelled out. */
  public static String quoted(String text) {
    return text.codePoints()
        .limit(LONGEST_QUOTE)
        .mapToObj(c -> isInvisible(c) ? String.format("<U+%04X>", c) : Character.toString(c))
        .collect(
            Collectors.joining(
                "", "\"", text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "...\"" : "\""));
  }

  /** The text with its control characters spelled out, but for tabs and the ends of lines. */
  public static String visible(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                Character.isISOControl(c) && c != '\t' && c != '\n' && c != '\r'
                    ? String.format("<U+%04X>", c)
                    : Character.toString(c))
        .collect(Collectors.joining());
  }

  /** Joins choices, as in "a, b or c". */
  public static String oneOf(List<String> choices) {
    int last = choices.size() - 1;
    return last < 1
        ? String.join("", choices)
        : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
  }

  /** Counts things, as in "1 row" and "2 rows". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The choice that the text is most likely a mistyping of, if any is near. */
  public static Optional<String> nearest(String typed, List<String> choices) {
    LevenshteinDistance near = new LevenshteinDistance(typed.length() <= 3 ? 1 : 2);
    ToIntFunction<String> edits =
        choice -> near.apply(typed.toLowerCase(Locale.ROOT), choice.toLowerCase(Locale.ROOT));
    return choices.stream()
        .filter(choice -> edits.applyAsInt(choice) >= 0)
        .min(Comparator.comparingInt(edits));
  }

  /** What to write in place of the text: the nearest choice, or else all of them. */
  public static String advice(String typed, List<String> choices) {
    return nearest(typed, choices)
        .map(choice -> "did you mean " + quoted(choice) + "?")
        .orElse("use " + oneOf(choices));
  }

  private static boolean isInvisible(int c) {
    return Character.isISOControl(c)
        || Character.getType(c) == Character.FORMAT
        || (Character.isSpaceChar(c) && c != ' ');
  }

  /** Lists the first five names, as in "a, b, c, d, e and 3 more". */
  public static String someOf(List<String> names) {
    int named = Math.min(5, names.size());
    return String.join(", ", names.subList(0, named))
        + (names.size() > named ? " and " + (names.size() - named) + " more" : "");
  }

  /** Lists one or more names, as in "A, B and C". */
  public static String allOf(List<String> names) {
    int last = names.size() - 1;
    return last == 0
        ? names.get(0)
        : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
  }

  /** Returns a cause such as "there are too many nodes: the limit is 500". */
  public static String tooMany(String things, long most) {
    return "there are too many " + things + ": the limit is " + most;
  }

  /** Returns a cause such as "there are 501 doors, and the limit is 500". */
  public static String overLimit(int count, String things, int most) {
    return "there are " + count + " " + things + ", and the limit is " + most;
  }

  /** Returns the cause for a value that is not a whole number in its range. */
  public static String notWhole(String what, String shown, int least, int most) {
    return what + " is " + shown + ", but must be a whole number from " + least + " to " + most;
  }

  /** Returns a cause such as: "speed" is -1, but must be from 0 to 512. */
  public static String refused(String key, double value, String why) {
    return quoted(key) + " is " + Settings.plain(value) + ", but " + why;
  }
}
