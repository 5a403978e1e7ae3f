package org.sightline.algorithm.search.variables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An object of a student's program, or the variables of one call. Its contents are as of the step
 * that its {@link LineLog} is at. A value is a Long, a Double, a String, a {@link Word} or a Thing.
 */
public final class Thing {
  /** A map or a record holds keys and values by turns. */
  public enum Kind {
    LIST,
    SET,
    MAP,
    RECORD,
    CALL
  }

  /** True, false or nothing, as the student's language spells it. */
  public record Word(String spelling) {
    public boolean isTrue() {
      return spelling.equalsIgnoreCase("true");
    }

    public boolean isTruth() {
      return isTrue() || spelling.equalsIgnoreCase("false");
    }
  }

  static final String TUPLE = "tuple";

  Kind kind = Kind.RECORD;

  /** The name of the object's class, or of the function that was called. */
  String type = "";

  final List<Object> contents = new ArrayList<>(2);

  /** The first object to hold this one, with its key there. For a call, this is the caller. */
  @Nullable Thing holder;

  Object key = "";

  /** The first variable to hold this object, apart from {@code self} and {@code this}. */
  String variable = "";

  /** Whether any step of the run changes this object. */
  boolean changes;

  Thing() {}

  public Kind kind() {
    return kind;
  }

  public String type() {
    return type;
  }

  public boolean isCollection() {
    return kind == Kind.LIST || kind == Kind.SET;
  }

  public int size() {
    return isCollection() ? contents.size() : contents.size() / 2;
  }

  /** Returns the key of an entry, which in a list is its index. */
  public Object keyAt(int entry) {
    return isCollection() ? (Object) (long) entry : contents.get(2 * entry);
  }

  public String nameAt(int entry) {
    return keyAt(entry).toString();
  }

  public Object valueAt(int entry) {
    return contents.get(isCollection() ? entry : 2 * entry + 1);
  }

  public List<Object> values() {
    return isCollection() ? contents : IntStream.range(0, size()).mapToObj(this::valueAt).toList();
  }

  /** Returns the value of a field or a variable, or of a list's entry by its index as text. */
  public Optional<Object> get(String name) {
    int entry = entryOf(name);
    return entry < 0 ? Optional.empty() : Optional.of(valueAt(entry));
  }

  int entryOf(String name) {
    for (int entry = 0; entry < size(); entry++) {
      if (nameAt(entry).equals(name)) {
        return entry;
      }
    }
    return -1;
  }

  /** Returns what the program calls this object, as in "open", "frontier.elements" or "g[2]". */
  String name() {
    if (!variable.isEmpty() || holder == null) {
      return variable;
    }
    String outer = holder.name();
    if (holder.kind == Kind.RECORD) {
      return outer.isEmpty() ? key.toString() : outer + "." + key;
    }
    return outer.isEmpty() ? "" : outer + "[" + Values.brief(key) + "]";
  }

  /** Notes that this object holds a value. Holders form no loop, so that names are finite. */
  void hold(Object under, Object value) {
    if (!(value instanceof Thing held)) {
      return;
    }
    if (kind == Kind.CALL) {
      boolean isOwnName = !Names.isSelf(under.toString()) && !under.equals(LineLog.RETURNED);
      held.variable = held.variable.isEmpty() && isOwnName ? under.toString() : held.variable;
    } else if (held.holder == null && canHold(held)) {
      held.holder = this;
      held.key = under;
    }
  }

  private boolean canHold(Thing held) {
    Thing outer = this;
    for (int depth = 0; outer != null; depth++) {
      if (outer.equals(held) || depth > 4) {
        return false;
      }
      outer = outer.holder;
    }
    return true;
  }
}
