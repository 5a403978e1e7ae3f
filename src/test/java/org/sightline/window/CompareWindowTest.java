package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.course.lesson.Bundled;
import org.sightline.world.Agent;
import org.sightline.world.behaviour.Pathfind;

class CompareWindowTest extends WindowFixture {
  private List<Integer> taken() {
    return moment().panes().stream()
        .map(
            pane ->
                pane.search() == null
                    ? -1
                    : pane.search().search().expandedBy(pane.search().step()))
        .toList();
  }

  @Test
  void searchesKeepPaceDifferAndFollowAnEditInAnyPane() {
    load(Maps.chase(Maps.empty(9, 5), Maps.centre(1, 2), Maps.centre(7, 2), Pathfind.DEFAULTS));
    eventually(() -> assertThat(lookup("#compare-searches").queryButton().isVisible()).isTrue());
    clickOn("#compare-searches");
    eventually(() -> assertThat(taken()).containsExactly(0, 0));
    clickOn("#first-difference");
    // Of the four cells at g = 1 Dijkstra takes the highest, while A* heads east.
    expectNarration("Expand (1, 1): its g, 1,");
    assertThat(onFx(this::taken)).containsExactly(2, 2);
    clickOn("#add-search").clickOn("jps");
    eventually(() -> assertThat(moment().panes()).hasSize(3));
    Point2D inSecondPane =
        screen(4, 2).add(onFx(() -> window.map().getChildrenUnmodifiable().get(1).getLayoutX()), 0);
    clickOn("#tool-wall").clickOn(inSecondPane);
    eventually(
        () ->
            assertThat(moment().panes())
                .allSatisfy(
                    pane ->
                        assertThat(pane.search().search().result().cost())
                            .isCloseTo(4 + 2 * Math.sqrt(2), within(1e-9))));
    assertThat(lookup("#compare-table .label").queryAllAs(Label.class))
        .extracting(Label::getText)
        .contains("dijkstra", "jps", "6.83");
  }

  @Test
  void aCaveatIsShownAboveTheMap() {
    load(Bundled.lesson("misleading-heuristic"));
    eventually(
        () ->
            assertThat(lookup("#caveat").queryLabeled().getText())
                .startsWith("Greedy looks only at h"));
  }

  @Test
  void aProblemSetOpensAsAListToPickFrom() throws IOException {
    Files.writeString(folder.resolve("a.map"), "type octile\nheight 2\nwidth 4\nmap\n....\n....\n");
    Path set =
        Files.writeString(
            folder.resolve("a.SCEN"),
            "version 1\n0 maps/a.map 4 2 0 0 3 0 3\n0 maps/a.map 4 2 3 1 1 0 2.41421\n");
    interact(() -> window.files().open(set));
    eventually(() -> assertThat(lookup("Open").queryButton().isDisabled()).isFalse());
    clickOn("Open");
    eventually(
        () -> assertThat(lookup("2.  (3, 1) to (1, 0), length 2.41").queryAll()).isNotEmpty());
    clickOn("2.  (3, 1) to (1, 0), length 2.41");
    assertThat(scenario().agents())
        .extracting(Agent::at)
        .containsExactly(Maps.centre(1, 0), Maps.centre(3, 1));
  }
}
