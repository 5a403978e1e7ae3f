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
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Role;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which landmarks are drawn. */
final class LandmarkRoles {
  /** How one active landmark is drawn, with all that it gives an h to. */
  record Hue(Role badge, Role dot, Role link, Role wash) {
    static Hue of(Colour colour) {
      return new Hue(
          LANDMARKS_LAYER.role(fill(colour).edged(NEAR_BLACK, 1.5)),
          GIVER_LAYER.role(fill(colour).edged(INK.faint(0.6), 0.7)),
          GIVER_LAYER.role(line(colour, 2.5).dashed(6).coverable()),
          GIVER_LAYER.role(fill(colour.faint(0.3))));
    }
  }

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
      new Layer(LayerId.WORKING, "Far from a landmark", Layer.Glyph.SQUARE, fill(BLUE.faint(0.6)));

  static final Role BADGE = LANDMARKS_LAYER.role();
  static final Role BADGE_NAME = LANDMARKS_LAYER.role(line(NEAR_BLACK, 0));
  static final Role SITE = LANDMARKS_LAYER.role(line(INK, 2));
  static final Role COST = LANDMARKS_LAYER.role(Tags.tinted(BLUE));
  static final Role TRUTH_TAG = TRUTH_LAYER.role(Tags.tinted(GREEN));

  /** The washes where h is exact, at least 90% of the true cost, and at least 75%. */
  static final Role EXACT = TRUTH_LAYER.role();

  static final Role CLOSE = TRUTH_LAYER.role(fill(GREEN.faint(0.2)));
  static final Role FAIR = TRUTH_LAYER.role(fill(GREEN.faint(0.08)));

  static final List<Hue> HUES =
      Stream.of(PURPLE, SKY, Colour.of(0xF0924A), YELLOW).map(Hue::of).toList();

  /** From the nearest to a landmark to the farthest. */
  static final List<Role> DISTANCES =
      DoubleStream.of(0.03, 0.12, 0.22, 0.33, 0.46, 0.6)
          .mapToObj(opacity -> DISTANCE_LAYER.role(fill(BLUE.faint(opacity))))
          .toList();

  private LandmarkRoles() {}
}
