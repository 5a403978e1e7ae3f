package org.sightline.course.export;

import java.util.List;
import java.util.Set;
import org.sightline.scene.Theme;
import org.sightline.simulation.LanePosition;
import org.sightline.topic.Topics;
import org.sightline.world.Bookmark;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;

/**
 * A lesson's picture for a gallery: the map at its middle bookmark, or at an earlier question,
 * whose answer it must not show.
 */
public final class Thumbnail {
  /** The width at which a thumbnail is shown. The file has twice as many pixels each way. */
  public static final int WIDTH = 224;

  public static final int HEIGHT = 126;

  /** A run with more than this many cells, or frames times agents, shows its start. */
  private static final int QUICK = 20_000;

  private Thumbnail() {}

  /** Returns the picture as a PNG. */
  public static byte[] of(Scenario scenario, Theme theme) {
    List<Bookmark> marks = scenario.bookmarks();
    Bookmark mark =
        marks.isEmpty()
            ? Bookmark.DEFAULTS.withFrame(1)
            : marks.stream()
                .limit(marks.size() / 2)
                .filter(each -> each.question() != null)
                .findFirst()
                .orElse(marks.get(marks.size() / 2));
    boolean quick =
        scenario.tiles().width() * scenario.tiles().height() <= QUICK
            && mark.frame() * scenario.agents().size() <= QUICK;
    LanePosition place = quick ? LanePosition.of(mark) : LanePosition.START;
    Set<LayerId> hidden = Set.of(LayerId.HEAT, LayerId.NUMBERS);
    Framing framing = new Framing(theme, hidden, null, 2 * WIDTH, 2 * HEIGHT, true, "");
    return Exports.bitmap(Topics.ALL.debug(scenario).at(place.position(), place.lane()), framing)
        .png();
  }
}
