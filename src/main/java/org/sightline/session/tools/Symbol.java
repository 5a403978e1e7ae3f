package org.sightline.session.tools;

/** The pictures that a tool's button can have, in a front end whose buttons have pictures. */
public enum Symbol {
  POINTER,
  WALL,
  WAVES,
  ERASER,
  POLYGON,
  DOOR,
  LINE,
  POLYLINE,
  MARKED_PATH,
  TANK,
  PERSON,
  FLASK,
  PLUS,
  START,
  TARGET
}
