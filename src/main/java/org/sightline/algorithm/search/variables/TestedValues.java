package org.sightline.algorithm.search.variables;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the numbers that a test compares, so that its step can say why it came out as it did. */
final class TestedValues {
  private static final int MOST = 3;

  /** A variable or one of its fields, but no call and nothing that is indexed. */
  private static final Pattern NAME =
      Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*+(?:\\.\\w++)*+(?![(\\[])");

  private TestedValues() {}

  /** Returns words such as "child.g = 4", for the numbers of a call that a line of code names. */
  static List<String> in(String code, Thing call) {
    Map<String, String> found = new LinkedHashMap<>();
    for (Matcher name = NAME.matcher(StringUtils.substringBefore(code, '#'));
        name.find() && found.size() <= MOST; ) {
      Optional<Object> value = Optional.of(call);
      for (String part : StringUtils.split(name.group(), '.')) {
        value =
            value.flatMap(
                holder -> holder instanceof Thing thing ? thing.get(part) : Optional.empty());
      }
      if (value.orElse("") instanceof Number number) {
        found.put(name.group(), name.group() + " = " + Values.brief(number));
      }
    }
    // A long list would bury the one comparison that decided.
    return found.size() > MOST ? List.of() : List.copyOf(found.values());
  }
}
