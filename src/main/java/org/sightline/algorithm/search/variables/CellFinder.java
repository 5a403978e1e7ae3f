package org.sightline.algorithm.search.variables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sightline.api.Cell;

/** Finds the cell that a value stands for: a pair, a node that has one, or an entry of a queue. */
public final class CellFinder {
  private static final Pattern WRITTEN =
      Pattern.compile("[(\\[]?(\\d{1,4})[, _:-] ?(\\d{1,4})[)\\]]?");
  private static final int LONGEST_ENTRY = 7;
  private static final int DEEPEST = 2;

  /**
   * A cell that a value holds.
   *
   * @param x the fields and indexes that lead from the value to the cell's x
   */
  public record Sighting(Cell cell, Axes.Form form, List<String> x, List<String> y) {
    public Sighting under(String key) {
      return new Sighting(
          cell,
          form,
          Stream.concat(Stream.of(key), x.stream()).toList(),
          Stream.concat(Stream.of(key), y.stream()).toList());
    }
  }

  private final Axes axes;
  private final Cell start;
  private final Names names = new Names();

  /**
   * Where an entry of bare numbers, such as (f, x, y) or (x, y, g), has its cell, by the entry's
   * length.
   */
  private final Map<Integer, Integer> offsets = new HashMap<>();

  public CellFinder(Axes axes, Cell start) {
    this.axes = axes;
    this.start = start;
  }

  public Names names() {
    return names;
  }

  public Axes axes() {
    return axes;
  }

  /**
   * Learns where entries of bare numbers have their cells. The first such entry is the start's, and
   * its other numbers may equal the start's coordinates, so the start's neighbours decide.
   */
  public void learnFrom(LineLog log) {
    Map<Integer, List<Thing>> entries = new HashMap<>();
    for (int step = 0; step < Math.min(log.size(), 5000); step++) {
      for (LineLog.Edit edit : log.editsOf(step)) {
        for (Object added : edit.added()) {
          for (Object value :
              added instanceof Thing list && list.size() == 1 ? list.values() : List.of(added)) {
            if (value instanceof Thing entry && isBare(entry)) {
              entries.computeIfAbsent(entry.size(), first -> new ArrayList<>()).add(entry);
            }
          }
        }
      }
    }
    entries.forEach(
        (length, alike) -> {
          int best = 0;
          for (int offset = length - 2; offset >= 0; offset--) {
            int score = chainLength(alike, offset);
            if (score > best) {
              best = score;
              offsets.put(length, offset);
            }
          }
        });
  }

  private static boolean isBare(Thing entry) {
    return entry.kind == Thing.Kind.LIST
        && !entry.changes
        && entry.size() > 2
        && entry.size() < LONGEST_ENTRY
        && entry.contents.stream().filter(Long.class::isInstance).count() >= 2
        && (entry.type.equals(Thing.TUPLE) || entry.holder == null || entry.holder.changes);
  }

  /**
   * Counts the different cells, at this offset, that are the start or lie beside an earlier one.
   */
  private int chainLength(List<Thing> entries, int offset) {
    Set<Cell> reached = new HashSet<>(Set.of(start));
    for (Thing entry : entries.subList(0, Math.min(60, entries.size()))) {
      Cell cell = numbers(entry, offset).map(Sighting::cell).orElse(null);
      if (cell == null
          || reached.stream()
              .noneMatch(
                  other ->
                      Math.abs(other.x() - cell.x()) < 2 && Math.abs(other.y() - cell.y()) < 2)) {
        return 0;
      }
      reached.add(cell);
    }
    return reached.size();
  }

  public Optional<Cell> cellOf(Object value) {
    return in(value).map(Sighting::cell);
  }

  public Optional<Sighting> in(Object value) {
    return in(value, 0);
  }

  /**
   * Returns the cell of a member of a collection. A member that is a whole path stands for its last
   * cell.
   */
  public Optional<Sighting> member(Object value) {
    return in(value).or(() -> endOfPath(value, 0));
  }

  private Optional<Sighting> in(Object value, int depth) {
    if (value instanceof String text && text.length() < 14) {
      Matcher written = WRITTEN.matcher(text);
      return written.matches()
          ? Optional.of(
              sighting(
                  Axes.Form.PAIR,
                  Integer.parseInt(written.group(1)),
                  Integer.parseInt(written.group(2)),
                  "0",
                  "1"))
          : Optional.empty();
    }
    if (!(value instanceof Thing thing) || depth > DEEPEST) {
      return Optional.empty();
    }
    return switch (thing.kind) {
      case LIST -> inEntry(thing, depth);
      case RECORD, MAP -> inNode(thing, depth);
      case SET, CALL -> Optional.empty();
    };
  }

  private Optional<Sighting> inEntry(Thing entry, int depth) {
    if (entry.size() < 2 || entry.size() >= LONGEST_ENTRY) {
      return Optional.empty();
    }
    Optional<Sighting> pair = entry.size() == 2 ? numbers(entry, 0) : Optional.empty();
    if (pair.isPresent()) {
      return pair;
    }
    List<Sighting> inside = new ArrayList<>();
    for (int index = 0; index < entry.size(); index++) {
      String key = "" + index;
      in(entry.valueAt(index), depth + 1).ifPresent(found -> inside.add(found.under(key)));
    }
    if (!inside.isEmpty()) {
      return inside.size() == entry.size() ? Optional.empty() : Optional.of(inside.get(0));
    }
    Optional<Sighting> bare =
        Optional.ofNullable(offsets.get(entry.size()))
            .filter(any -> isBare(entry))
            .flatMap(offset -> numbers(entry, offset));
    for (int index = 0;
        bare.isEmpty() && entry.type.equals(Thing.TUPLE) && index < entry.size();
        index++) {
      String key = "" + index;
      bare = endOfPath(entry.valueAt(index), depth).map(found -> found.under(key));
    }
    return bare;
  }

  private Optional<Sighting> endOfPath(Object value, int depth) {
    return value instanceof Thing path && path.kind == Thing.Kind.LIST && path.size() > 0
        ? in(path.valueAt(path.size() - 1), depth + 1).map(found -> found.under("-1"))
        : Optional.empty();
  }

  private Optional<Sighting> numbers(Thing entry, int offset) {
    return entry.valueAt(offset) instanceof Long first
            && entry.valueAt(offset + 1) instanceof Long second
        ? Optional.of(sighting(Axes.Form.PAIR, first, second, "" + offset, "" + (offset + 1)))
        : Optional.empty();
  }

  private Optional<Sighting> inNode(Thing node, int depth) {
    if (node.size() == 0 || node.size() > 20 || !(node.keyAt(0) instanceof String)) {
      return Optional.empty();
    }
    for (int entry = 0; entry < node.size(); entry++) {
      String name = node.nameAt(entry);
      Optional<Sighting> found =
          names.isParent(name) || names.isEnd(name) ? Optional.empty() : named(node, name);
      if (found.isEmpty() && names.isPosition(name)) {
        found = in(node.valueAt(entry), depth + 1).map(inner -> inner.under(name));
      }
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the cell whose first coordinate is this field or variable, if there is a second to go
   * with it.
   */
  public Optional<Sighting> named(Thing holder, String name) {
    for (String partner : names.partnersOf(name)) {
      if (holder.get(name).orElse("") instanceof Long first
          && holder.get(partner).orElse("") instanceof Long second) {
        return Optional.of(
            sighting(
                names.isX(name) ? Axes.Form.X_AND_Y : Axes.Form.ROW_AND_COLUMN,
                first,
                second,
                name,
                partner));
      }
    }
    return Optional.empty();
  }

  private Sighting sighting(
      Axes.Form form, long first, long second, String firstKey, String secondKey) {
    boolean turned = axes.isRowFirst(form);
    return new Sighting(
        axes.cell(form, clamped(first), clamped(second)),
        form,
        List.of(turned ? secondKey : firstKey),
        List.of(turned ? firstKey : secondKey));
  }

  private static int clamped(long number) {
    return (int) Math.max(-1_000_000, Math.min(1_000_000, number));
  }

  /** Returns the cell that a node names as its parent, and the field that names it. */
  public Optional<Map.Entry<String, Cell>> parentOf(Thing node) {
    for (int entry = 0; node.kind == Thing.Kind.RECORD && entry < node.size(); entry++) {
      String name = node.nameAt(entry);
      Object value = node.valueAt(entry);
      boolean isAlike = value instanceof Thing other && other.type.equals(node.type);
      if (isAlike || names.isParent(name)) {
        Optional<Cell> parent =
            named(node, name)
                .map(Sighting::cell)
                .or(() -> cellOf(value))
                .or(() -> placeInTable(value));
        if (parent.isPresent()) {
          return Optional.of(Map.entry(value instanceof Long ? "parent" : name, parent.get()));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns where a node stands in the table that holds it. */
  Optional<Cell> placeInTable(Object value) {
    return value instanceof Thing node
            && node.kind == Thing.Kind.RECORD
            && node.holder != null
            && node.key instanceof Long index
        ? inRow(node.holder, index)
        : Optional.empty();
  }

  /** Returns the cell at an index of a list, if the list is a row of a table. */
  Optional<Cell> inRow(Thing row, long index) {
    return row.holder != null && isTable(row.holder) && row.key instanceof Long outer
        ? Optional.of(axes.cell(Axes.Form.TABLE, clamped(outer), clamped(index)))
        : Optional.empty();
  }

  /**
   * Whether an object is a list of rows. A list of tuples, or Java's list of arrays, is one of
   * cells instead.
   */
  static boolean isTable(Thing table) {
    return table.kind == Thing.Kind.LIST
        && table.size() > 0
        && table.valueAt(0) instanceof Thing row
        && row.kind == Thing.Kind.LIST
        && !row.type.equals(Thing.TUPLE)
        && (table.type.equals(row.type) || table.type.equals(row.type + "[]"));
  }
}
