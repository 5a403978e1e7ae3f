package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.files.ScenarioFiles;
import org.sightline.session.block.Table;
import org.sightline.simulation.Position;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.OpenListKind;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;

/** The main job from end to end, with the mouse and the keys. */
class DebuggerWindowTest extends WindowFixture {
  private static final Scenario CORRIDOR =
      Maps.chase(Maps.empty(9, 5), Maps.centre(1, 2), Maps.centre(7, 2), Pathfind.DEFAULTS);

  @Test
  void drawsPlacesStepsRewindsUndoesSavesAndReloads() throws BadInput {
    load(Maps.empty(9, 5));
    clickOn("#tool-wall").drag(screen(4, 0)).dropTo(screen(4, 3));
    clickOn("#tool-tank").clickOn(screen(1, 2));
    clickOn("#tool-player").clickOn(screen(7, 2));
    assertThat(scenario().tiles().toString()).isEqualTo("....#....\n".repeat(4) + ".........");

    clickOn("#step-forward");
    expectNarration("There is no path yet, so search from (1, 2) to (7, 2)");
    clickOn("#step-size").clickOn("Cell or phase").clickOn("#step-forward");
    // Down two diagonals, two along under the wall, and up two diagonals.
    expectNarration("The path has 7 cells and costs 7.66");
    type(KeyCode.LEFT);
    expectNarration("(1, 2) is the start, so the path is complete");
    clickOn("#more").clickOn("#go-to-start").clickOn("#more");
    expectNarration("This is the start");

    Scenario drawn = scenario();
    push(KeyCode.SHORTCUT, KeyCode.Z)
        .push(KeyCode.SHORTCUT, KeyCode.Z)
        .push(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(scenario()).isEqualTo(Maps.empty(9, 5));
    push(KeyCode.SHORTCUT, KeyCode.Y)
        .push(KeyCode.SHORTCUT, KeyCode.Y)
        .push(KeyCode.SHORTCUT, KeyCode.Y);

    Path file = folder.resolve("drawn.json");
    interact(() -> window.files().saveAs(file));
    eventually(() -> assertThat(document().modified().get()).isFalse());
    assertThat(ScenarioFiles.read(file)).isEqualTo(drawn);
    load(Maps.empty(3, 3));
    interact(() -> window.files().open(file));
    eventually(() -> assertThat(document().scenario()).isEqualTo(drawn));
  }

  @Test
  void savingAsksBeforeItRemovesTypedComments() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("typed.json"), "{\"format\": 1, \"tiles\": [\"...\"]} // week 3");
    interact(() -> window.files().open(file));
    eventually(() -> assertThat(document().scenario()).isEqualTo(Maps.of("...")));
    clickOn("#tool-wall").clickOn(screen(1, 0)).push(KeyCode.SHORTCUT, KeyCode.S);
    eventually(() -> assertThat(lookup("Save without them").queryAll()).isNotEmpty());
    assertThat(file).content().contains("week 3");
    clickOn("Save without them");
    eventually(() -> assertThat(file).content().contains(".#."));
    assertThat(ScenarioFiles.hasComments(file)).isFalse();
  }

  @Test
  void aSettingThatWasClickedOrTypedLeavesTheKeysToTheDebugger() {
    load(CORRIDOR);
    clickOn(screen(1, 2))
        .doubleClickOn("#setting-weight")
        .write("2")
        .type(KeyCode.ENTER, KeyCode.ESCAPE)
        .type(KeyCode.RIGHT);
    expectNarration("There is no path yet");
    clickOn("#setting-smooth").type(KeyCode.UP, 6).type(KeyCode.SPACE);
    expectNarration("Arrived");
    assertThat(((Pathfind) scenario().tanks().get(0).behaviour()).smooth()).isTrue();
  }

  @Test
  void longWorkLeavesTheWindowFreeAndCanBeCancelled() {
    // A plain list makes this flood take many minutes.
    Pathfind slow =
        Pathfind.DEFAULTS.withAlgorithm(Algorithm.DIJKSTRA).withOpenList(OpenListKind.LIST);
    load(Maps.chase(Maps.empty(3000, 3000), Maps.centre(1500, 1500), Maps.centre(0, 0), slow));
    clickOn("#step-forward");
    eventually(() -> assertThat(lookup("#cancel-work").queryAll()).hasSize(1));
    clickOn("#cancel-work");
    eventually(() -> assertThat(lookup("#cancel-work").queryAll()).isEmpty());
    load(CORRIDOR);
    clickOn("#step-forward");
    expectNarration("There is no path yet");
  }

  @Test
  void theOpenListIsSortedAndTiedToTheMap() {
    load(CORRIDOR);
    interact(() -> window.debugger().go(new Position(1, 11)));
    expectNarration("Open (2, 1)");
    TableView<Table.Row> table = lookup("#open-table").queryTableView();
    eventually(
        () ->
            assertThat(table.getItems())
                .hasSize(8)
                .first()
                .extracting(Table.Row::place)
                .isEqualTo(new Cell(2, 2)));
    moveTo("(2, 2)");
    assertThat(onFx(() -> window.session().selection().hovered().get())).isEqualTo(new Cell(2, 2));
    moveTo(screen(2, 1));
    eventually(
        () ->
            assertThat(
                    ((Table.Row) inState(TableRow.class, ".table-row-cell", "pointed").getItem())
                        .place())
                .isEqualTo(new Cell(2, 1)));
  }

  @Test
  void aCellsHistoryLinksToItsSteps() {
    load(CORRIDOR);
    interact(() -> window.debugger().go(Position.endOf(1)));
    expectNarration("Drive");
    clickOn(screen(4, 2));
    eventually(() -> assertThat(lookup("#cell .hyperlink").queryAll()).hasSize(2));
    clickOn(lookup("#cell .hyperlink").nth(1).<Node>query());
    expectNarration("Expand (4, 2)");
    assertThat(onFx(() -> inState(Label.class, ".code-row", "current").getText()))
        .contains("lowest f");
  }

  @Test
  void playingEndsWithTheTankArrivedAndTheLegendSwitchesLayers() {
    load(CORRIDOR);
    type(KeyCode.UP, 6).clickOn("#play-or-pause");
    expectNarration("Arrived");
    eventually(
        () -> assertThat(lookup("#play-or-pause").queryButton().getText()).isEqualTo("Play"));
    clickOn("#layer-closed");
    assertThat(onFx(() -> Set.copyOf(window.map().view().hiddenLayers().get())))
        .containsExactlyInAnyOrder(LayerId.HEAT, LayerId.CLOSED);
    clickOn("#more").clickOn("#play-backwards");
    expectNarration("This is the start");
  }

  @Test
  void zoomKeepsThePointUnderThePointer() {
    load(CORRIDOR);
    Point2D before = screen(2, 1);
    double scale = onFx(() -> window.map().viewport().scale());
    moveTo(before).scroll(3, VerticalDirection.UP);
    assertThat(onFx(() -> window.map().viewport().scale())).isNotEqualTo(scale);
    assertThat(screen(2, 1).distance(before)).isLessThan(2);
    type(KeyCode.F);
    assertThat(onFx(() -> window.map().viewport().scale())).isEqualTo(scale);
  }
}
