package org.sightline.session.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.world.References;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** One of the few values that a setting may hold. A null value means that the setting is absent. */
record SettingChoice(@Nullable Object value, String text) {
  /** Whether the setting is picked from a list, and not typed. */
  static boolean suits(FormField field) {
    return field.type() instanceof ValueType.Named
        || FormField.isBehaviour(field.key())
        || (field.type() == ValueType.Basic.TEXT && field.key().isReference())
        || (field.type() == ValueType.Basic.FLAG && field.isOptional())
        || !field.key().oneOf().isEmpty();
  }

  static List<SettingChoice> offered(FormField field, Scenario scenario) {
    List<SettingChoice> choices = new ArrayList<>();
    if (field.isOptional()) {
      choices.add(new SettingChoice(null, field.key().absent()));
    }
    values(field, scenario).forEach(value -> choices.add(new SettingChoice(value, textOf(value))));
    return choices;
  }

  /** Whether this choice stands for the value that a setting has. */
  boolean is(@Nullable Object held) {
    return Objects.equals(value, held instanceof Behaviour behaviour ? behaviour.type() : held);
  }

  private static List<?> values(FormField field, Scenario scenario) {
    if (field.type() instanceof ValueType.AnyBehaviour any) {
      return any.choices();
    }
    if (field.key().isReference()) {
      return References.candidates(scenario, field.key());
    }
    if (field.type() instanceof ValueType.Named named) {
      return named.choices();
    }
    if (field.type() == ValueType.Basic.ESTIMATE) {
      return List.of(Heuristic.values());
    }
    return field.type() == ValueType.Basic.FLAG ? List.of(true, false) : field.key().oneOf();
  }

  /** Returns the line that explains the choice in an open list, or the empty string. */
  String line() {
    return value instanceof BehaviourType type ? type.help() : "";
  }

  private static String textOf(Object value) {
    if (value instanceof BehaviourType type) {
      return type.label();
    }
    return value instanceof Enum<?> named ? Settings.spelling(named) : value.toString();
  }
}
