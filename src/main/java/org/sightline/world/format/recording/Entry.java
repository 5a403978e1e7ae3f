package org.sightline.world.format.recording;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.WallChange;

/**
 * What one line says. A reader fills the same entry for every line, and it counts only once the
 * whole line has been read.
 */
final class Entry {
  /** The variable that holds a position's third number. */
  static final String THIRD_AXIS = "z";

  /** The values that hold until they are given again. */
  enum Held {
    STATE,
    RADIUS,
    VARIABLE
  }

  /** One such value: its word if it has one, or else its number, unless the line ends the value. */
  static final class Value {
    Held held = Held.VARIABLE;
    String name = "";
    boolean isNumber;
    double number;
    @Nullable String word;
  }

  final List<Value> values = new ArrayList<>();
  final List<Note> notes = new ArrayList<>();
  final List<WallChange> walls = new ArrayList<>();
  int valueCount;

  /** The frame, the time in seconds and the heading are NaN unless they are given. */
  double frame;

  double time;
  double heading;
  @Nullable String agent;
  boolean hasPosition;
  double x;
  double y;
  boolean leaves;
  boolean teleports;
  boolean setsTarget;
  @Nullable Point target;

  void clear() {
    notes.clear();
    walls.clear();
    valueCount = 0;
    frame = Double.NaN;
    time = Double.NaN;
    heading = Double.NaN;
    agent = null;
    hasPosition = false;
    leaves = false;
    teleports = false;
    setsTarget = false;
  }

  void place(double atX, double atY) {
    hasPosition = true;
    x = atX;
    y = atY;
  }

  void aim(@Nullable Point at) {
    setsTarget = true;
    target = at;
  }

  void set(Held held, String name, double number) {
    Value value = next(held, name);
    value.isNumber = true;
    value.number = number;
  }

  /** Sets a word, or for null ends the value. */
  void set(Held held, String name, @Nullable String word) {
    Value value = next(held, name);
    value.isNumber = false;
    value.word = word;
  }

  private Value next(Held held, String name) {
    if (valueCount == values.size()) {
      values.add(new Value());
    }
    Value value = values.get(valueCount++);
    value.held = held;
    value.name = name;
    return value;
  }

  boolean isDated() {
    return !Double.isNaN(frame) || !Double.isNaN(time);
  }

  /** Whether the line says anything of an agent, and not only of the walls. */
  boolean isOfAgent() {
    return hasPosition || leaves || setsTarget || valueCount > 0 || !notes.isEmpty();
  }
}
