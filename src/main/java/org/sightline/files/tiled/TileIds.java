package org.sightline.files.tiled;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.world.Wording;

/** Some of a Tiled map's tiles, by the numbers that its layers store: the first is 1. */
public record TileIds(SortedSet<Integer> ids) {
  public static final TileIds NONE = of(IntStream.empty());

  private static final int MOST = 100_000;
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:[-–](\\d{1,9}))?");

  static TileIds of(IntStream ids) {
    return new TileIds(
        Collections.unmodifiableSortedSet(
            ids.boxed().collect(Collectors.toCollection(TreeSet::new))));
  }

  /**
   * Reads a list such as "2, 5-9", and throws {@link IllegalArgumentException} for anything else.
   */
  public static TileIds parse(String typed) {
    IntStream.Builder ids = IntStream.builder();
    long count = 0;
    for (String part : StringUtils.split(typed.replaceAll("\\s*([-–])\\s*", "$1"), ",; \t")) {
      Matcher range = RANGE.matcher(part);
      if (range.matches()) {
        int first = Integer.parseInt(range.group(1));
        int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
        if (first < 1 || last < first || (count += last - first + 1L) > MOST) {
          throw new IllegalArgumentException(
              Wording.quoted(part)
                  + " must go upward from 1 or more, and the limit is "
                  + MOST
                  + " ids");
        }
        IntStream.rangeClosed(first, last).forEach(ids);
      } else if (!part.equalsIgnoreCase("none")) {
        throw new IllegalArgumentException(
            Wording.quoted(part) + " is not a tile's id; write ids like 2, 5-9");
      }
    }
    return of(ids.build());
  }

  /** Returns a copy with the id added if it was missing, and removed if it was there. */
  public TileIds toggled(int id) {
    IntStream others = ids.stream().mapToInt(Integer::intValue).filter(other -> other != id);
    return of(ids.contains(id) ? others : IntStream.concat(others, IntStream.of(id)));
  }

  /** Writes the ids as {@link #parse} reads them, such as "2, 5-9". */
  @Override
  public String toString() {
    List<String> ranges = new ArrayList<>();
    for (int first : ids) {
      if (!ids.contains(first - 1)) {
        int last = first;
        while (ids.contains(last + 1)) {
          last++;
        }
        ranges.add(first + (last > first ? "-" + last : ""));
      }
    }
    return String.join(", ", ranges);
  }
}
