package org.sightline.course.process.child;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Point;
import org.sightline.api.Tank;

/**
 * Writes a student's Java values, and each change to them, as the words that {@code LineLog} reads.
 */
final class LogWriter {
  private static final int LONGEST_TEXT = 200;

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> owner = type;
              owner != null && isOpen(owner);
              owner = owner.getSuperclass()) {
            Stream.of(owner.getDeclaredFields())
                .filter(field -> !field.isSynthetic() && field.trySetAccessible())
                .forEach(fields::add);
          }
          return fields;
        }
      };

  /** An object as the log last described it. */
  private static final class Known {
    final Object value;
    final int number;
    List<@Nullable Object> contents = List.of();

    Known(Object value, int number) {
      this.value = value;
      this.number = number;
    }
  }

  private final StringBuilder words = new StringBuilder();
  private final IdentityHashMap<Object, Known> known = new IdentityHashMap<>();
  private final Deque<Known> unwritten = new ArrayDeque<>();
  private final int mostCharacters;

  /** Number 0 is that of the static fields. */
  private int numbers;

  /** Objects are left empty once the log is longer than this, and very long ones are cut short. */
  LogWriter(int mostCharacters) {
    this.mostCharacters = mostCharacters;
  }

  private static boolean isOpen(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return (loader != null && Classes.LOADER.equals(loader.getName()))
        || type.getName().equals("java.awt.Point")
        || type == Point.class;
  }

  /** Returns the fields of a student's class, static or not, that can be read. */
  static Stream<Field> fieldsOf(Class<?> type, boolean statics) {
    return FIELDS.get(type).stream()
        .filter(field -> Modifier.isStatic(field.getModifiers()) == statics);
  }

  /** Returns the value of an object's field, or null if it has none of this name. */
  static @Nullable Object field(Object owner, String name) {
    for (Field field : FIELDS.get(owner.getClass())) {
      if (field.getName().equals(name)) {
        return read(field, owner);
      }
    }
    return null;
  }

  static @Nullable Object read(Field field, @Nullable Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException closed) {
      return null;
    }
  }

  boolean isFull() {
    return words.length() > mostCharacters;
  }

  int nextNumber() {
    return ++numbers;
  }

  LogWriter add(Object word) {
    words.append(word).append(' ');
    return this;
  }

  /** The words of a log are separated by spaces, so a space inside a text is written as a sign. */
  static String wordFor(String text) {
    char[] letters = text.substring(0, Math.min(text.length(), LONGEST_TEXT)).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = letters[i] == ' ' || Character.isISOControl(letters[i]) ? '␣' : letters[i];
    }
    return "'" + new String(letters);
  }

  void variable(int call, String name, @Nullable Object value) {
    add("V").add(call).add(name).add(word(value));
  }

  void fields(Class<?> type, @Nullable Object owner) {
    fieldsOf(type, owner == null)
        .filter(field -> !Tank.class.isAssignableFrom(field.getType()))
        .forEach(field -> variable(0, field.getName(), read(field, owner)));
  }

  private String word(@Nullable Object value) {
    if (value == null || value instanceof Boolean || value instanceof Number) {
      return String.valueOf(value);
    }
    if (isPlain(value)) {
      return value instanceof Cell cell
          ? "(" + cell.x() + "," + cell.y()
          : wordFor(value.toString());
    }
    Known thing = known.get(value);
    if (thing == null) {
      thing = new Known(value, nextNumber());
      known.put(value, thing);
      unwritten.add(thing);
    }
    return "#" + thing.number;
  }

  private static boolean isPlain(@Nullable Object value) {
    return value instanceof Number
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof CharSequence
        || value instanceof Enum
        || value instanceof Cell;
  }

  /** Returns what an object holds. A map or a record holds keys and values by turns. */
  private static List<@Nullable Object> contentsOf(Object value) {
    List<@Nullable Object> contents = new ArrayList<>();
    if (value.getClass().isArray()) {
      IntStream.range(0, Array.getLength(value))
          .forEach(index -> contents.add(Array.get(value, index)));
    } else if (value instanceof Collection<?> collection) {
      contents.addAll(collection);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      Collections.addAll(contents, "key", entry.getKey(), "value", entry.getValue());
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, held) -> Collections.addAll(contents, key, held));
    } else {
      fieldsOf(value.getClass(), false)
          .forEach(field -> Collections.addAll(contents, field.getName(), read(field, value)));
    }
    return contents;
  }

  private static String kindOf(Object value) {
    if (value instanceof Collection || value.getClass().isArray()) {
      return value instanceof Set ? "SET" : "LIST";
    }
    return value instanceof Map ? "MAP" : "RECORD";
  }

  void describeNewObjects() {
    while (!unwritten.isEmpty()) {
      Known thing = unwritten.remove();
      List<@Nullable Object> contents = isFull() ? new ArrayList<>() : contentsOf(thing.value);
      thing.contents = contents.subList(0, Math.min(contents.size(), mostCharacters / 30 * 2));
      String type =
          thing.value.getClass().isHidden() ? "lambda" : thing.value.getClass().getSimpleName();
      add("N").add(thing.number).add(kindOf(thing.value)).add(wordFor(type)).values(thing.contents);
    }
  }

  private void values(List<@Nullable Object> values) {
    add(values.size());
    values.forEach(value -> add(word(value)));
  }

  @SuppressWarnings("ReferenceEquality") // A student's equals may take two nodes for one.
  private static boolean isSame(@Nullable Object one, @Nullable Object other) {
    return one == other || (isPlain(one) && Objects.equals(one, other));
  }

  /** Writes the edits that turn an object as it was last described into the object as it is. */
  void describeChanges(Object value) {
    Known thing = known.get(value);
    if (thing == null) {
      return;
    }
    List<@Nullable Object> old = thing.contents;
    List<@Nullable Object> now = contentsOf(value);
    int shared = Math.min(old.size(), now.size());
    int[] changed =
        IntStream.range(0, shared)
            .filter(index -> !isSame(old.get(index), now.get(index)))
            .toArray();
    int first = changed.length > 0 ? changed[0] : shared;
    int kept = 0;
    while (kept < shared - first
        && isSame(old.get(old.size() - 1 - kept), now.get(now.size() - 1 - kept))) {
      kept++;
    }
    if (value instanceof Map && old.size() != now.size()) {
      // A map's edit must hold whole entries.
      first -= first % 2;
      kept -= kept % 2;
    } else if (now.size() - kept - first > changed.length + 2) {
      // A heap moves a few entries that lie far apart.
      IntStream.of(changed)
          .forEach(
              index ->
                  add("S")
                      .add(thing.number)
                      .add(index)
                      .add(1)
                      .values(now.subList(index, index + 1)));
      first = shared;
      kept = 0;
    }
    if (old.size() - kept > first || now.size() - kept > first) {
      add("S")
          .add(thing.number)
          .add(first)
          .add(old.size() - kept - first)
          .values(now.subList(first, now.size() - kept));
    }
    thing.contents = now;
    describeNewObjects();
  }

  String text() {
    describeNewObjects();
    return words.toString();
  }
}
