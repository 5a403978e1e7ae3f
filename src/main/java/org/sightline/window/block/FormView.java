package org.sightline.window.block;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;

/** A form: each row is a label, the row's controls and its aside. */
final class FormView extends VBox implements View<Block> {
  private final ViewList<Form.Row> rows;

  FormView(Surround surround) {
    rows = new ViewList<>(this, Form.Row::label, row -> new RowView(surround));
    getStyleClass().add("block-form");
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    Form form = (Form) block;
    setId(form.id());
    rows.show(form.rows());
  }

  private static final class RowView extends HBox implements View<Form.Row> {
    private final Label label = new Label();
    private final Label aside = new Label();
    private final ViewList<Control> controls;

    RowView(Surround surround) {
      HBox line = new HBox();
      controls = ControlViews.in(line, surround);
      getStyleClass().add("form-row");
      line.getStyleClass().add("form-row");
      label.getStyleClass().add("form-label");
      aside.getStyleClass().add("aside");
      aside.setMinWidth(USE_PREF_SIZE);
      setHgrow(line, Priority.ALWAYS);
      getChildren().addAll(label, line, aside);
    }

    @Override
    public Node node() {
      return this;
    }

    @Override
    public void show(Form.Row row) {
      label.setText(row.label());
      aside.setText(row.aside());
      controls.show(row.controls());
    }
  }
}
