package org.sightline.scene;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * Text that waits for {@link Labels} to find it a place.
 *
 * @param texts the wordings, from the fullest to the one that needs least room
 * @param spots the centres that the text may have, best first; with none, it stands beside {@code
 *     point}
 * @param fits a further condition on the area that the text covers
 */
public record Label(
    Role role,
    List<String> texts,
    Point point,
    double clearance,
    List<Point> spots,
    Predicate<Box> fits) {
  private static final int LONGEST = 32;

  /** Names a point, from at least {@code clearance} away. */
  public static Label beside(Role role, Point point, double clearance, String... texts) {
    return new Label(
        role,
        Stream.of(texts).map(text -> StringUtils.abbreviate(text, "…", LONGEST)).toList(),
        point,
        clearance,
        List.of(),
        any -> true);
  }

  /** Writes on what is named, such as an edge or a region, at one of these spots. */
  public static Label on(Role role, List<Point> spots, String text) {
    return new Label(role, List.of(text), spots.get(0), 0, spots, any -> true);
  }

  /** Returns this label with the condition that its area passes a test. */
  public Label onlyWhere(Predicate<Box> test) {
    return new Label(role, texts, point, clearance, spots, test);
  }
}
