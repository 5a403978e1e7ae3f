package org.sightline.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** A stop in a lesson: a place on the timeline, how the map is shown there, and what to say. */
@SettingsRecord
public record Bookmark(
    @Setting(label = "Caption", help = "What to say here, shown above the map.", required = true)
        String caption,
    @Setting(label = "Frame", help = "The frame that it shows.", min = 0, max = Limits.LAST_FRAME)
        int frame,
    @Setting(
            label = "Step",
            help = "The step of that frame, counted from 1.",
            min = 1,
            max = Integer.MAX_VALUE,
            absent = "last")
        @Nullable Integer step,
    @Setting(
            label = "Lane",
            help = "The tank, or the lab's method, whose steps are counted.",
            absent = "first")
        @Nullable String lane,
    @Setting(
            label = "View",
            help = "Two opposite corners of what is in view; with none, the whole map.",
            unit = "px")
        List<Point> view,
    @Setting(label = "Hidden", help = "The layers that are switched off.") List<LayerId> hidden,
    @Setting(label = "Panes", help = "What is shown beside the map while presenting.")
        List<Pane> panes,
    @Setting(
            label = "Tab",
            help =
                "The id of the tab that comes to the front, such as open-list. While presenting, no"
                    + " other tab is shown.",
            absent = "none")
        @Nullable String tab,
    @Setting(label = "Question", help = "What is asked on arriving here.", absent = "none")
        @Nullable Question question)
    implements BookmarkSettings {

  /** A part of the screen that a bookmark can show or leave out. */
  public enum Pane {
    PSEUDOCODE,
    NARRATION,
    DIAGRAM,
    LANES
  }

  public static final Bookmark DEFAULTS =
      new Bookmark(
          "",
          0,
          null,
          null,
          List.of(),
          List.copyOf(LayerId.USUALLY_HIDDEN),
          List.of(Pane.PSEUDOCODE, Pane.NARRATION, Pane.DIAGRAM),
          null,
          null);

  public Bookmark {
    view = List.copyOf(view);
    hidden = List.copyOf(hidden);
    panes = panes.stream().distinct().sorted().toList();
  }

  /** Returns the part of the map that is in view, or nothing if the whole map is. */
  public Optional<Box> framed() {
    return view.size() == 2 ? Optional.of(Box.between(view.get(0), view.get(1))) : Optional.empty();
  }
}
