package org.sightline.window.shell;

import javafx.scene.control.Label;

/** Shrinks a long sentence to fit its label, since a label that grew would make the map jump. */
public final class FittedType {
  private static final int SMALLEST = 11;

  /**
   * A letter's mean width and a line's height, at a font size of one, with room for ragged ends.
   */
  private static final double LETTER = 0.565;

  private static final double LINE = 1.25;

  private FittedType() {}

  public static void fit(Label label, double largest) {
    int size = Math.max(SMALLEST, (int) largest);
    while (size > SMALLEST
        && label.getText().length() * LETTER * size
            > label.getWidth() * Math.floor(label.getHeight() / LINE / size)) {
      size--;
    }
    label.setStyle("-fx-font-size: " + size + "px");
  }
}
