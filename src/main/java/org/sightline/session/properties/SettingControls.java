package org.sightline.session.properties;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.world.heuristic.Estimate;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.ValueType;

/** Picks the controls for a setting from the setting's description alone. */
record SettingControls(RowInput input, FormField field, @Nullable Object value) {
  private static final ValueType WHOLE_NUMBERS = new ValueType.ListOf(ValueType.Basic.WHOLE_NUMBER);

  List<Control> controls() {
    String id = field.id();
    Key key = field.key();
    if (SettingChoice.suits(field)) {
      int chosen = offered().stream().map(choice -> choice.is(value)).toList().indexOf(true);
      return List.of(new Control.Select(id, key.label(), choices(), chosen));
    }
    if (field.type().equals(WHOLE_NUMBERS) || field.type() == ValueType.Basic.TEXT) {
      return List.of(box());
    }
    if (field.type() == ValueType.Basic.ESTIMATE) {
      // A formula is typed, and a name is typed or picked.
      return List.of(box(), new Control.Menu(id + "-names", "", choices()));
    }
    if (field.type().isNumber()) {
      Control number = box().sized(Control.Field.Size.NUMBER);
      return field.isDragged() ? List.of(number, slider()) : List.of(number);
    }
    if (value instanceof Boolean on) {
      return List.of(new Control.Check(id, "", on, () -> input.change(() -> !on)));
    }
    if (value instanceof Point point) {
      return input.point(key.label(), point, changed -> changed);
    }
    return List.of(new Control.Words(id, text(), Tone.PLAIN));
  }

  /** The setting's unit. A list that is only counted here has none. */
  String unit() {
    return value instanceof List && !field.type().equals(WHOLE_NUMBERS) ? "" : field.key().unit();
  }

  private List<SettingChoice> offered() {
    return SettingChoice.offered(field, input.editor().scenario());
  }

  private List<Control.Choice> choices() {
    return offered().stream()
        .map(
            choice ->
                new Control.Choice(choice.text(), choice.line(), () -> input.change(choice::value)))
        .toList();
  }

  private Control slider() {
    Key key = field.key();
    return new Control.Slider(
        field.id() + "-slider",
        key.label(),
        key.min(),
        key.max(),
        (Double) requireNonNull(value),
        dragged -> input.editor().drag(field, dragged),
        () -> input.editor().drop(field));
  }

  private Control.Field box() {
    return input
        .box(field.id(), field.key().label(), text(), typed -> () -> read(typed))
        .withExample(field.key().absent());
  }

  private String text() {
    if (value instanceof Number number) {
      return Numbers.text(number.doubleValue());
    }
    if (value instanceof Estimate estimate) {
      return estimate.text();
    }
    if (value instanceof List<?> list) {
      return field.type().equals(WHOLE_NUMBERS)
          ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
          : list.size() + " (edit them on the map)";
    }
    return value instanceof String text ? text : "";
  }

  private @Nullable Object read(String typed) throws Refusal {
    if (field.isOptional()
        && (typed.isBlank() || typed.strip().equalsIgnoreCase(field.key().absent()))) {
      return null;
    }
    if (field.type().equals(WHOLE_NUMBERS)) {
      return Numbers.wholeNumbers(typed);
    }
    if (field.type() == ValueType.Basic.ESTIMATE) {
      return Changes.estimate(typed);
    }
    return field.type().isNumber() ? Numbers.parse(typed, field) : typed.strip();
  }
}
