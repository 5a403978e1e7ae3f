package org.sightline.algorithm.search.variables;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sightline.api.Cell;
import org.sightline.world.terrain.CellGrid;

/** Works out which of the variables at one step stand for cells of the map. */
final class VariableReader {
  /** A number this large, like infinity or -1, only says that a cell has no number yet. */
  private static final double UNSET = 9999;

  private static final int DEEPEST_FIELD = 2;

  private final CellFinder finder;
  private final CellGrid grid;
  private final Cell start;
  private final Set<String> offsets;
  private final MapVariables found = MapVariables.none();
  private final Set<Object> seen = new HashSet<>();
  private final List<Object> inHand = new ArrayList<>();

  /** The {@code offsets} are the variables that hold a move such as (0, 1), and not a cell. */
  VariableReader(CellFinder finder, CellGrid grid, Cell start, Set<String> offsets) {
    this.finder = finder;
    this.grid = grid;
    this.start = start;
    this.offsets = offsets;
  }

  /** Reads the variables of these calls, which go from the innermost out. */
  MapVariables read(List<Thing> calls) {
    for (int index = calls.size() - 1; index >= 0; index--) {
      // A function's arguments would only give the same cells more names.
      fields(
          calls.get(index), "", 0, index == calls.size() - 2 || (index == 0 && calls.size() > 1));
    }
    // A node in a collection says more about its cell than a node that is still being made.
    inHand.forEach(value -> finder.cellOf(value).ifPresent(cell -> node(value, cell, "")));
    return found;
  }

  private void fields(Thing holder, String prefix, int depth, boolean withMarkers) {
    for (int entry = 0; entry < holder.size(); entry++) {
      String name = holder.nameAt(entry);
      Object value = holder.valueAt(entry);
      if (name.equals(LineLog.RETURNED)) {
        continue;
      }
      Optional<Cell> cell = finder.cellOf(value);
      if (withMarkers && !offsets.contains(name)) {
        cell.filter(grid::contains).ifPresent(at -> found.markers().put(name, at));
        finder
            .named(holder, name)
            .filter(pair -> grid.contains(pair.cell()))
            .ifPresent(
                pair -> {
                  String second = pair.x().contains(name) ? pair.y().get(0) : pair.x().get(0);
                  found.markers().put(name + ", " + second, pair.cell());
                });
      }
      if (cell.isPresent()) {
        inHand.addAll(finder.names().isEnd(name) ? List.of() : List.of(value));
      } else if (value instanceof Thing thing && seen.add(thing)) {
        variable(Names.isSelf(name) ? "" : prefix + name, thing, depth);
      }
    }
  }

  private void variable(String name, Thing thing, int depth) {
    if (CellFinder.isTable(thing) && fitsTheMap(thing)) {
      table(name, thing);
    } else if (thing.isCollection()
        || (thing.kind == Thing.Kind.MAP && thing.size() > 0 && thing.keyAt(0) instanceof Number)) {
      collection(name, thing);
    } else if (thing.kind == Thing.Kind.MAP) {
      map(name, thing);
    } else if (depth < DEEPEST_FIELD) {
      // A wrapper, such as a priority queue of the student's own, goes by its own name.
      List<Thing> inside =
          thing.values().stream()
              .filter(Thing.class::isInstance)
              .map(Thing.class::cast)
              .filter(Thing::isCollection)
              .toList();
      if (!name.isEmpty() && inside.size() == 1 && thing.size() <= 2 && seen.add(inside.get(0))) {
        variable(name, inside.get(0), depth + 1);
      } else {
        fields(thing, name.isEmpty() ? "" : name + ".", depth + 1, false);
      }
    }
  }

  private boolean fitsTheMap(Thing table) {
    Cell size =
        finder.axes().cell(Axes.Form.TABLE, table.size(), ((Thing) table.valueAt(0)).size());
    return size.x() >= grid.width() && size.y() >= grid.height();
  }

  /** A table that never changes is the map itself, which is drawn already. */
  private void table(String name, Thing table) {
    for (int outer = 0; table.changes && outer < table.size(); outer++) {
      for (int inner = 0;
          table.valueAt(outer) instanceof Thing row && inner < row.size();
          inner++) {
        Cell cell = finder.axes().cell(Axes.Form.TABLE, outer, inner);
        if (grid.isOpen(cell)) {
          entry(name, cell, row.valueAt(inner), true);
        }
      }
    }
  }

  private void map(String name, Thing map) {
    for (int entry = 0; map.changes && entry < map.size(); entry++) {
      Object value = map.valueAt(entry);
      finder
          .cellOf(map.keyAt(entry))
          .filter(grid::contains)
          .ifPresent(cell -> entry(name, cell, value, false));
    }
  }

  /**
   * Reads what a table or a map holds for one cell. A table is filled with zeros before it is used.
   */
  private void entry(String name, Cell cell, Object value, boolean inTable) {
    if (value instanceof Number number) {
      number(name, cell, number, inTable);
    } else if (value instanceof Thing.Word word) {
      flag(name, cell, word);
    } else {
      Cell other = finder.cellOf(value).orElse(cell);
      if (!other.equals(cell)) {
        arrow(name, cell, other);
      } else if (value instanceof Thing thing && thing.kind == Thing.Kind.RECORD) {
        fieldsOfNode(thing, cell, inTable);
        if (!inTable) {
          layer(name).add(cell);
        }
      } else {
        layer(name).add(cell);
      }
    }
  }

  private void collection(String name, Thing collection) {
    List<Cell> cells = new ArrayList<>();
    for (Object member : collection.values()) {
      Cell cell = finder.member(member).map(CellFinder.Sighting::cell).orElse(null);
      if (cell == null || !grid.contains(cell)) {
        return;
      }
      cells.add(cell);
    }
    if (!cells.isEmpty()) {
      found.layers().put(name, cells);
    }
    for (int index = 0; index < cells.size(); index++) {
      node(collection.valueAt(index), cells.get(index), name);
    }
  }

  /**
   * Reads the numbers and the parent of a node, or of an entry such as (f, node) in a collection.
   */
  private void node(Object value, Cell cell, String collection) {
    if (!(value instanceof Thing node) || !grid.contains(cell)) {
      return;
    }
    if (node.kind != Thing.Kind.LIST) {
      fieldsOfNode(node, cell, false);
      return;
    }
    List<String> coordinates =
        finder.in(node).map(at -> List.of(at.x().get(0), at.y().get(0))).orElse(List.of());
    if (!collection.isEmpty()
        && !coordinates.contains("0")
        && node.valueAt(0) instanceof Number priority) {
      number(collection + " priority", cell, priority, false);
    }
    node.values().stream()
        .filter(part -> part instanceof Thing inner && inner.kind == Thing.Kind.RECORD)
        .limit(1)
        .forEach(part -> node(part, cell, ""));
  }

  private void fieldsOfNode(Thing node, Cell cell, boolean inTable) {
    List<String> coordinates =
        finder.in(node).map(at -> List.of(at.x().get(0), at.y().get(0))).orElse(List.of());
    boolean isReached = !inTable;
    for (int entry = 0; entry < node.size(); entry++) {
      String name = node.nameAt(entry);
      if (node.valueAt(entry) instanceof Number number
          && !coordinates.contains(name)
          && !finder.names().isParent(name)) {
        isReached |= number(name, cell, number, inTable);
      } else if (node.valueAt(entry) instanceof Thing.Word word && node.changes) {
        flag(name, cell, word);
      }
    }
    if (isReached || node.values().stream().anyMatch(Thing.class::isInstance)) {
      finder.parentOf(node).ifPresent(parent -> arrow(parent.getKey(), cell, parent.getValue()));
    }
  }

  private List<Cell> layer(String name) {
    return found.layers().computeIfAbsent(name, first -> new ArrayList<>());
  }

  private void flag(String name, Cell cell, Thing.Word word) {
    if (word.isTrue()) {
      layer(name).add(cell);
    }
  }

  /** Returns whether the number is a real one, and so is shown. */
  private boolean number(String name, Cell cell, Number number, boolean inTable) {
    double value = number.doubleValue();
    boolean isSet =
        Math.abs(value) < UNSET
            && !(inTable && (value == -1 || (value == 0 && !cell.equals(start))));
    if (isSet) {
      found
          .numbers()
          .computeIfAbsent(name, first -> new LinkedHashMap<>())
          .putIfAbsent(cell, value);
    }
    return isSet;
  }

  private void arrow(String name, Cell from, Cell to) {
    if (grid.contains(to) && !to.equals(from)) {
      found.arrows().computeIfAbsent(name, first -> new LinkedHashMap<>()).putIfAbsent(from, to);
    }
  }
}
