package org.sightline.scene;

import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;

import java.util.List;

/** The looks of labels that have a colour: plain ink on a pale plate, so that none shouts. */
public final class Tags {
  /** The share of a plate that is its colour. The rest is paper. */
  private static final double TINT = 0.3;

  /** A state, a count or a letter that the narration uses. */
  public static final Role NOTE = Role.of(tinted(Colour.YELLOW));

  public static final Role ALARM = Role.of(tinted(VERMILION));
  public static final Role GOOD = Role.of(tinted(GREEN));

  public static final Role FIRST_LANE = Role.of(tinted(GREEN));
  public static final Role SECOND_LANE = Role.of(tinted(VERMILION));
  public static final Role THIRD_LANE = Role.of(tinted(PURPLE));
  public static final Role FOURTH_LANE = Role.of(tinted(ORANGE));
  public static final Role FIFTH_LANE = Role.of(tinted(SKY));

  /** Lies over a body that stands on numbers, so that they can be read. */
  public static final Role VEIL = Role.of(Look.fill(PAPER.faint(0.74)));

  private static final List<Role> LANES =
      List.of(FIRST_LANE, SECOND_LANE, THIRD_LANE, FOURTH_LANE, FIFTH_LANE);

  private Tags() {}

  /** Returns the role for the name of an agent, in the colour of the lane with this number. */
  public static Role ofLane(int lane) {
    return LANES.get(lane % LANES.size());
  }

  static boolean isName(Role role) {
    return role == Roles.NAME || LANES.contains(role);
  }

  /** Returns the look of a label that belongs to marks of this colour. */
  public static Look tinted(Colour colour) {
    Colour plate =
        Colour.of(
            onPaper(colour, Theme.LIGHT),
            onPaper(colour, Theme.DARK),
            onPaper(colour, Theme.HIGH_CONTRAST));
    return Look.fill(plate.faint(0.92)).edged(INK, 0);
  }

  private static int onPaper(Colour colour, Theme theme) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int own = colour.in(theme) >> shift & 0xFF;
      int paper = PAPER.in(theme) >> shift & 0xFF;
      mixed |= (int) Math.round(TINT * own + (1 - TINT) * paper) << shift;
    }
    return mixed;
  }
}
