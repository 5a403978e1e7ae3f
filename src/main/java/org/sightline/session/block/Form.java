package org.sightline.session.block;

import java.util.List;

/** Labelled rows of controls. */
public record Form(String id, List<Row> rows) implements Block {
  /**
   * One row.
   *
   * @param aside a few words after the controls, such as a unit; or empty
   */
  public record Row(String label, List<Control> controls, String aside) {
    public static Row of(String label, Control... controls) {
      return new Row(label, List.of(controls), "");
    }

    public Row withAside(String words) {
      return new Row(label, controls, words);
    }
  }

  @Override
  public <T> T accept(Drawer<T> drawer) {
    return drawer.form(this);
  }
}
