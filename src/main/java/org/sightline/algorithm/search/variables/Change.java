package org.sightline.algorithm.search.variables;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;

/**
 * One thing that a step did to a variable, a field or a collection.
 *
 * @param name what the program calls the variable, the field or the collection
 * @param written the place as the program would write it, such as "g[(1, 2)]" or "child.h"
 * @param cell the cell that the value is, or that it is stored for
 * @param old the value that was replaced, if there was one
 * @param owner the call, the object or the collection that was changed
 */
public record Change(
    Kind kind,
    String name,
    String written,
    Object value,
    @Nullable Object old,
    @Nullable Cell cell,
    Thing owner) {
  public enum Kind {
    /** A variable is set. */
    VARIABLE,
    /** A field is set, or an entry of a map or a table. */
    ENTRY,
    ADDED,
    REMOVED
  }

  /** Returns the words that follow "Line 3", as in "adds (1, 2) to open". */
  public String words() {
    String shown = Values.brief(value);
    return switch (kind) {
      case VARIABLE, ENTRY -> "sets " + written + " to " + shown;
      case ADDED -> "adds " + shown + " to " + written;
      case REMOVED -> "removes " + shown + " from " + written;
    };
  }

  /** Returns the changes of a step, and moves the log to that step. */
  public static List<Change> of(LineLog log, int step, CellFinder finder) {
    log.goTo(step);
    List<Change> changes = new ArrayList<>();
    Map<Thing, List<LineLog.Edit>> byThing = new LinkedHashMap<>();
    log.editsOf(step)
        .forEach(
            edit -> byThing.computeIfAbsent(edit.thing(), first -> new ArrayList<>()).add(edit));
    byThing.forEach(
        (thing, edits) -> {
          boolean keepsItsSize =
              edits.stream().allMatch(edit -> edit.removed().size() == edit.added().size());
          if (!thing.isCollection()
              || (keepsItsSize && (edits.size() == 1 || finder.inRow(thing, 0).isPresent()))) {
            edits.forEach(edit -> entries(edit, log.step(step).call(), finder, changes));
          } else {
            members(thing, edits, finder, changes);
          }
        });
    return changes;
  }

  private static void entries(
      LineLog.Edit edit, Thing call, CellFinder finder, List<Change> changes) {
    Thing thing = edit.thing();
    int stride = thing.isCollection() ? 1 : 2;
    boolean replaces = edit.removed().size() == edit.added().size();
    for (int index = 0; index < edit.added().size(); index++) {
      int at = edit.at() + index;
      Object value = edit.added().get(index);
      // A hash map that grows moves its entries, and changes none of them.
      boolean moved =
          stride == 2 && index > 0 && edit.removed().contains(edit.added().get(index - 1));
      if (at % stride == stride - 1 && at < thing.contents.size() && !moved) {
        changes.add(
            entry(
                thing,
                call,
                thing.keyAt(at / stride),
                value,
                replaces ? edit.removed().get(index) : null,
                finder));
      }
    }
    if (edit.added().isEmpty() && stride == 2) {
      Object key = edit.removed().get(edit.at() % 2 == 0 ? 0 : edit.removed().size() - 1);
      changes.add(
          new Change(
              Kind.REMOVED,
              nameOf(thing),
              nameOf(thing),
              key,
              null,
              finder
                  .cellOf(key)
                  .or(() -> finder.cellOf(edit.removed().get(edit.removed().size() - 1)))
                  .orElse(null),
              thing));
    }
  }

  private static Change entry(
      Thing thing, Thing call, Object key, Object value, @Nullable Object old, CellFinder finder) {
    String field = key.toString();
    if (thing.kind == Thing.Kind.CALL) {
      Optional<Cell> cell = finder.cellOf(value).or(() -> pairEndedBy(thing, field, finder));
      return new Change(Kind.VARIABLE, field, field, value, old, cell.orElse(null), thing);
    }
    if (thing.kind == Thing.Kind.RECORD) {
      Optional<Cell> inTable = finder.placeInTable(thing);
      String owner =
          inTable.isPresent()
              ? requireNonNull(thing.holder).name() + "[" + thing.key + "]"
              : nameIn(call, thing);
      return new Change(
          Kind.ENTRY,
          field,
          owner.isEmpty() ? field : owner + "." + field,
          value,
          old,
          finder.cellOf(thing).or(() -> inTable).orElse(null),
          thing);
    }
    Optional<Cell> inTable =
        key instanceof Long index ? finder.inRow(thing, index) : Optional.empty();
    String name = inTable.isPresent() ? nameOf(requireNonNull(thing.holder)) : nameOf(thing);
    String written =
        (inTable.isPresent() ? name + "[" + thing.key + "]" : name) + "[" + Values.brief(key) + "]";
    return new Change(
        Kind.ENTRY,
        name,
        written,
        value,
        old,
        inTable.or(() -> finder.cellOf(key)).orElse(null),
        thing);
  }

  /** Returns the cell of two variables such as nx and ny, once the second of them has been set. */
  private static Optional<Cell> pairEndedBy(Thing call, String second, CellFinder finder) {
    for (int entry = 0; entry < call.size(); entry++) {
      if (finder.names().partnersOf(call.nameAt(entry)).contains(second)) {
        return finder.named(call, call.nameAt(entry)).map(CellFinder.Sighting::cell);
      }
    }
    return Optional.empty();
  }

  /** Notes what came and went. The members that only moved, as a heap's do, are left out. */
  private static void members(
      Thing thing, List<LineLog.Edit> edits, CellFinder finder, List<Change> changes) {
    Map<Object, Integer> gained = new LinkedHashMap<>();
    for (LineLog.Edit edit : edits) {
      edit.removed().forEach(value -> gained.merge(value, -1, Integer::sum));
      edit.added().forEach(value -> gained.merge(value, 1, Integer::sum));
    }
    gained.forEach(
        (value, times) -> {
          if (times != 0) {
            Cell cell = finder.member(value).map(CellFinder.Sighting::cell).orElse(null);
            changes.add(
                new Change(
                    times > 0 ? Kind.ADDED : Kind.REMOVED,
                    nameOf(thing),
                    nameOf(thing),
                    value,
                    null,
                    cell,
                    thing));
          }
        });
  }

  /**
   * Returns what the running call names an object, which may have had another name when it was
   * made.
   */
  private static String nameIn(Thing call, Thing thing) {
    return IntStream.range(0, call.size())
        .filter(entry -> call.valueAt(entry).equals(thing))
        .mapToObj(call::nameAt)
        .reduce((first, later) -> later)
        .orElseGet(thing::name);
  }

  private static String nameOf(Thing thing) {
    return StringUtils.defaultIfEmpty(thing.name(), "a " + thing.type);
  }
}
