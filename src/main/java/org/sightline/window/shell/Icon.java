package org.sightline.window.shell;

import java.util.Locale;
import org.kordamp.ikonli.Ikon;

/**
 * The Material Design icons that Sightline uses. The pack's own enums name 7,000, and are slow to
 * load.
 */
public enum Icon implements Ikon {
  ACCOUNT(0xF0004),

  BULLSEYE(0xF05DD),
  CHEVRON_DOUBLE_LEFT(0xF013D),
  CHEVRON_DOUBLE_RIGHT(0xF013E),
  CHEVRON_LEFT(0xF0141),
  CHEVRON_RIGHT(0xF0142),
  CIRCLE(0xF0765),

  CLOSE(0xF0156),
  CURSOR_DEFAULT_OUTLINE(0xF01BF),

  DOOR(0xF081A),
  DRAW(0xF0F49),
  ERASER(0xF01FE),
  FIT_TO_SCREEN_OUTLINE(0xF18F5),
  FLASK_OUTLINE(0xF0096),
  HELP_CIRCLE_OUTLINE(0xF0625),
  MAGNIFY(0xF0349),
  MAP_MARKER_PATH(0xF0D20),
  MINUS(0xF0374),
  PAUSE(0xF03E4),
  PLAY(0xF040A),
  PLUS(0xF0415),
  PLUS_CIRCLE_OUTLINE(0xF0419),
  PRESENTATION(0xF0428),
  RAY_START_ARROW(0xF0443),
  REDO(0xF044E),
  REWIND(0xF045F),
  SKIP_NEXT(0xF04AD),
  SKIP_PREVIOUS(0xF04AE),
  SPEEDOMETER(0xF04C5),
  SPOTLIGHT_BEAM(0xF04C9),
  TANK(0xF0D3A),
  TOOLS(0xF1064),
  UNDO(0xF054C),
  VECTOR_LINE(0xF055E),
  VECTOR_POLYGON(0xF0560),
  VECTOR_POLYLINE(0xF0561),
  VIEW_GRID_OUTLINE(0xF11D9),
  WALL(0xF07FE),
  WAVES(0xF078D);

  private final int code;

  Icon(int code) {
    this.code = code;
  }

  @Override
  public String getDescription() {
    String words = name().toLowerCase(Locale.ROOT).replace('_', '-');
    return "mdi2" + words.charAt(0) + "-" + words;
  }

  @Override
  public int getCode() {
    return code;
  }
}
