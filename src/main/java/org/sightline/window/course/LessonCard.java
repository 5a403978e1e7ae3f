package org.sightline.window.course;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import org.sightline.course.export.Thumbnail;
import org.sightline.course.lesson.Lesson;
import org.sightline.scene.Theme;
import org.sightline.session.markdown.MarkdownParser;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** A lesson as the gallery shows it. It is read, run and drawn off the window's thread. */
record LessonCard(Lesson lesson, String title, String text, @Nullable Image picture) {

  static LessonCard of(Lesson lesson, Theme theme) {
    try {
      Scenario scenario = lesson.read();
      List<Bookmark> marks = scenario.bookmarks();

      return new LessonCard(
          lesson,
          lesson.titleOf(scenario),
          MarkdownParser.parse(scenario.notes()).words()
              + marks.stream().map(Bookmark::caption).collect(Collectors.joining(" ", " ", "")),
          new Image(new ByteArrayInputStream(Thumbnail.of(scenario, theme))));
    } catch (BadInput toldWhenOpened) {
      return new LessonCard(
          lesson, lesson.titleOf(Scenario.DEFAULTS) + " (cannot be opened)", "", null);
    }
  }

  boolean matches(String search) {
    return hasAll(lesson.topic() + " " + title + " " + text, search);
  }

  /**
   * Ranks the card for a search, lower being better: the whole title matches, or words of the
   * title, of the topic, or of the text.
   */
  int rank(String search) {
    if (wordsOf(title).equals(wordsOf(search))) {
      return 0;
    }
    if (hasAll(title, search)) {
      return 1;
    }
    return hasAll(lesson.topic() + " " + title, search) ? 2 : 3;
  }

  private static List<String> wordsOf(String text) {
    return Pattern.compile("[^\\p{L}\\p{N}*]+")
        .splitAsStream(text.toLowerCase(Locale.ROOT))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** Whether each word of the search begins some word of the text, in any letter case. */
  private static boolean hasAll(String text, String search) {
    String plain = text.replace("\\", "");
    return wordsOf(search).stream()
        .allMatch(
            word ->
                Pattern.compile("(?iu)(?<![\\p{L}\\p{N}])" + Pattern.quote(word))
                    .matcher(plain)
                    .find());
  }
}
