package org.sightline.session.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.session.SessionFixture;
import org.sightline.session.view.MapInput;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.navigation.OffGridPathfinding;
import org.sightline.world.Door;
import org.sightline.world.Shape;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;

class NavigationToolsTest extends SessionFixture {
  private List<String> toolsShown() {
    return session.tools().shown().get().stream().map(tool -> tool.face().name()).toList();
  }

  private Door door() {
    return scenario().doors().get(0);
  }

  @Test
  void aDoorIsCutIntoAWallToggledInTheFrameShownAndPaintedOver() {
    load(Maps.withBlock(CORRIDOR, 4, 0, 1, 5));
    assertThat(toolsShown()).doesNotContain("Door", "Graph");
    session.tools().pickDoorTool();
    sweep(cell(4, 1), cell(4, 2));
    assertThat(door().tiles()).containsExactly(new Cell(4, 1), new Cell(4, 2));
    pick("Select");
    for (int frame : new int[] {20, 40, 10}) {
      debugger.go(Position.endOf(frame));
      settle();
      sweep(cell(4, 1));
    }
    assertThat(door().toggles()).containsExactly(10);
    assertThat(moment().tankState(0).status()).isEqualTo(Status.UNREACHABLE);
    actions.undo();
    // With the door shut for good, the run ended in the next frame.
    assertThat(door().toggles()).containsExactly(20, 21);
    pick("Wall");
    sweep(cell(4, 1), cell(4, 2));
    assertThat(scenario().doors()).isEmpty();
  }

  @Test
  void waypointsAreAddedJoinedMovedAndDeleted() {
    load(
        Maps.chase(
            Maps.withBlock(Maps.empty(9, 5), 3, 0, 3, 4),
            Maps.centre(1, 0),
            Maps.centre(7, 0),
            Pathfind.DEFAULTS.withOver(Over.WAYPOINTS)));
    debugger.go(Position.endOf(1));
    assertThat(narration()).contains("no waypoints have been drawn");
    pick("Graph");
    sweep(cell(1, 4));
    sweep(cell(7, 3));
    sweep(cell(1, 4), cell(7, 3));
    assertThat(moment().tankState(0).status()).isEqualTo(Status.UNREACHABLE);
    sweep(cell(7, 3), cell(7, 4));
    assertThat(moment().search().search().result().cost())
        .isCloseTo(32 * (4 + 6 + 4), within(1e-3));
    sweepRight(cell(1, 4));
    assertThat(scenario().graph().edges()).isEmpty();
  }

  @Test
  void theMeshFollowsAShapeWhileItIsDragged() {
    load(
        Maps.chase(
                Maps.empty(12, 9),
                Maps.centre(0, 4),
                Maps.centre(11, 4),
                Pathfind.DEFAULTS.withOver(Over.NAVMESH))
            .with(new Shape("s", new Box(160, 100, 220, 180).corners())));
    debugger.go(Position.endOf(1));
    assertThat(bends()).isPositive();
    hold(MapInput.Button.PRIMARY, at(190, 140), at(190, 30));
    assertThat(bends()).isZero();
  }

  private int bends() {
    return ((OffGridPathfinding) moment().tankState(0).controller().chasing().orElseThrow())
            .plan()
            .points()
            .size()
        - 2;
  }
}
