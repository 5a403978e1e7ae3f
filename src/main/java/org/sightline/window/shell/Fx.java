package org.sightline.window.shell;

import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;

/** The session's values as JavaFX's, for binding controls to. Each lives as long as its source. */
public final class Fx {
  private Fx() {}

  public static <T extends @Nullable Object> ObservableValue<T> value(Observable<T> source) {
    return following(source);
  }

  public static BooleanExpression flag(Observable<Boolean> source) {
    return BooleanExpression.booleanExpression(value(source));
  }

  /** Shows a node only while a condition holds. A node that is not shown takes no room. */
  public static <N extends Node> N shownWhen(ObservableValue<Boolean> condition, N node) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(condition);
    return node;
  }

  /** A property that follows the variable, and sets it too. */
  public static <T extends @Nullable Object> ObjectProperty<T> property(Variable<T> variable) {
    ObjectProperty<T> property = following(variable);
    property.addListener((value, before, now) -> variable.set(now));
    return property;
  }

  private static <T extends @Nullable Object> ObjectProperty<T> following(Observable<T> source) {
    ObjectProperty<T> property = new SimpleObjectProperty<>(source.get());
    source.listen((before, now) -> property.set(now));
    return property;
  }
}
