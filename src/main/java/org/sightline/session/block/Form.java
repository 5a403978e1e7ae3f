package org.sightline.session.block;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Labelled rows of controls. A control that has no label of its own is called by its row's label.
 *
 * @param guide the help that goes with the rows; null for a form that has none
 */
public record Form(String id, List<Row> rows, @Nullable Guide guide) implements Block {
  /**
   * One row.
   *
   * @param id tells the row from the others, so that it keeps the focus while they come and go
   * @param aside a few words after the controls, such as a unit; or empty
   * @param indent how many steps the label is set in
   */
  public record Row(
      String id, String label, List<Control> controls, String aside, int indent, Help help) {
    public Row(String label, List<Control> controls, String aside) {
      this(label, label, controls, aside, 0, new Help("", "", ""));
    }

    public static Row of(String label, Control... controls) {
      return new Row(label, List.of(controls), "");
    }

    public Row withAside(String words) {
      return new Row(id, label, controls, words, indent, help);
    }
  }

  /**
   * What a form's guide says about a row.
   *
   * @param summary as in "Speed: 0 to 512 px/frame"
   * @param range a short range, which a front end that has room shows in the row; or empty
   */
  public record Help(String summary, String sentence, String range) {}

  /**
   * Explains a form, and says why a value was refused.
   *
   * @param subject stands for the thing that is edited. When the subject changes, a front end makes
   *     new controls, so that no typing is carried over.
   * @param advice what to do next, or empty
   * @param inHand the id of the row that the user last worked on, or empty
   * @param refusal why the value given in that row was refused, or empty
   * @param takeInHand is given the id of the row that the user turns to, or "" for no row. Turning
   *     away from a row takes its refusal away.
   */
  public record Guide(
      Object subject,
      String heading,
      String advice,
      String inHand,
      String refusal,
      Consumer<String> takeInHand) {}

  public Form(String id, List<Row> rows) {
    this(id, rows, null);
  }

  /** A front end keeps a form's controls for as long as this value stays the same. */
  public Object identity() {
    return guide == null ? id : guide.subject();
  }

  @Override
  public <T> T accept(Drawer<T> drawer) {
    return drawer.form(this);
  }
}
