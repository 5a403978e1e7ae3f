package org.sightline.window.shell;

import java.util.Locale;
import javafx.scene.control.Label;

/** Shrinks a long sentence to fit its label, since a label that grew would make the map jump. */
public final class FittedType {
  private static final int SMALLEST = 11;

  /**
   * A letter's mean width and a line's height, at a font size of one, with room for ragged ends.
   */
  private static final double LETTER = 0.565;

  private static final double LINE = 1.25;

  /** What each line loses to the word that does not fit on it, and to padding, in font sizes. */
  private static final double RAGGED = 2.5;

  private FittedType() {}

  /** Fits the text into the label's own size, which the style sheet gives. */
  public static void fit(Label label, double largest) {
    label.setStyle("-fx-font-size: " + sizeFor(label, label.getHeight(), largest) + "px");
  }

  /** Gives the label a height, and fits the text into that. */
  public static void fit(Label label, double height, double largest) {
    int whole = (int) height;
    label.setStyle(
        String.format(
            Locale.ROOT,
            "-fx-min-height: %1$d; -fx-pref-height: %1$d; -fx-font-size: %2$dpx",
            whole,
            sizeFor(label, whole, largest)));
  }

  private static int sizeFor(Label label, double height, double largest) {
    int size = Math.max(SMALLEST, (int) largest);
    while (size > SMALLEST
        && label.getText().length() * LETTER * size
            > (label.getWidth() - RAGGED * size) * Math.floor(height / LINE / size)) {
      size--;
    }
    return size;
  }
}
