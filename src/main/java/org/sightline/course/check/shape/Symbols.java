package org.sightline.course.check.shape;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The symbols that a program's map may be written in: the usual ones, and those that its source
 * names.
 */
final class Symbols {
  private static final Pattern CHARACTER = Pattern.compile("(['\"])([^'\"|\\\\\\n])\\1");
  private static final Pattern COMPARED_WORD =
      Pattern.compile("[=!]= ?(['\"])(\\p{Alnum}{2,8})\\1");
  private static final Pattern COMPARED =
      Pattern.compile("(?:[=!<>]= ?|[A-Z]{4} ?= ?)(-?\\d{1,4})\\b(?!\\.)");
  private static final int MOST_NAMED = 10;

  private final List<String> characters;
  private final List<String> numbers;

  Symbols(String source) {
    characters =
        Stream.concat(all(CHARACTER, source, 2), all(COMPARED_WORD, source, 2))
            .map(letter -> "'" + letter + "'")
            .toList();
    numbers = all(COMPARED, source, 1).map(number -> "" + Integer.parseInt(number)).toList();
  }

  private static Stream<String> all(Pattern pattern, String source, int group) {
    Set<String> found = new LinkedHashSet<>();
    for (Matcher match = pattern.matcher(source); found.size() < MOST_NAMED && match.find(); ) {
      found.add(match.group(group));
    }
    return found.stream();
  }

  /** Returns the symbols that may stand for ground in a table of this type, the likeliest first. */
  List<String> grounds(Outline.Type type) {
    return switch (type) {
      case TRUTHS -> List.of("False", "True");
      case NUMBERS -> joined(List.of("0", "1"), numbers);
      case CHARACTERS -> joined(List.of("'.'", "' '", "'0'", "'1'"), characters);
      default -> joined(List.of("0", "1"), joined(grounds(Outline.Type.CHARACTERS), numbers));
    };
  }

  /** Returns the symbols that may stand for a wall beside this ground. */
  List<String> walls(String ground, Outline.Type type) {
    List<String> walls;
    if (ground.startsWith("'")) {
      walls = joined(List.of("'#'", "'1'", "'0'", "'X'"), characters);
    } else if (type == Outline.Type.TRUTHS) {
      walls = grounds(type);
    } else {
      walls =
          joined(
              List.of("1", "0", "-1", "100"),
              joined(numbers, type == Outline.Type.ANY ? List.of("inf", "None") : List.of()));
    }
    return walls.stream().filter(wall -> !wall.equals(ground)).toList();
  }

  /**
   * Returns the symbols that may mark the start or the goal beside this ground, those with a {@code
   * usual} letter first.
   */
  List<String> marks(String ground, String usual) {
    return (ground.startsWith("'") ? characters : numbers)
        .stream()
            .filter(mark -> !mark.equals(ground))
            .sorted(
                Comparator.comparing(
                    mark -> !StringUtils.containsAny(mark.toLowerCase(Locale.ROOT), usual)))
            .toList();
  }

  private static List<String> joined(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
