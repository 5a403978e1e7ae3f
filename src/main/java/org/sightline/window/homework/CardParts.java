package org.sightline.window.homework;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.Task;
import org.sightline.course.marking.AssignmentDraft;
import org.sightline.session.Session;
import org.sightline.trace.Narration;
import org.sightline.window.block.TypedField;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.Tips;
import org.sightline.world.Scenario;

/** Makes the controls of the card of the task with this index, and saves what they change. */
record CardParts(int index, OpenAssignment open, Session session, FileActions files) {
  /** Changes the task. If the change is refused, the message is "Cannot" and then its name. */
  void edit(String name, UnaryOperator<Task> change) {
    open.change(
        name, before -> before.replacing(index, List.of(change.apply(before.tasks().get(index)))));
  }

  /** Makes a change from the open scenario and the stem of that scenario's file. */
  void addOpen(String name, BiFunction<Scenario, String, AssignmentDraft.Change> adding) {
    open.change(name, adding.apply(session.editActions().settled(), files.stem()));
  }

  String id(String name) {
    return "task-" + (index + 1) + "-" + name;
  }

  TypedField field(String name, String help, Consumer<String> take) {
    return new TypedField(id(name), help, take);
  }

  Button button(String name, String text, String help, Runnable action) {
    Button button = new Button(text);
    button.setId(id(name));
    button.setAccessibleText(text.length() == 1 ? help : text);
    button.getStyleClass().add(Styles.SMALL);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    Tips.give(button, help);
    return button;
  }

  Picker picker(String name, String help, List<String> choices, IntConsumer take) {
    Picker picker = new Picker(choices, take);
    picker.setId(id(name));
    picker.setAccessibleText(help);
    Tips.give(picker, help);
    return picker;
  }

  /** Makes a link that opens one of the assignment's files. */
  Hyperlink link(String text, String file) {
    Hyperlink link = new Hyperlink(Narration.unbreakable(text));
    link.setMnemonicParsing(false);
    link.setWrapText(true);
    link.setMinHeight(Region.USE_PREF_SIZE);
    link.setOnAction(event -> files.open(Assignment.beside(open.draft().file(), file)));
    return link;
  }

  static HBox row(Node... parts) {
    HBox row = new HBox(6, parts);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  /** A list to choose from, which hands over only the choices that the user makes. */
  static final class Picker extends ChoiceBox<String> {
    private int shown = -1;

    private Picker(List<String> choices, IntConsumer take) {
      getItems().setAll(choices);
      getStyleClass().add(Styles.SMALL);
      setOnAction(
          event -> {
            int picked = getSelectionModel().getSelectedIndex();
            if (picked != shown) {
              // The saved choice comes back, so that a refused choice does not stay.
              Platform.runLater(() -> getSelectionModel().select(shown));
              take.accept(picked);
            }
          });
    }

    void showChoice(int index) {
      shown = index;
      getSelectionModel().select(index);
    }
  }
}
