package org.sightline.window.block;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;

/** A form: each row is a label, the row's controls and its aside. */
final class FormView extends VBox implements View<Block> {
  private static final int INDENT = 14;

  private final ViewList<Form.Row> rows;

  FormView(Surround surround, Runnable focusMoved) {
    rows = new ViewList<>(this, Form.Row::id, row -> new RowView(surround, focusMoved));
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

  /** Returns the help of the first row whose node passes a test. */
  Optional<Form.Help> helpOf(Predicate<Node> test) {
    return rowViews().filter(test).findFirst().map(row -> row.help);
  }

  private Stream<RowView> rowViews() {
    return rows.views().stream().map(RowView.class::cast);
  }

  /** Makes every label as wide as the widest, so that the controls line up. */
  @Override
  protected void layoutChildren() {
    double widest = rowViews().mapToDouble(row -> row.label.prefWidth(-1)).max().orElse(0);
    rowViews().forEach(row -> row.label.setMinWidth(widest));
    super.layoutChildren();
  }

  private static final class RowView extends HBox implements View<Form.Row> {
    private final Label label = new Label();
    private final HBox line = new HBox();
    private final Label aside = remark();
    private final Label range = remark();
    private final ViewList<Control> controls;
    private Form.@Nullable Help help;

    RowView(Surround surround, Runnable focusMoved) {
      focusWithinProperty().addListener((value, before, now) -> focusMoved.run());
      controls = ControlViews.in(line, surround);
      getStyleClass().add("form-row");
      line.getStyleClass().add("form-row");

      range.getStyleClass().add("range");
      range.setMaxWidth(Double.MAX_VALUE);
      setHgrow(range, Priority.SOMETIMES);
      getChildren().addAll(label, line, aside, range);
    }

    private static Label remark() {
      Label remark = new Label();
      remark.setMinWidth(USE_PREF_SIZE);
      remark.managedProperty().bind(remark.textProperty().isNotEmpty());
      return remark;
    }

    @Override
    public Node node() {
      return this;
    }

    @Override
    public void show(Form.Row row) {
      help = row.help();
      label.setText(row.label());
      label.setPadding(new Insets(0, 0, 0, INDENT * row.indent()));
      aside.setText(row.aside());
      range.setText(row.help().range());
      controls.show(row.controls());
      boolean grows = false;
      for (int i = 0; i < row.controls().size(); i++) {
        Node control = controls.views().get(i).node();
        grows |= getHgrow(control) == Priority.ALWAYS;
        // A tooltip is a control's help already.
        if (!control.accessibleHelpProperty().isBound()) {
          control.setAccessibleHelp(row.help().sentence());
        }
        if (row.controls().get(i).label().isEmpty()) {
          control.setAccessibleText(row.label());
        }
      }
      setHgrow(line, grows ? Priority.ALWAYS : Priority.NEVER);
    }
  }
}
