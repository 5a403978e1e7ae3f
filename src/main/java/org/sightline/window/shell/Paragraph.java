package org.sightline.window.shell;

import javafx.scene.control.Label;

/** A label that wraps, and is never cut short. */
public final class Paragraph extends Label {
  public Paragraph(String id, String text) {
    super(text);
    setId(id);
    setWrapText(true);
    setMaxWidth(Double.MAX_VALUE);
    setMinHeight(USE_PREF_SIZE);
  }
}
