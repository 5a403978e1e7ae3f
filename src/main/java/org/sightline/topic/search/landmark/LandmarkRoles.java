package org.sightline.topic.search.landmark;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.NEAR_BLACK;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.WHITE;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import java.util.List;
import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Role;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which landmarks are drawn. */
final class LandmarkRoles {
  /** How one active landmark is drawn, with all that it gives an h to. */
  record Hue(Role badge, Role dot, Role link, Role wash) {}

  private static final Colour APRICOT = Colour.of(0xF0924A);

  static final Layer LANDMARKS_LAYER =
      new Layer(
          LayerId.LANDMARKS, "Landmarks", Layer.Glyph.RING, fill(WHITE).edged(NEAR_BLACK, 1.5));
  static final Layer GIVER_LAYER =
      new Layer(
          LayerId.LANDMARK_OF_H,
          "Landmark giving h",
          Layer.Glyph.RING,
          fill(PURPLE).edged(INK.faint(0.6), 0.7));
  static final Layer TRUTH_LAYER =
      new Layer(
          LayerId.H_AGAINST_TRUTH, "h near true cost", Layer.Glyph.SQUARE, fill(GREEN.faint(0.36)));
  private static final Layer DISTANCE_LAYER =
      new Layer(
          LayerId.FAR_FROM_LANDMARK,
          "Far from a landmark",
          Layer.Glyph.SQUARE,
          fill(BLUE.faint(0.6)));

  static final Role BADGE = LANDMARKS_LAYER.role();
  static final Role BADGE_NAME = LANDMARKS_LAYER.role(line(NEAR_BLACK, 0));
  static final Role SITE = LANDMARKS_LAYER.role(line(INK, 2));
  static final Role COST = LANDMARKS_LAYER.role(Tags.tinted(BLUE));
  static final Role TRUTH_TAG = TRUTH_LAYER.role(Tags.tinted(GREEN));

  /** The washes where h is exact, at least 90% of the true cost, and at least 75%. */
  static final Role EXACT = TRUTH_LAYER.role();

  static final Role CLOSE = TRUTH_LAYER.role(fill(GREEN.faint(0.2)));
  static final Role FAIR = TRUTH_LAYER.role(fill(GREEN.faint(0.08)));

  private static final Role FIRST_BADGE = badge(PURPLE);
  private static final Role FIRST_DOT = dot(PURPLE);
  private static final Role FIRST_LINK = link(PURPLE);
  private static final Role FIRST_WASH = wash(PURPLE);
  private static final Role SECOND_BADGE = badge(SKY);
  private static final Role SECOND_DOT = dot(SKY);
  private static final Role SECOND_LINK = link(SKY);
  private static final Role SECOND_WASH = wash(SKY);
  private static final Role THIRD_BADGE = badge(APRICOT);
  private static final Role THIRD_DOT = dot(APRICOT);
  private static final Role THIRD_LINK = link(APRICOT);
  private static final Role THIRD_WASH = wash(APRICOT);
  private static final Role FOURTH_BADGE = badge(YELLOW);
  private static final Role FOURTH_DOT = dot(YELLOW);
  private static final Role FOURTH_LINK = link(YELLOW);
  private static final Role FOURTH_WASH = wash(YELLOW);

  static final List<Hue> HUES =
      List.of(
          new Hue(FIRST_BADGE, FIRST_DOT, FIRST_LINK, FIRST_WASH),
          new Hue(SECOND_BADGE, SECOND_DOT, SECOND_LINK, SECOND_WASH),
          new Hue(THIRD_BADGE, THIRD_DOT, THIRD_LINK, THIRD_WASH),
          new Hue(FOURTH_BADGE, FOURTH_DOT, FOURTH_LINK, FOURTH_WASH));

  private static final Role DISTANCE_1 = DISTANCE_LAYER.role(fill(BLUE.faint(0.03)));
  private static final Role DISTANCE_2 = DISTANCE_LAYER.role(fill(BLUE.faint(0.12)));
  private static final Role DISTANCE_3 = DISTANCE_LAYER.role(fill(BLUE.faint(0.22)));
  private static final Role DISTANCE_4 = DISTANCE_LAYER.role(fill(BLUE.faint(0.33)));
  private static final Role DISTANCE_5 = DISTANCE_LAYER.role(fill(BLUE.faint(0.46)));
  private static final Role DISTANCE_6 = DISTANCE_LAYER.role();

  /** From the nearest to a landmark to the farthest. */
  static final List<Role> DISTANCES =
      List.of(DISTANCE_1, DISTANCE_2, DISTANCE_3, DISTANCE_4, DISTANCE_5, DISTANCE_6);

  private LandmarkRoles() {}

  private static Role badge(Colour colour) {
    return LANDMARKS_LAYER.role(fill(colour).edged(NEAR_BLACK, 1.5));
  }

  private static Role dot(Colour colour) {
    return GIVER_LAYER.role(fill(colour).edged(INK.faint(0.6), 0.7));
  }

  private static Role link(Colour colour) {
    return GIVER_LAYER.role(line(colour, 2.5).dashed(6).coverable());
  }

  private static Role wash(Colour colour) {
    return GIVER_LAYER.role(fill(colour.faint(0.3)));
  }
}
