package org.sightline.world.format.recording;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a column of a CSV can mean, with its headings from the likeliest to the least likely. */
enum Column {
  FRAME(
      "frame",
      "frameid",
      "frameno",
      "framenumber",
      "framecount",
      "frameindex",
      "frameidx",
      "frames",
      "tick",
      "ticks",
      "step",
      "timestep",
      "iteration",
      "turn"),
  TIME(
      "time",
      "t",
      "seconds",
      "sec",
      "secs",
      "timestamp",
      "elapsed",
      "elapsedtime",
      "gametime",
      "simtime"),
  AGENT(
      "agent",
      "agentid",
      "agentname",
      "entity",
      "entityid",
      "trackid",
      "id",
      "uniqueid",
      "enemy",
      "player",
      "object",
      "objectid",
      "particle",
      "who",
      "unit",
      "actor",
      "name"),
  /** Tells apart agents that are numbered within their kind. */
  KIND("type", "kind", "species", "breed"),
  X(
      "x",
      "posx",
      "positionx",
      "xpos",
      "xposition",
      "px",
      "xcor",
      "xcoord",
      "locationx",
      "worldx",
      "centerx",
      "centrex",
      "xcenter"),
  Y(
      "y",
      "posy",
      "positiony",
      "ypos",
      "yposition",
      "py",
      "ycor",
      "ycoord",
      "locationy",
      "worldy",
      "centery",
      "centrey",
      "ycenter"),
  Z("z", "posz", "positionz", "zpos", "zposition", "pz", "zcoord", "locationz", "worldz"),
  /** Both coordinates in one cell, as in "(3, 4)". */
  POSITION("at", "position", "pos", "location", "currentposition", "currentlocation"),
  HEADING("heading", "angle", "rotation", "theta", "yaw"),
  STATE("state"),
  TARGET_X("targetx", "goalx"),
  TARGET_Y("targety", "goaly"),
  TARGET("target", "targetposition", "targetlocation", "goal"),
  RADIUS("radius"),
  SAY("say"),
  TELEPORT("teleport"),
  VARIABLE,
  /** A column with no heading, or one that belongs to another agent of the same row. */
  UNUSED;

  private static final Pattern UNIT =
      Pattern.compile("[(\\[].*[)\\]]|[ _.](ms|s|sec|px|m|cm|mm|deg|rad)$");
  private static final Pattern PUNCTUATION = Pattern.compile("[^a-z0-9]");

  @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
  private final List<String> headings;

  Column(String... headings) {
    this.headings = List.of(headings);
  }

  /**
   * Returns a heading in small letters, without its punctuation or its unit: "Pos X (m)" is "posx".
   */
  static String bare(String heading) {
    return PUNCTUATION
        .matcher(UNIT.matcher(heading.strip().toLowerCase(Locale.ROOT)).replaceAll(""))
        .replaceAll("");
  }

  /** Returns the index of the bare heading that most likely has this meaning, or -1. */
  int indexIn(List<String> bareHeadings) {
    return headings.stream()
        .mapToInt(bareHeadings::indexOf)
        .filter(index -> index >= 0)
        .findFirst()
        .orElse(-1);
  }
}
