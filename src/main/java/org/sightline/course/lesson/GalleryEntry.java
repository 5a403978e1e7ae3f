package org.sightline.course.lesson;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.session.markdown.Element;
import org.sightline.session.markdown.MarkdownParser;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * What a gallery says of a lesson, and the words by which a search finds it.
 *
 * @param heading the lesson's week or, in a teacher's folder, its topic
 * @param line one sentence on what the lesson shows, or empty
 * @param words four lists: the words of the title, of the file's name, of the heading and the line,
 *     and of the notes and captions. A match in an earlier list is a better match.
 */
public record GalleryEntry(
    Lesson lesson, String heading, String title, String line, List<List<String>> words) {
  private static final int LONGEST_LINE = 110;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}*]+");

  public static GalleryEntry of(Lesson lesson, Scenario scenario) {
    Element notes = MarkdownParser.parse(scenario.notes());
    String captions =
        scenario.bookmarks().stream().map(Bookmark::caption).collect(Collectors.joining(" "));
    String line =
        Syllabus.placeOf(lesson).map(Syllabus.Place::line).orElseGet(() -> firstSentence(notes));
    return of(lesson, lesson.titleOf(scenario), line, notes.words() + " " + captions);
  }

  /**
   * Reads the lesson. A lesson that cannot be read says so, and gives the reason when it is opened.
   */
  public static GalleryEntry read(Lesson lesson) {
    try {
      return of(lesson, lesson.read());
    } catch (BadInput toldWhenOpened) {
      return of(lesson, lesson.titleOf(Scenario.DEFAULTS), "This file cannot be opened.", "");
    }
  }

  private static GalleryEntry of(Lesson lesson, String title, String line, String text) {
    String heading = Syllabus.placeOf(lesson).map(Syllabus.Place::week).orElse(lesson.topic());
    String summary = String.join(" ", heading, lesson.topic(), line);
    return new GalleryEntry(
        lesson,
        heading,
        title,
        line,
        Stream.of(title, lesson.stem(), summary, text)
            .map(part -> wordsOf(part).stream().distinct().toList())
            .toList());
  }

  private static String firstSentence(Element notes) {
    String paragraph =
        notes.flattened().stream()
            .filter(part -> part.kind() == Element.Kind.PARAGRAPH)
            .filter(part -> part.children().stream().anyMatch(GalleryEntry::isProse))
            .map(part -> StringUtils.normalizeSpace(part.words()))
            .findFirst()
            .orElse("");
    BreakIterator sentences = BreakIterator.getSentenceInstance(Locale.ROOT);
    sentences.setText(paragraph);
    String first = paragraph.substring(0, Math.max(0, sentences.next())).strip();
    return StringUtils.abbreviate(first, "…", LONGEST_LINE);
  }

  /** A picture, or the words that stand in for one, is no sentence. */
  private static boolean isProse(Element part) {
    return part.kind() != Element.Kind.PICTURE
        && part.kind() != Element.Kind.MUTED
        && !part.words().isBlank();
  }

  /**
   * Returns the entries in which each word of the search begins some word, the best match first.
   */
  public static List<GalleryEntry> search(Collection<GalleryEntry> entries, String search) {
    List<String> wanted = wordsOf(search).stream().distinct().toList();
    return entries.stream()
        .filter(entry -> entry.rank(wanted) >= 0)
        .sorted(Comparator.comparingInt(entry -> entry.rank(wanted)))
        .toList();
  }

  /**
   * Returns 0 for the whole title, or else how many of the lists it takes to find every word, or -1
   * if a word is in none. A site's gallery.js has the same rule.
   */
  private int rank(List<String> wanted) {
    if (wanted.equals(words.get(0))) {
      return 0;
    }
    List<String> missing = new ArrayList<>(wanted);
    for (int i = 0; i < words.size(); i++) {
      List<String> known = words.get(i);
      missing.removeIf(start -> known.stream().anyMatch(word -> word.startsWith(start)));
      if (missing.isEmpty()) {
        return i + 1;
      }
    }
    return -1;
  }

  private static List<String> wordsOf(String text) {
    return BETWEEN_WORDS
        .splitAsStream(text.toLowerCase(Locale.ROOT))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
