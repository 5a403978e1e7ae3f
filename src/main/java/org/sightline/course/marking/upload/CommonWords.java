package org.sightline.course.marking.upload;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells a name that could be a person's from one that only describes work, such as "final_v2" or
 * "src".
 */
final class CommonWords {
  private static final Set<String> OF_CLASSES =
      words(
          "all class classes classroom cohort course download downloads export gradebook marking"
              + " period section students submissions tutorial");

  private static final Set<String> OF_WORK =
      words(
          "a ai algorithm algorithms answer answers app assets assignment astar attempt backup"
              + " behavior behaviour bfs bin build code com common copy core coursework cw data"
              + " dijkstra doc docs draft drafts ex example examples exercise file files final find"
              + " finder finding fixed grades grid helper helpers homework hw images img impl index"
              + " java lab latest lib libs main map maps marks mine my new notes of old org out"
              + " part path pathfinder pathfinding project py python q readme report resources"
              + " search sightline sol solution source src star starter submission tank target task"
              + " test tests tools try util utils v ver version week work");

  private CommonWords() {}

  private static Set<String> words(String spaced) {
    return Set.of(StringUtils.split(spaced));
  }

  /** Whether a name has only common words. A name with no letters may be a student's number. */
  static boolean areAllOf(String name) {
    List<String> words = wordsOf(name);
    return !words.isEmpty()
        && words.stream().allMatch(word -> OF_WORK.contains(word) || OF_CLASSES.contains(word));
  }

  static boolean nameAClass(String name) {
    return wordsOf(name).stream().anyMatch(OF_CLASSES::contains);
  }

  private static List<String> wordsOf(String name) {
    return Stream.of(StringUtils.splitByCharacterTypeCamelCase(name))
        .filter(StringUtils::isAlpha)
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }
}
