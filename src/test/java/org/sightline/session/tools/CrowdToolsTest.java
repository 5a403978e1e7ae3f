package org.sightline.session.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.SettingsEditor;
import org.sightline.session.view.MapInput.Button;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.steering.Force;
import org.sightline.world.steering.ForceType;
import org.sightline.world.steering.Steer;

class CrowdToolsTest extends SessionFixture {
  private Tank first() {
    return scenario().tanks().get(0);
  }

  @Test
  void aRingAndABlockAreEachOneDragAndOneEdit() {
    load(Maps.empty(15, 11));
    pick("Tank");
    choose("tank-formation", "A ring");
    sweep(cell(7, 5), cell(11, 5));
    Point centre = Maps.centre(7, 5);
    assertThat(scenario().tanks())
        .hasSize(12)
        .allMatch(
            tank ->
                Math.abs(tank.at().distanceTo(centre) - 128) < 1
                    && tank.at().plus(tank.goal().orElseThrow()).distanceTo(centre.times(2)) < 1);
    actions.undo();
    assertThat(scenario().tanks()).isEmpty();
    choose("tank-formation", "A block");
    sweep(cell(1, 1), cell(4, 3));
    assertThat(scenario().tanks())
        .hasSizeGreaterThan(5)
        .allMatch(tank -> tank.at().x() < 5 * 32 && tank.at().y() < 4 * 32);
  }

  @Test
  void theMapHoldsStillWhileARingIsDraggedOut() {
    load(Maps.empty(14, 14));
    pick("Tank");
    choose("tank-formation", "A ring");
    Point rim = cell(11, 7);
    hold(Button.PRIMARY, cell(7, 7), cell(10, 7), rim, rim);
    assertThat(cell(11, 7)).isEqualTo(rim);
    release();
    assertThat(scenario().tanks()).hasSize(12);
    assertThat(cell(11, 7)).isNotEqualTo(rim);
  }

  @Test
  void aGoalIsGivenDraggedAndTakenAway() {
    load(Maps.chase(Maps.empty(9, 5), Maps.centre(1, 1), Maps.centre(8, 4), Direct.DEFAULTS));
    pick("Select");
    sweep(cell(1, 1));
    actions.toggleGoal();
    settle();
    assertThat(first().goal()).contains(Maps.centre(5, 1));
    sweep(cell(5, 1), cell(3, 3));
    assertThat(first().goal()).contains(Maps.centre(3, 3));
    actions.toggleGoal();
    assertThat(first().goal()).isEmpty();
  }

  private List<Force> forces() {
    return ((Steer) first().behaviour()).forces();
  }

  private FormField row(String name) {
    return FormField.of(first()).stream()
        .filter(field -> field.key().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void forcesAreAddedWeighedAndRemovedInTheSheet() {
    load(Maps.chase(Maps.empty(9, 5), Maps.centre(1, 1), Maps.centre(8, 4), Steer.DEFAULTS));
    SettingsEditor form =
        new SettingsEditor(document, first().id(), refusal -> assertThat(refusal).isEmpty());
    form.change(row("add"), () -> ForceType.WANDER);
    form.change(row("type-0"), () -> null);
    form.drag(row("weight-1"), 4);
    form.drag(row("weight-1"), 2.52);
    form.drop(row("weight-1"));
    assertThat(forces())
        .containsExactly(Force.of(ForceType.AVOID_OBSTACLES, 3), Force.of(ForceType.WANDER, 2.5));
    actions.undo();
    assertThat(forces().get(1).weight()).isEqualTo(1);
  }
}
