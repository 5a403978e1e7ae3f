package org.sightline.course.export;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.topic.Topics;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;

/**
 * How an export shows a moment.
 *
 * @param view the part of the map to show, or null for all of it
 * @param question what a picture asks in place of its narration, hiding the answer; or nothing
 * @param mapOnly whether to leave out the title, the pseudocode, the legend and the narration
 */
public record Framing(
    Theme theme,
    Set<LayerId> hidden,
    @Nullable Box view,
    int width,
    int height,
    boolean mapOnly,
    String question) {
  public static final Framing USUAL =
      new Framing(Theme.LIGHT, LayerId.USUALLY_HIDDEN, null, 1280, 720, false, "");

  /** Returns a framing of the map alone, within this size and with no spare backdrop. */
  Framing croppedTo(Scenario scenario, int mostWidth, int mostHeight) {
    if (Topics.ALL.picture().diagram(scenario).isPresent()) {
      return new Framing(theme, hidden, view, mostWidth, mostHeight, true, question);
    }
    Box shown = view != null ? view : Topics.ALL.picture().extent(scenario);
    List<Box> panes =
        Topics.ALL.picture().layout(scenario, new Box(0, 0, mostWidth, mostHeight)).maps();
    Box pane = panes.get(0);
    double scale =
        Viewport.fitting(shown, pane.width(), pane.height(), scenario.tileSize()).scale();
    // A pane keeps room for its title.
    double spareWidth =
        pane.width()
            - Math.max(shown.width() * scale + 2 * Viewport.MARGIN, Math.min(190, pane.width()));
    double spareHeight = pane.height() - shown.height() * scale - 2 * Viewport.MARGIN;
    return new Framing(
        theme,
        hidden,
        view,
        (int) (mostWidth - spareWidth * Math.min(2, panes.size())),
        (int) (mostHeight - spareHeight * Math.floorDiv(panes.size() + 1, 2)),
        true,
        question);
  }
}
