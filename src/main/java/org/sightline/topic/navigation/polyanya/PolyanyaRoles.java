package org.sightline.topic.navigation.polyanya;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.LayerId;

/** The layers and roles in which Polyanya's roots and intervals are drawn. */
final class PolyanyaRoles {
  static final Layer INTERVALS_LAYER =
      new Layer(LayerId.INTERVALS, "Open interval", Glyph.LINE, line(BLUE, 4));
  static final Layer IN_SIGHT_LAYER =
      new Layer(LayerId.IN_SIGHT, "Root sees", Glyph.SQUARE, fill(GREEN.faint(0.35)));
  static final Layer OUT_OF_SIGHT_LAYER =
      new Layer(LayerId.OUT_OF_SIGHT, "Root cannot see", Glyph.SQUARE, fill(PURPLE.faint(0.55)));
  static final Layer EXPANDED_LAYER =
      new Layer(LayerId.EXPANDED_INTERVALS, "Expanded interval", Glyph.LINE, line(ORANGE, 3));

  static final Layer ROOTS_LAYER = new Layer(LayerId.ROOTS, "Root", Glyph.RING, fill(INK));

  static final Role OPEN = INTERVALS_LAYER.role();
  static final Role INTERVAL_END = INTERVALS_LAYER.role(fill(PAPER).edged(BLUE, 1.2));
  static final Role TO_ROOT = ROOTS_LAYER.role(line(BLUE.faint(0.7), 1.2).dashed(3).coverable());
  static final Role ROOT = ROOTS_LAYER.role();
  static final Role EXPANDED = EXPANDED_LAYER.role();
  static final Role IN_SIGHT = IN_SIGHT_LAYER.role();
  static final Role RAY = IN_SIGHT_LAYER.role(line(GREEN, 1.5));
  static final Role OUT_OF_SIGHT = OUT_OF_SIGHT_LAYER.role();
  static final Role CURRENT = SearchRoles.CURRENT_LAYER.role(line(INK, 4));

  private PolyanyaRoles() {}
}
