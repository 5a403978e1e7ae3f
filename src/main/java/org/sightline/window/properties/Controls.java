package org.sightline.window.properties;

import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.sightline.geometry.Point;
import org.sightline.session.properties.FieldKind;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.SettingChoice;
import org.sightline.session.properties.SettingsEditor;
import org.sightline.window.block.TypedField;
import org.sightline.world.setting.Key;

/** Picks the control for a setting from its type and its {@link Key} alone. */
final class Controls {
  /** A wider range says nothing at a glance, and is left to the help. */
  private static final int LONGEST_RANGE = 10;

  private Controls() {}

  static Row.Control of(SettingsEditor form, FormField field) {
    return switch (FieldKind.of(field)) {
      case CHOICE -> new ChoiceEditor(form, field).control();
      case FLAG -> flag(form, field);
      case TEXT -> text(form, field);
      case ESTIMATE -> estimate(form, field);
      case NUMBER -> field.isDragged() ? slider(form, field) : number(form, field);
      case POINT -> point(form, field);
      case ROUTE -> new RouteEditor(form, field).control();
      case SUMMARY -> summary(field);
    };
  }

  private static Row.Control flag(SettingsEditor form, FormField field) {
    CheckBox box = named(new CheckBox(), field);
    box.setOnAction(
        event -> {
          form.change(field, box::isSelected);
          box.setSelected(Objects.equals(form.valueOf(field), true));
        });
    return new Row.Control(box, value -> box.setSelected(Objects.equals(value, true)));
  }

  private static Row.Control text(SettingsEditor form, FormField field) {
    TypedField text = typed(form, field);
    return new Row.Control(text, value -> text.show(FieldKind.text(value)));
  }

  private static Row.Control estimate(SettingsEditor form, FormField field) {
    TypedField text = typed(form, field);
    MenuButton names = new MenuButton();
    names.setId(field.id() + "-names");
    names.setAccessibleText("Heuristics by name");
    names.setMinWidth(Region.USE_PREF_SIZE);
    for (SettingChoice choice : SettingChoice.offered(field, form.scenario())) {
      MenuItem item = new MenuItem(choice.text());
      item.setOnAction(event -> form.change(field, choice::value));
      names.getItems().add(item);
    }
    HBox.setHgrow(text, Priority.ALWAYS);
    return new Row.Control(line(text, names), value -> text.show(FieldKind.text(value)));
  }

  private static Row.Control number(SettingsEditor form, FormField field) {
    TypedField text = typed(form, field);
    text.getStyleClass().add("number");
    String range = field.range().length() > LONGEST_RANGE ? "" : field.range();
    Region gap = new Region();
    HBox.setHgrow(gap, Priority.ALWAYS);
    return new Row.Control(
        line(text, new Label(field.key().unit()), gap, muted(range)),
        value -> text.show(FieldKind.text(value)));
  }

  private static Row.Control slider(SettingsEditor form, FormField field) {
    TypedField text = typed(form, field);
    text.getStyleClass().add("number");
    Slider slider = new Slider(field.key().min(), field.key().max(), field.key().min());
    slider.setId(field.id() + "-slider");
    slider.setAccessibleText(field.key().label());
    slider.setFocusTraversable(false);
    slider.setPrefWidth(0);
    HBox.setHgrow(slider, Priority.ALWAYS);
    slider.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> form.drag(field, slider.getValue()));
    slider.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          form.drag(field, slider.getValue());
          form.drop(field);
        });
    return new Row.Control(
        line(text, slider),
        value -> {
          text.show(FieldKind.text(value));
          if (value instanceof Double weight && !slider.isValueChanging()) {
            slider.setValue(weight);
          }
        });
  }

  private static TypedField typed(SettingsEditor form, FormField field) {
    TypedField text =
        named(
            new TypedField(
                field.id(),
                field.key().label(),
                typed -> form.change(field, FieldKind.entry(field, typed))),
            field);
    text.textProperty()
        .addListener(
            (value, before, now) -> {
              if (text.isTyping()) {
                form.type(field, FieldKind.entry(field, now));
              } else if (text.isFocused()) {
                form.stopTyping();
              }
            });
    text.setPromptText(field.key().absent());
    return text;
  }

  private static Row.Control point(SettingsEditor form, FormField field) {
    PointFields fields =
        new PointFields(field.id(), field.key().label(), entry -> form.change(field, entry));
    fields.getChildren().add(new Label(field.key().unit()));
    return new Row.Control(
        fields,
        value -> {
          if (value instanceof Point point) {
            fields.show(point);
          }
        });
  }

  private static Row.Control summary(FormField field) {
    Label label = new Label();
    label.setId(field.id());
    return new Row.Control(label, value -> label.setText(FieldKind.text(value)));
  }

  static <N extends Node> N named(N node, FormField field) {
    node.setId(field.id());
    node.setAccessibleText(field.key().label());
    node.setAccessibleHelp(field.key().help());
    return node;
  }

  static HBox line(Node... parts) {
    HBox line = new HBox(parts);
    line.getStyleClass().add("line");
    return line;
  }

  static Label muted(String text) {
    Label label = new Label(text);
    label.getStyleClass().add("aside");
    label.setMinWidth(Region.USE_PREF_SIZE);
    return label;
  }
}
