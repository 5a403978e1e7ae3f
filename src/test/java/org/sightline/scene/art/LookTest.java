package org.sightline.scene.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.CellRaster;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Style;
import org.sightline.scene.Surface;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.AgentOverlay;
import org.sightline.session.edit.Anchor;
import org.sightline.session.edit.Resize;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.LayerId;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.picture.Underlay;
import org.sightline.world.recording.Backdrop;

/** Checks the game's look and the plain look by what reaches a surface. */
class LookTest {
  private static final Scenario YARD =
      Scenario.of(Tiles.of(List.of("......", ".###..", "....4.", "......")));

  /** Keeps what is drawn, bottom first: a raster, a picture, or the style of a shape. */
  private static final class Drawn implements Surface {
    final List<Object> all = new ArrayList<>();

    Drawn(Sketch sketch, Theme theme) {
      draw(sketch.marks(), sketch.viewport(), Point.ZERO, theme);
    }

    @Override
    public void cells(CellRaster raster, Box box) {
      all.add(raster);
    }

    @Override
    public void image(Backdrop picture, Box box) {
      all.add(picture);
    }

    @Override
    public void path(Style style, List<Point> points, boolean closed) {
      all.add(style);
    }

    @Override
    public void disc(Style style, Point centre, double radius) {
      all.add(style);
    }

    @Override
    public void text(
        Style style, Point at, String text, double size, boolean bold, boolean centred) {
      all.add(style);
    }

    <T> List<T> only(Class<T> kind) {
      return all.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
  }

  private static Sketch sketchOf(Scenario scenario, int frame, int pane, LayerId... hidden) {
    Sketch sketch =
        new Sketch(
            scenario,
            Viewport.fitting(scenario.bounds(), 900, 600, scenario.tileSize()),
            Set.of(hidden),
            pane);
    Topics.ALL.picture().sketch(sketch, Topics.ALL.debug(scenario).at(Position.endOf(frame), null));
    return sketch;
  }

  private static List<Mark.Area> artOf(Sketch sketch, Role role) {
    return sketch.marks().stream()
        .map(mark -> mark instanceof Mark.OnGround lying ? lying.mark() : mark)
        .flatMap(mark -> mark instanceof Mark.Art art ? art.marks().stream() : Stream.empty())
        .flatMap(
            mark ->
                mark instanceof Mark.Area area && area.role() == role
                    ? Stream.of(area)
                    : Stream.empty())
        .toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAIN", "HIGH_CONTRAST"})
  void thePlainLookHasFlatWallsAndGridLines(Theme theme) {
    Drawn drawn = new Drawn(sketchOf(YARD, 0, 0), theme);
    assertThat(drawn.only(CellRaster.class)).hasSize(1);
    assertThat(drawn.only(Style.class))
        .containsOnly(
            theme.style(Roles.GRID_LINE), theme.style(Roles.RULER), theme.style(Roles.GROUND_COST));
    assertThat(drawn.only(CellRaster.class).get(0).pixels().get(1))
        .isEqualTo(theme == Theme.PLAIN ? 0xFFFCFCFA : 0xFF000000);
  }

  @Test
  void aRunOfWallHasOneFaceWhichLiesInsideItsCells() {
    List<Mark.Area> faces = artOf(sketchOf(YARD, 0, 0), ArtRoles.WALL_FACE);
    assertThat(faces).hasSize(1);
    assertThat(Box.enclosing(faces.get(0).corners()))
        .isEqualTo(new Box(32, 64 - 0.3 * 32, 128, 64));
  }

  @Test
  void aLargeMapSeenWholeHasNoArtOnItsGround() {
    assertThat(sketchOf(Scenario.of(Tiles.filled(100, 60, Tiles.WALL)), 0, 0).marks())
        .noneMatch(Mark.OnGround.class::isInstance);
  }

  @Test
  void aColouredWallIsPaintedOverItsArtAndAColouredCellHasNoPlant() {
    Sketch bare = sketchOf(YARD, 0, 0);
    Style tuft = Theme.LIGHT.style(ArtRoles.TUFT);
    assertThat(new Drawn(bare, Theme.LIGHT).all).contains(tuft);
    assertThat(new Drawn(bare, Theme.LIGHT).only(CellRaster.class)).hasSize(1);
    bare.field((x, y) -> Roles.OPEN);
    Drawn drawn = new Drawn(bare, Theme.LIGHT);
    assertThat(drawn.all)
        .doesNotContain(tuft)
        .containsSubsequence(
            Theme.LIGHT.style(ArtRoles.WALL_FACE), drawn.only(CellRaster.class).get(1));
  }

  @Test
  void hiddenCostlyGroundLosesItsBanks() {
    assertThat(artOf(sketchOf(YARD, 0, 0), ArtRoles.BANK)).hasSize(2);
    assertThat(artOf(sketchOf(YARD, 0, 0, LayerId.COSTLY_GROUND), ArtRoles.BANK)).isEmpty();
  }

  private static Scenario raceOf(int tanks) {
    return Scenario.of(Tiles.filled(14, 8, Tiles.GROUND))
        .withPlayers(List.of(Player.DEFAULTS.withId("p").withAt(new Point(400, 48))))
        .withTanks(
            IntStream.range(0, tanks)
                .mapToObj(
                    i ->
                        Tank.DEFAULTS
                            .withId("t" + i)
                            .withAt(new Point(48, 48 + 32 * i))
                            .withBehaviour(Pathfind.DEFAULTS))
                .toList());
  }

  @ParameterizedTest
  @EnumSource
  void eachHullHasTheColourOfItsTrail(Theme theme) {
    List<Integer> fills =
        new Drawn(sketchOf(raceOf(5), 0, 0), theme)
            .only(Style.class).stream().map(Style::fill).toList();
    assertThat(fills)
        .containsSubsequence(
            IntStream.range(0, 5)
                .mapToObj(lane -> theme.style(AgentOverlay.trailRole(lane)).stroke())
                .toList());
  }

  @Test
  void aPaneShowsOneHullInTheColourOfItsLane() {
    Sketch third = sketchOf(raceOf(3).withCompare(true), 1, 2);
    assertThat(IntStream.range(0, 2).mapToObj(lane -> artOf(third, Livery.ofLane(lane).hull())))
        .allMatch(List::isEmpty);
    assertThat(third.drawn()).containsKey(Livery.ofLane(2).plainHull());
  }

  @Test
  void trackMarksStayWhereTheyWereMadeAndGoWithTheTrail() {
    List<Mark.Area> early = artOf(sketchOf(raceOf(1), 30, 0), ArtRoles.PRINT);
    assertThat(early).isNotEmpty();
    assertThat(artOf(sketchOf(raceOf(1), 60, 0), ArtRoles.PRINT).subList(0, early.size()))
        .usingRecursiveComparison()
        .withEqualsForType((one, other) -> Math.abs(one - other) < 1e-6, Double.class)
        .isEqualTo(early);
    assertThat(artOf(sketchOf(raceOf(1), 30, 0, LayerId.TRAIL), ArtRoles.PRINT)).isEmpty();
  }

  @Test
  void aPictureLiesUnderTheCellsAndIsSwitchedInTheLegend() {
    Scenario pictured = YARD.withPicture(Underlay.DEFAULTS.withColumns(6).withRows(4));
    Drawn drawn = new Drawn(sketchOf(pictured, 0, 0), Theme.LIGHT);
    CellRaster cells = drawn.only(CellRaster.class).get(0);
    assertThat(drawn.all).containsSubsequence(Backdrop.DEFAULTS, cells);
    assertThat(cells.pixels().get(0) >>> 24).isLessThan(128);
    Sketch off = sketchOf(pictured, 0, 0, LayerId.PICTURE);
    assertThat(off.legend()).contains(Roles.PICTURE_LAYER);
    assertThat(new Drawn(off, Theme.LIGHT).only(Backdrop.class)).isEmpty();
  }

  @Test
  void aPictureMovesWithTheOldMapWhenTheMapGrows() {
    Scenario grown =
        new Resize(
                YARD.withPicture(Underlay.DEFAULTS.withColumns(6).withRows(4)),
                10,
                6,
                Anchor.CENTRE)
            .after();
    assertThat(grown.picture().covers(1)).isEqualTo(new Box(2, 1, 8, 5));
  }
}
