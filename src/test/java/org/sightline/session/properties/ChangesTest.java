package org.sightline.session.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sightline.DescribedByHand.key;
import static org.sightline.DescribedByHand.reference;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.DescribedByHand;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.Leg;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.References;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.ValueType;

/** Uses settings records that the sheet has never heard of. */
public class ChangesTest {
  public record Patrol(String path, String target, double weight, Chase chase)
      implements Behaviour, DescribedByHand {
    private static final RecordType<Patrol> TYPE =
        new RecordType<>(
            "Patrol",
            () -> null,
            List.of(
                reference("path", PaintedPath.SETTINGS, ""),
                reference("target", Player.SETTINGS, "nearest"),
                key("weight", ValueType.Basic.NUMBER),
                key("chase", new ValueType.AnyBehaviour(Chase.class))));

    @Override
    public RecordType<?> recordType() {
      return TYPE;
    }
  }

  private static final Patrol PATROL = new Patrol("", null, 1, Pathfind.DEFAULTS);
  private static final Tank TANK = Tank.of("t1", new Point(48, 48), PATROL);

  private static FormField field(String id) {
    return FormField.of(TANK).stream()
        .filter(field -> field.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void nestedSettingsFollowTheirBehaviourAndCanBeChanged() {
    assertThat(FormField.of(TANK))
        .extracting(FormField::id)
        .startsWith("setting-id", "setting-behaviour", "setting-path", "setting-target")
        .containsSequence("setting-chase", "setting-chase-target")
        .doesNotHaveDuplicates();

    Patrol changed = (Patrol) field("setting-chase-weight").with(TANK, 5.0).behaviour();
    assertThat(((Pathfind) changed.chase()).weight()).isEqualTo(5);
    assertThat(changed.weight()).isEqualTo(1);
  }

  @Test
  void aChaseIsOfferedOnlyChases() {
    assertThat(SettingChoice.offered(field("setting-chase"), Scenario.DEFAULTS))
        .extracting(SettingChoice::text)
        .contains("Pathfinder")
        .doesNotContain("Stand still");
  }

  @Test
  void switchingKeepsWhatFitsAndFillsInWhatIsRequired() throws Refusal {
    Pathfind old = Pathfind.DEFAULTS.withTarget("p1").withWeight(50.0);
    Scenario scenario =
        Scenario.DEFAULTS.with(new PaintedPath("beat", List.of(new Cell(0, 0)), false));

    assertThat(Changes.switched(old, PATROL, scenario))
        .isEqualTo(new Patrol("beat", "p1", 1, Pathfind.DEFAULTS));
    assertThatThrownBy(() -> Changes.switched(old, PATROL, Scenario.DEFAULTS))
        .hasMessageContaining("needs a painted path");
  }

  @Test
  void renamingReachesNestedBehaviours() {
    Scenario scenario = Scenario.DEFAULTS.with(field("setting-chase-target").with(TANK, "p1"));

    Tank after = References.renamed(scenario, "p1", "hero").tanks().get(0);
    assertThat(field("setting-chase-target").valueIn(after)).isEqualTo("hero");
  }

  @Test
  void aNewTileSizeKeepsPlacesOnTheGrid() {
    Scenario before =
        Scenario.DEFAULTS
            .with(
                new Shape("rock", List.of(new Point(96, 0), new Point(128, 0), new Point(96, 32))))
            .with(
                Player.of("p1", new Point(48, 80))
                    .withRoute(List.of(new Leg.Wait(9), new Leg.Walk(new Point(16, 16)))));

    assertThat(Changes.withTileSize(before, 48).items())
        .containsExactly(
            new Shape("rock", List.of(new Point(144, 0), new Point(192, 0), new Point(144, 48))),
            Player.of("p1", new Point(72, 120))
                .withRoute(List.of(new Leg.Wait(9), new Leg.Walk(new Point(24, 24)))));
  }
}
