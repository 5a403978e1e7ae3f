package org.sightline.session.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sightline.DescribedByHand.key;
import static org.sightline.DescribedByHand.reference;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sightline.DescribedByHand;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.ValueType;

/** Public because {@link DescribedByHand} copies the nested records through their constructors. */
public class ItemsTest {
  private static final ValueType ANY = new ValueType.AnyBehaviour(Behaviour.class);

  public record Follow(String path) implements Behaviour, DescribedByHand {
    private static final RecordType<Follow> TYPE =
        new RecordType<>(
            "Follow", () -> null, List.of(reference("path", PaintedPath.SETTINGS, "")));

    @Override
    public RecordType<?> recordType() {
      return TYPE;
    }
  }

  public record Either(Behaviour first, List<Behaviour> rest)
      implements Behaviour, DescribedByHand {
    private static final RecordType<Either> TYPE =
        new RecordType<>(
            "Either",
            () -> null,
            List.of(key("first", ANY), key("rest", new ValueType.ListOf(ANY))));

    @Override
    public RecordType<?> recordType() {
      return TYPE;
    }
  }

  private static final Pathfind CHASE = Pathfind.DEFAULTS.withTarget("p1");
  private static final Tank TANK = Tank.of("t1", new Point(48, 48), CHASE);

  @Test
  void theNextIdIsTheFirstThatNoKindOfItemHas() {
    Scenario scenario =
        Scenario.DEFAULTS.withItems(
            List.of(TANK, Player.of("t2", TANK.at()), Tank.of("t4", TANK.at(), CHASE)));

    assertThat(Items.newTank(scenario, TANK.at()).id()).isEqualTo("t3");
  }

  @Test
  void deletingFixesReferencesAtAnyDepth() {
    Behaviour nested =
        new Either(CHASE, List.of(new Follow("kept"), new Either(new Follow("road"), List.of())));
    Tank tank = Tank.of("t1", TANK.at(), nested).withSquad("p1");
    Tank after = Items.delete(Scenario.DEFAULTS.with(tank), Set.of("p1", "road")).tanks().get(0);

    assertThat(after.squad()).isEqualTo("p1");
    assertThat(after.behaviour())
        .isEqualTo(
            new Either(
                Pathfind.DEFAULTS,
                List.of(new Follow("kept"), new Either(new Stand(), List.of()))));
  }

  @Test
  void aCopyTakesTheNearestFreeCell() {
    Scenario scenario = Scenario.of(Tiles.of(List.of("####", "#.#.", "####"))).with(TANK);

    assertThat(Items.copy(scenario, TANK)).isEqualTo(Tank.of("t2", new Point(112, 48), CHASE));
  }

  @Test
  void aCopyOfAShapeKeepsOffAgents() {
    Shape shape = new Shape("s1", new Box(0, 0, 32, 32).corners());

    assertThat(
            Items.copy(
                Scenario.DEFAULTS.withItems(List.of(shape, Player.of("p1", TANK.at()))), shape))
        .isEqualTo(new Shape("s2", new Box(-32, 32, 0, 64).corners()));
  }

  @Test
  void anAgentWithNowhereToGoIsNamed() {
    Scenario wide =
        Scenario.DEFAULTS.with(new Player("p1", new Point(99, 99), 40, 3, null, List.of()));

    assertThatThrownBy(() -> Generator.MAZE.replaceMap(wide, 21, 21, 1))
        .isInstanceOf(EditRefused.class)
        .hasMessage("there is no room for player \"p1\" with its radius of 40 px");
  }

  @Test
  void turningWrapsAndStaysTidy() {
    assertThat(Items.turned(Items.facing(TANK, 350.1), 15).heading()).isEqualTo(5.1);
    assertThat(Items.turned(TANK, -15).heading()).isEqualTo(345);
  }

  @Test
  void aBowTieHasAreaButALineHasNone() {
    Point a = new Point(0, 0);
    Point c = new Point(10, 10);
    Shape bowTie = new Shape("s", List.of(a, c, new Point(10, 0), new Point(0, 10)));

    assertThat(Shapes.objectionTo(bowTie)).isEmpty();
    assertThat(Shapes.touches(bowTie, new Point(1, 5), 0)).isTrue();
    assertThat(Shapes.touches(bowTie, new Point(9, 5), 0)).isTrue();
    assertThat(Shapes.touches(bowTie, new Point(5, 1), 0)).isFalse();
    assertThat(Shapes.touches(bowTie, new Point(12, 5), 0)).isFalse();
    assertThat(Shapes.objectionTo(new Shape("s", List.of(a, c, new Point(3, 3)))))
        .contains("the shape would have no area");
  }
}
