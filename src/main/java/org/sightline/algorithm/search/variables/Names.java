package org.sightline.algorithm.search.variables;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What the usual names of tutorials' variables and fields mean. */
public final class Names {
  private static final Pattern WORD = Pattern.compile("[A-Z]+[a-z]*|[a-z]+");
  private static final Set<String> PARENT =
      Set.of(
          "parent",
          "prev",
          "previous",
          "before",
          "from",
          "pred",
          "predecessor",
          "father",
          "back",
          "came",
          "last");
  private static final Set<String> ENDS =
      Set.of("start", "src", "source", "goal", "end", "dest", "destination", "target");
  private static final Set<String> POSITION =
      Set.of(
          "pos",
          "position",
          "loc",
          "location",
          "cell",
          "coord",
          "coords",
          "coordinates",
          "state",
          "place",
          "point",
          "pt",
          "node",
          "tile",
          "xy",
          "vertex",
          "spot");
  private static final Set<String> HEURISTIC =
      Set.of(
          "h",
          "heuristic",
          "heuristics",
          "heur",
          "hcost",
          "hscore",
          "hvalue",
          "estimate",
          "guess",
          "manhattan",
          "euclidean",
          "octile",
          "chebyshev");
  private static final Set<String> PRIORITY = Set.of("f", "fcost", "fscore", "priority", "total");
  private static final Set<String> OPEN =
      Set.of(
          "open",
          "openlist",
          "openset",
          "frontier",
          "fringe",
          "queue",
          "q",
          "pq",
          "heap",
          "oheap",
          "todo",
          "waiting",
          "stack");
  private static final Set<String> CLOSED =
      Set.of(
          "closed",
          "close",
          "closedlist",
          "closedset",
          "visited",
          "seen",
          "explored",
          "expanded",
          "done",
          "finished");
  private static final Set<String> PATH = Set.of("path", "route", "way");

  /** Each name of a first coordinate, and the name of its second. */
  private static final Map<String, String> SECOND =
      Map.of("x", "y", "row", "col", "r", "c", "i", "j");

  /**
   * The words of the names that have been split. A program has few, and they are asked for at every
   * step.
   */
  private final Map<String, List<String>> words = new HashMap<>();

  private final Map<String, List<String>> partners = new HashMap<>();

  /** Splits a name such as "gScore" or "came_from" into words in lower case. */
  public static List<String> split(String name) {
    List<String> parts = new ArrayList<>();
    for (Matcher word = WORD.matcher(name); word.find(); ) {
      parts.add(word.group().toLowerCase(Locale.ROOT));
    }
    return parts;
  }

  static boolean isSelf(String name) {
    return name.equals("self") || name.equals("this");
  }

  private boolean has(String name, Set<String> any) {
    return !Collections.disjoint(words.computeIfAbsent(name, Names::split), any);
  }

  public boolean isParent(String name) {
    return has(name, PARENT);
  }

  public boolean isEnd(String name) {
    return has(name, ENDS);
  }

  boolean isPosition(String name) {
    return has(name, POSITION) && !isParent(name) && !isEnd(name);
  }

  public boolean isHeuristic(String name) {
    return has(name, HEURISTIC);
  }

  public boolean isPriority(String name) {
    return has(name, PRIORITY);
  }

  public boolean isOpenList(String name) {
    return has(name, OPEN);
  }

  public boolean isClosedSet(String name) {
    return has(name, CLOSED);
  }

  public boolean isPath(String name) {
    return has(name, PATH);
  }

  /** Whether a first coordinate is named as an x, and not as a row. */
  boolean isX(String name) {
    return name.toLowerCase(Locale.ROOT).replace("next", "").contains("x");
  }

  /**
   * Returns the names that the second coordinate may have, such as "ny" for "nx" and "new_col" for
   * "new_row".
   */
  List<String> partnersOf(String name) {
    return partners.computeIfAbsent(name, Names::findPartners);
  }

  private static List<String> findPartners(String name) {
    List<String> parts = split(name);
    List<String> found = new ArrayList<>();
    for (String part : parts) {
      // A word of two letters, such as "nx" or "cr", ends in its coordinate.
      String first = part.length() == 2 ? part.substring(1) : part;
      String second = SECOND.get(first);
      if (second != null && !name.startsWith("d")) {
        int at = name.toLowerCase(Locale.ROOT).lastIndexOf(part) + part.length() - first.length();
        for (String spelt : first.equals("row") ? List.of(second, "column") : List.of(second)) {
          String cased = name.charAt(at) < 'a' ? StringUtils.capitalize(spelt) : spelt;
          found.add(name.substring(0, at) + cased + name.substring(at + first.length()));
        }
      }
    }
    return found;
  }
}
