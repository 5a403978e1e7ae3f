package org.sightline.window.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.files.Samples;
import org.sightline.window.WindowFixture;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;

class ImportDialogTest extends WindowFixture {
  private void expectRemarks(String text) {
    eventually(
        () ->
            assertThat(lookup("#import-remarks").queryAllAs(Label.class))
                .anyMatch(label -> label.getText().contains(text)));
  }

  @Test
  void layersArePickedBeforeATiledMapOpens() throws IOException {
    Path map =
        Files.writeString(
            folder.resolve("a.tmx"),
            Samples.tmx(
                Samples.layer("Grass", "1,1,1,1,1,1") + Samples.layer("Trees", "0,1,0,0,0,0")));
    interact(() -> window.files().open(map));
    expectRemarks("Left out layers: \"Grass\", \"Trees\".");
    assertThat(lookup("Trees").queryAs(CheckBox.class).getWidth())
        .as("room for its name")
        .isGreaterThan(50);
    clickOn("Trees");
    expectRemarks("Left out layers: \"Grass\".");
    clickOn(
        lookup(".dialog-pane .button")
            .match(node -> "Open".equals(((Button) node).getText()))
            .queryButton());
    eventually(() -> assertThat(document().scenario().tiles()).hasToString(".#.\n..."));
    clickOn("#tool-tank").clickOn(screen(0, 0));
    assertThat(scenario().tanks())
        .extracting(Tank::radius)
        .as("a body that suits 16 px tiles")
        .containsExactly(6.0);
  }

  @Test
  void aProblemSetOpensAsASquadOfTheChosenSize() throws IOException {
    Files.writeString(folder.resolve("a.map"), "type octile\nheight 2\nwidth 4\nmap\n....\n....\n");
    Path set =
        Files.writeString(
            folder.resolve("a.scen"),
            "version 1\n0 a.map 4 2 0 0 3 0 3\n0 a.map 4 2 3 0 0 0 3\n0 a.map 4 2 0 0 1 1 2\n");
    interact(() -> window.files().open(set));
    expectRemarks("the Problems tab lists 3 problems");
    clickOn("#import-squad");
    expectRemarks("line 4: the start (0, 0) is also that of line 2");
    assertThat(lookup("Open").queryButton().isDisabled()).isTrue();
    interact(() -> lookup("#import-agents").queryTextInputControl().setText("many"));
    expectRemarks("must be a whole number from 1 to 3");
    interact(() -> lookup("#import-agents").queryTextInputControl().setText("2"));
    interact(() -> lookup("#import-algorithm").<String>queryComboBox().setValue("LaCAM"));
    expectRemarks(
        "The squad has 2 tanks, one for each problem from the first on, and LaCAM plans it.");
    clickOn("Open");
    Cooperate lacam = Cooperate.DEFAULTS.withAlgorithm(MapfAlgorithm.LACAM);
    eventually(
        () ->
            assertThat(scenario().tanks())
                .extracting(tank -> tank.behaviour())
                .containsExactly(
                    lacam.aimedAt(Maps.centre(3, 0)), lacam.aimedAt(Maps.centre(0, 0))));
    assertThat(window.files().problems().get()).as("picking one would pile the tanks up").isEmpty();
  }

  @Test
  void aFloorPlanFollowsItsSliders() throws IOException {
    Path plan =
        Files.write(folder.resolve("a.png"), Samples.plan("png", BufferedImage.TYPE_INT_RGB));
    interact(() -> window.files().open(plan));
    expectRemarks("40 × 30 tiles");
    interact(() -> lookup("#import-cell-size").queryAs(Slider.class).setValue(10));
    expectRemarks("4 × 3 tiles");
    Scenario before = scenario();
    clickOn(
        lookup(".dialog-pane .button")
            .match(node -> "Cancel".equals(((Button) node).getText()))
            .queryButton());
    assertThat(scenario()).isEqualTo(before);
  }

  @Test
  void aClickInThePreviewMakesEveryTileLikeItAWall() throws IOException {
    Path map =
        Files.writeString(
            folder.resolve("a.tmx"), Samples.tmx(Samples.layer("Ground", "1,3,1,1,3,2")));
    interact(() -> window.files().open(map));
    expectRemarks("is taken as ground");
    clickOn("#import-preview");
    eventually(
        () ->
            assertThat(lookup("#import-wall-tiles").queryTextInputControl().getText())
                .isEqualTo("2"));
  }

  @Test
  void aTablesColumnsArePickedBeforeItOpens() throws IOException {
    Path table =
        Files.writeString(folder.resolve("a.csv"), "stop1,stop2,km,toll\na,b,,7\nb,c,2,8\n");
    interact(() -> window.files().open(table));
    expectRemarks("cell C2, under \"km\", is empty");
    interact(
        () -> lookup("#import-cost").<String>queryComboBox().getSelectionModel().select("toll"));
    expectRemarks("Costs are taken from \"toll\".");
    clickOn(
        lookup(".dialog-pane .button")
            .match(node -> "Open".equals(((Button) node).getText()))
            .queryButton());
    eventually(() -> assertThat(document().scenario().searchesGraph()).isTrue());
    assertThat(scenario().graph().edges()).map(GraphEdge::cost).containsExactly(7.0, 8.0);
  }
}
