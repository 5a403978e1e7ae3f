package org.sightline.session.tools;

/** The ways to lay down tiles. */
public enum PaintMode {
  BRUSH("Brush", "1", "Drag to %s."),
  LINE("Line", "2", "Drag a line; Shift keeps it straight."),
  RECTANGLE("Rectangle", "3", "Drag a rectangle; Shift hollows it."),
  FILL("Fill", "4", "Click to fill a patch of like tiles.");

  final String label;
  final String key;
  private final String hint;

  PaintMode(String label, String key, String hint) {
    this.label = label;
    this.key = key;
    this.hint = hint;
  }

  String hint(String action) {
    return hint.replace("%s", action);
  }
}
