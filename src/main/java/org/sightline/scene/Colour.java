package org.sightline.scene;

/**
 * A colour in each theme, as ARGB. The hues are Okabe and Ito's, which colour-blind eyes tell
 * apart.
 */
public record Colour(int light, int dark, int highContrast, int plain) {
  public static final Colour NONE = new Colour(0, 0, 0, 0);

  /** Round the map. */
  public static final Colour MIST = of(0xE4E7EB, 0x0D1117, 0x000000);

  public static final Colour PAPER = of(0xFCFCFA, 0x1C222B, 0x000000);
  public static final Colour STONE = of(0x3B4351, 0x737E8F, 0xD8D8D8);

  /** The top, the face and the outline of a wall in the game's look. */
  public static final Colour WALL_TOP = of(0x8E99A7, 0x66717F);

  public static final Colour WALL_FACE = of(0x5E6877, 0x414A57);
  public static final Colour WALL_EDGE = of(0x39414E, 0x10151B);
  public static final Colour INK = of(0x14181F, 0xF2F5F8, 0xFFFFFF);
  public static final Colour BLUE = of(0x0072B2, 0x56B4E9, 0x7FD4FF);
  public static final Colour ORANGE = of(0xE69F00);
  public static final Colour SKY = of(0x56B4E9);
  public static final Colour GREEN = of(0x009E73);
  public static final Colour YELLOW = of(0xF0E442);
  public static final Colour VERMILION = of(0xD55E00);

  /** A vermilion that is dark enough to carry white text. */
  public static final Colour RUST = of(0xB34700);

  public static final Colour PURPLE = of(0xCC79A7);
  public static final Colour MOSS = of(0x5F7F52);
  public static final Colour WOOD = of(0xB8763A);
  public static final Colour WHITE = of(0xFFFFFF);
  public static final Colour NEAR_BLACK = of(0x14181F);
  public static final Colour BLACK = of(0x000000);

  /** Returns an opaque colour that is the same in every theme. */
  public static Colour of(int rgb) {
    return of(rgb, rgb, rgb);
  }

  /** Returns an opaque colour of the game's look, from its RGB by day and by night. */
  public static Colour of(int light, int dark) {
    return of(light, dark, dark);
  }

  /** Returns an opaque colour from its RGB in each theme. The plain theme has the light one. */
  public static Colour of(int light, int dark, int highContrast) {
    return new Colour(light, dark, highContrast, light).faint(1);
  }

  public Colour faint(double opacity) {
    return faint(opacity, opacity);
  }

  /** Returns this colour with one opacity on light paper, and another on dark. */
  public Colour faint(double onLight, double onDark) {
    return new Colour(
        withOpacity(light, onLight),
        withOpacity(dark, onDark),
        withOpacity(highContrast, onDark),
        withOpacity(plain, onLight));
  }

  /** Returns this colour in the plain look, and another in the game's look. */
  public Colour inGame(Colour game) {
    return new Colour(game.light, game.dark, highContrast, plain);
  }

  int in(Theme theme) {
    return switch (theme) {
      case LIGHT -> light;
      case DARK -> dark;
      case HIGH_CONTRAST -> highContrast;
      case PLAIN -> plain;
    };
  }

  private static int withOpacity(int colour, double opacity) {
    return (int) Math.round(opacity * 255) << 24 | (colour & 0xFFFFFF);
  }
}
