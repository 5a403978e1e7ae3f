package org.sightline.topic.recording;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.MOSS;
import static org.sightline.scene.Colour.NEAR_BLACK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Colour.WOOD;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import java.util.List;
import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which a recording is drawn. */
public final class RecordingRoles {
  static final Layer TARGET_LAYER =
      new Layer(LayerId.RECORDED_TARGET, "Target", Glyph.RING, line(INK, 2));
  static final Layer SAID_LAYER =
      new Layer(LayerId.SAID, "Words", Glyph.NONE, Tags.tinted(Colour.YELLOW));
  static final Layer FINDINGS_LAYER =
      new Layer(LayerId.FINDINGS, "Finding", Glyph.RING, line(VERMILION, 3).dashed(6));
  static final Layer GHOST_LAYER =
      new Layer(
          LayerId.GHOST,
          "Recorded agent",
          Glyph.RING,
          fill(INK.faint(0.18)).edged(INK.faint(0.7), 1.5).dashed(4));

  static final Role TARGET = TARGET_LAYER.role();
  static final Role SAID = SAID_LAYER.role();
  static final Role FINDING = FINDINGS_LAYER.role();
  static final Role FINDING_NAME = FINDINGS_LAYER.role(Tags.tinted(VERMILION));
  static final Role GHOST = GHOST_LAYER.role();
  static final Role GHOST_LINE = GHOST_LAYER.role(line(INK.faint(0.45), 2).coverable());
  static final Role GHOST_NAME = GHOST_LAYER.role(fill(PAPER.faint(0.85)).edged(INK, 0));
  static final Role TO_TARGET = TARGET_LAYER.role(line(INK.faint(0.5), 1.2).dashed(4).coverable());
  static final Role NOSE = Role.of(line(NEAR_BLACK, 2.5).onlyPlain());
  static final Role ABSENT = Role.of(line(INK.faint(0.5), 1.5).dashed(3));
  static final Role AWAY = Role.of(fill(Colour.NONE));
  static final Role PLOT = Role.of(line(BLUE, 1.8));
  static final Role PLOT_FRAME = Role.of(line(INK.faint(0.25), 1));
  static final Role PLOT_FINDING = Role.of(fill(VERMILION.faint(0.14)));

  /** The bodies have the colours of {@link AgentOverlay#nameRole}. */
  static final Role FIRST_BODY = body(Colour.of(0x5CCBA8));

  static final Role SECOND_BODY = body(Colour.of(0xF0924A));
  static final Role THIRD_BODY = body(PURPLE);
  static final Role FOURTH_BODY = body(Colour.of(0xF2C25A));
  static final Role FIFTH_BODY = body(SKY);
  private static final List<Role> BODIES =
      List.of(FIRST_BODY, SECOND_BODY, THIRD_BODY, FOURTH_BODY, FIFTH_BODY);

  /**
   * The layers of a game's drawings, which take the game's names. Any after the last share its
   * switch.
   */
  public static final List<Layer> DRAWN =
      List.of(
          drawn(LayerId.DRAWN_1, BLUE),
          drawn(LayerId.DRAWN_2, PURPLE),
          drawn(LayerId.DRAWN_3, WOOD),
          drawn(LayerId.DRAWN_4, MOSS),
          drawn(LayerId.DRAWN_5, SKY),
          drawn(LayerId.DRAWN_6, ORANGE),
          drawn(LayerId.DRAWN_7, GREEN),
          drawn(LayerId.DRAWN_8, INK));

  private RecordingRoles() {}

  private static Role body(Colour colour) {
    return Role.of(fill(colour).edged(INK, 1.5).onlyPlain());
  }

  private static Layer drawn(LayerId id, Colour colour) {
    return new Layer(id, "Other drawings", Glyph.LINE, fill(colour.faint(0.1)).edged(colour, 2));
  }

  static Role bodyOf(int lane) {
    return BODIES.get(lane % BODIES.size());
  }

  /** Returns the layer with this name, among all that a game has drawn in. */
  static Layer layerCalled(String name, List<String> all) {
    int last = DRAWN.size() - 1;
    int index = all.indexOf(name);
    return index < last || all.size() == DRAWN.size()
        ? DRAWN.get(index).named(name)
        : DRAWN.get(last);
  }
}
