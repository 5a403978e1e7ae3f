package org.sightline.scene.art;

import static org.sightline.scene.Look.fill;

import java.util.List;
import org.sightline.scene.Colour;
import org.sightline.scene.Role;

/**
 * The paints of one lane's body, in the colour of the lane's trail and name.
 *
 * @param hull a tank's hull or a figure's coat, in the game's look
 * @param turret the paler paint of a turret
 * @param distant the arrowhead that stands for a tank of a crowd, far out
 */
public record Livery(Role hull, Role turret, Role plainHull, Role distant) {
  private static final Role GREEN_HULL = coat(Colour.GREEN);
  private static final Role GREEN_TURRET = coat(Colour.of(0x5CCBA8));
  private static final Role GREEN_PLAIN_HULL = flat(Colour.GREEN);
  private static final Role GREEN_DISTANT = Role.of(fill(Colour.GREEN));
  private static final Role VERMILION_HULL = coat(Colour.VERMILION);
  private static final Role VERMILION_TURRET = coat(Colour.of(0xF0924A));
  private static final Role VERMILION_PLAIN_HULL = flat(Colour.VERMILION);
  private static final Role VERMILION_DISTANT = Role.of(fill(Colour.VERMILION));
  private static final Role PURPLE_HULL = coat(Colour.PURPLE);
  private static final Role PURPLE_TURRET = coat(Colour.of(0xE3A9C9));
  private static final Role PURPLE_PLAIN_HULL = flat(Colour.PURPLE);
  private static final Role PURPLE_DISTANT = Role.of(fill(Colour.PURPLE));
  private static final Role ORANGE_HULL = coat(Colour.ORANGE);
  private static final Role ORANGE_TURRET = coat(Colour.of(0xF2C25A));
  private static final Role ORANGE_PLAIN_HULL = flat(Colour.ORANGE);
  private static final Role ORANGE_DISTANT = Role.of(fill(Colour.ORANGE));
  private static final Role SKY_HULL = coat(Colour.SKY);
  private static final Role SKY_TURRET = coat(Colour.of(0x9AD3F3));
  private static final Role SKY_PLAIN_HULL = flat(Colour.SKY);
  private static final Role SKY_DISTANT = Role.of(fill(Colour.SKY));

  private static final List<Livery> LANES =
      List.of(
          new Livery(GREEN_HULL, GREEN_TURRET, GREEN_PLAIN_HULL, GREEN_DISTANT),
          new Livery(VERMILION_HULL, VERMILION_TURRET, VERMILION_PLAIN_HULL, VERMILION_DISTANT),
          new Livery(PURPLE_HULL, PURPLE_TURRET, PURPLE_PLAIN_HULL, PURPLE_DISTANT),
          new Livery(ORANGE_HULL, ORANGE_TURRET, ORANGE_PLAIN_HULL, ORANGE_DISTANT),
          new Livery(SKY_HULL, SKY_TURRET, SKY_PLAIN_HULL, SKY_DISTANT));

  /** Every player is purple, like the player's route. */
  public static final Livery PLAYERS = LANES.get(2);

  public static Livery ofLane(int lane) {
    return LANES.get(lane % LANES.size());
  }

  private static Role coat(Colour colour) {
    return Role.of(fill(colour).edged(Colour.NEAR_BLACK.faint(0.75), 1));
  }

  private static Role flat(Colour colour) {
    return Role.of(fill(colour).edged(Colour.NEAR_BLACK, 1).onlyPlain());
  }
}
