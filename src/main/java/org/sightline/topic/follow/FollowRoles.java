package org.sightline.topic.follow;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.world.LayerId;

/** The layers and roles in which a path follower is drawn. */
public final class FollowRoles {
  public static final Layer PROBE_LAYER =
      new Layer(LayerId.PROBE, "Probe", Glyph.LINE, line(BLUE, 3.5));
  public static final Layer SWEEP_LAYER =
      new Layer(LayerId.SWEEP, "Swept", Glyph.SQUARE, fill(SKY.faint(0.25)));
  public static final Layer VERDICTS_LAYER =
      new Layer(LayerId.VERDICTS, "✓ touched  × not", Glyph.NONE, line(GREEN, 3));
  public static final Layer TARGET_LAYER =
      new Layer(LayerId.TARGET, "Target", Glyph.SQUARE, fill(YELLOW.faint(0.45)).edged(INK, 3));

  public static final Role PROBE = PROBE_LAYER.role();
  public static final Role SWEEP = SWEEP_LAYER.role();
  public static final Role HIT = VERDICTS_LAYER.role();
  public static final Role MISS = VERDICTS_LAYER.role(line(INK, 2));
  public static final Role WRONG_VERDICT =
      VERDICTS_LAYER.role(fill(VERMILION.faint(0.25)).edged(VERMILION, 3));
  public static final Role TESTED = Role.of(line(INK, 2.5).dashed(5));
  public static final Role TARGET = TARGET_LAYER.role();

  private FollowRoles() {}
}
