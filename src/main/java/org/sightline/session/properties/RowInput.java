package org.sightline.session.properties;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sightline.geometry.Point;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.properties.SettingsEditor.Entry;

/**
 * Makes the controls of one row, and passes what the user gives in them to the editor.
 *
 * @param id the row's id
 * @param takeInHand is told the row's id before each change, so that a refusal is shown by the row
 */
record RowInput(SettingsEditor editor, FormField field, String id, Consumer<String> takeInHand) {
  /** Makes a setting's new value from a point that was typed. */
  interface PointUse {
    Object apply(Point point) throws Refusal;
  }

  /** Returns the input of a further row for the same setting. */
  RowInput forRow(String otherId) {
    return new RowInput(editor, field, otherId, takeInHand);
  }

  void change(Entry entry) {
    takeInHand.accept(id);
    editor.change(field, entry);
  }

  /** Makes a box to type in. {@code reader} turns what is typed into the setting's new value. */
  Control.Field box(String boxId, String label, String text, Function<String, Entry> reader) {
    return Control.field(boxId, label, text, typed -> change(reader.apply(typed)))
        .whileTyping(
            typed -> {
              if (typed.equals(text)) {
                editor.stopTyping();
              } else {
                editor.type(field, reader.apply(typed));
              }
            });
  }

  /**
   * Makes the boxes for a point's x and y. Typing in one box does not round the other coordinate.
   */
  List<Control> point(String label, Point point, PointUse valueWith) {
    return List.of(
        new Control.Words(id + "-x-label", "x", Tone.MUTED),
        box(
            id + "-x",
            label + " x",
            Numbers.text(point.x()),
            typed -> () -> valueWith.apply(new Point(Numbers.parse(typed, "px"), point.y()))),
        new Control.Words(id + "-y-label", "y", Tone.MUTED),
        box(
            id + "-y",
            label + " y",
            Numbers.text(point.y()),
            typed -> () -> valueWith.apply(new Point(point.x(), Numbers.parse(typed, "px")))));
  }
}
