package org.sightline.scene.art;

import static org.sightline.scene.Colour.BLACK;
import static org.sightline.scene.Colour.NEAR_BLACK;
import static org.sightline.scene.Colour.WHITE;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Colour;
import org.sightline.scene.Role;

/** The paints of the game's look, by day and by night. */
final class ArtRoles {
  private static final Colour OUTLINE = Colour.of(0x232933, 0x0B0E13);
  private static final Colour SOIL = Colour.of(0x6B5A3A, 0xC9B98F);

  static final Role SHADOW = Role.of(fill(Colour.of(0x1E3320, 0).faint(0.17, 0.35)));
  static final Role TUFT = Role.of(fill(Colour.of(0x8FB070, 0x3D5A45).faint(0.6, 0.7)));
  static final Role VERGE = Role.of(fill(Colour.of(0xA9C28B, 0x34493C)));
  static final Role EARTH = Role.of(fill(Colour.of(0xB9A583, 0x3A3226)));
  static final Role PETAL = Role.of(fill(Colour.of(0xFFFFFF, 0x55705C)));
  static final Role POLLEN = Role.of(fill(Colour.of(0xE3CF7E, 0x8A9468)));
  static final Role BANK = Role.of(fill(Colour.of(0x6B5A3A, 0).faint(0.22, 0.35)));
  static final Role PUDDLE = Role.of(fill(Colour.of(0x6B5A3A, 0).faint(0.14, 0.22)));
  static final Role GLINT = Role.of(fill(WHITE.faint(0.35, 0.1)));
  static final Role REED = Role.of(fill(Colour.of(0x7C8A55, 0x68784A).faint(0.8)));
  static final Role SEAM = Role.of(fill(SOIL.faint(0.13, 0.09)));

  static final Role WALL_TOP = Role.of(fill(Colour.WALL_TOP));
  static final Role WALL_FACE = Role.of(fill(Colour.WALL_FACE));
  static final Role WALL_EDGE = Role.of(fill(Colour.WALL_EDGE));
  static final Role WALL_LIGHT = Role.of(fill(Colour.of(0xB5BEC8, 0x828D9B)));
  static final Role WALL_RIM =
      Role.of(fill(Colour.WALL_TOP).edged(Colour.of(0xB5BEC8, 0x828D9B), 1.2));
  static final Role MORTAR = Role.of(fill(BLACK.faint(0.24)));
  static final Role DARK_STONE = Role.of(fill(BLACK.faint(0.07, 0.1)));
  static final Role PALE_STONE = Role.of(fill(WHITE.faint(0.12, 0.07)));

  static final Role PLANK = Role.of(fill(Colour.WOOD).edged(OUTLINE, 1));
  static final Role GRAIN = Role.of(fill(Colour.of(0x7A4A20)));
  static final Role IRON = Role.of(fill(Colour.of(0x39414E)));
  static final Role BRASS = Role.of(fill(Colour.of(0xF2D27A)).edged(OUTLINE, 1));
  static final Role THRESHOLD = Role.of(fill(Colour.WOOD.faint(0.18)));
  static final Role EXIT_SIGN = Role.of(fill(Colour.of(0x007A59)));
  static final Role EXIT_WORD = Role.of(line(WHITE, 0));
  static final Role EXIT_PALE =
      Role.of(fill(Colour.of(0xF4FBF7, 0xB9D9CB)).edged(Colour.of(0x007A59), 1.5));
  static final Role EXIT_CHECK = Role.of(fill(Colour.of(0x3DAE88)));

  static final Role TRACK = Role.of(fill(Colour.of(0x3B4350, 0x59626F)));
  static final Role TREAD = Role.of(fill(Colour.of(0x8791A0, 0x1B2028)));
  static final Role BARREL = Role.of(fill(Colour.of(0xC9D0D8)).edged(OUTLINE, 1));
  static final Role OLD_TURRET = Role.of(fill(WHITE).edged(OUTLINE, 1));
  static final Role SHINE = Role.of(fill(WHITE.faint(0.4)));
  static final Role GRILLE = Role.of(fill(BLACK.faint(0.35)));
  static final Role LAMP = Role.of(fill(Colour.of(0xFFF3B8)));
  static final Role PRINT = Role.of(fill(SOIL.faint(0.26, 0.24)));
  static final Role OLD_PRINT = Role.of(fill(SOIL.faint(0.13, 0.12)));

  static final Role SKIN = Role.of(fill(Colour.of(0xF3CFA6)).edged(OUTLINE, 1));
  static final Role BOOT = Role.of(fill(Colour.of(0x3A3340, 0x8C8496)));
  static final Role EYE = Role.of(fill(NEAR_BLACK));
  static final Role POINTER = Role.of(fill(Colour.INK));

  private ArtRoles() {}
}
