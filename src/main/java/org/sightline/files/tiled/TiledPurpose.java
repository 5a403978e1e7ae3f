package org.sightline.files.tiled;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a Tiled layer, tile or object is for, going by the words that level designers use. */
enum TiledPurpose {
  OBSTACLE,
  PLAYER_START,
  /** A trigger, an exit or the like, which stops no one. */
  MARKER,
  UNKNOWN;

  private static final Pattern BLOCKING =
      Pattern.compile("wall|collision|collide|obstacle|solid|blocked|blocking|impassable");
  private static final Pattern NEGATED =
      Pattern.compile("\\b(non|no|not|un) ?(" + BLOCKING + ")|wallpaper");
  private static final Pattern FREE = Pattern.compile("walkable|passable|sensor|is ?trigger");
  private static final Pattern NOT_THE_PLAYER =
      Pattern.compile("\\b(enem(y|ies)|npc|monster|mob|item|guard)s?\\b");
  private static final Pattern START =
      Pattern.compile("\\b(player|hero|spawn|spawnpoint|start)s?\\b");
  private static final Pattern MARKING =
      Pattern.compile(
          "\\b(exit|goal|finish|door|portal|teleport|warp|trigger|sensor|zone|area|region|location|checkpoint|waypoint|marker|event|pickup|coin|camera|light|sound)s?\\b");

  /**
   * Judges a node by its properties, then its class, then its name. The word "door" in a name is
   * ignored, since the door may be shut.
   */
  static TiledPurpose of(TiledNode node, String name) {
    return Stream.of(
            byProperties(node),
            byWords(node.get("class") + " " + node.get("type")),
            byWords(name.replaceAll("(?i)door", "")))
        .filter(purpose -> purpose != UNKNOWN)
        .findFirst()
        .orElse(UNKNOWN);
  }

  /** Whether a node's properties or class say that it is an obstacle. */
  static boolean isDeclaredObstacle(TiledNode node) {
    return of(node, "") == OBSTACLE;
  }

  private static TiledPurpose byProperties(TiledNode node) {
    for (TiledNode property : node.child("properties").map(TiledNode::children).orElse(List.of())) {
      String name = words(property.get("name"));
      String value = property.get("value").toLowerCase(Locale.ROOT);
      boolean on = List.of("true", "1", "yes").contains(value);
      if (on || List.of("false", "0", "no").contains(value)) {
        if (byWords(name) == OBSTACLE) {
          return on ? OBSTACLE : MARKER;
        }
        if (FREE.matcher(name).matches()) {
          return on ? MARKER : name.endsWith("able") ? OBSTACLE : UNKNOWN;
        }
      }
    }
    return UNKNOWN;
  }

  private static TiledPurpose byWords(String text) {
    String words = words(text);
    if (NEGATED.matcher(words).find()) {
      return MARKER;
    }
    if (BLOCKING.matcher(words).find()) {
      return OBSTACLE;
    }
    if (NOT_THE_PLAYER.matcher(words).find()) {
      return MARKER;
    }
    return START.matcher(words).find()
        ? PLAYER_START
        : MARKING.matcher(words).find() ? MARKER : UNKNOWN;
  }

  /** "PlayerStart_2" becomes "player start". */
  private static String words(String text) {
    return text.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
        .replaceAll("\\P{L}+", " ")
        .toLowerCase(Locale.ROOT)
        .strip();
  }
}
