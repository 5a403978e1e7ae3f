package org.sightline.algorithm.search.variables;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.world.terrain.CellGrid;

/** What each line of a student's search did, in words and on the map. Any thread may use it. */
public final class WatchedLines {
  private static final Pattern TEST = Pattern.compile("^[\\s}]*(else )?(if|while) ?\\(");
  private static final int MOST_CLAUSES = 3;
  private static final int MOST_CALLS_SHOWN = 4;

  /** How many steps are read to learn the names of the layers, so that the legend holds still. */
  private static final int SAMPLES = 24;

  /** How many steps back a variable counts as lately set. */
  private static final int RECENT = 200;

  /** One change to a cell, made by the line of a step. */
  public record Event(int step, String words) {}

  private final LineLog log;
  private final CellFinder finder;
  private final CellGrid grid;
  private final Cell start;
  private final Set<String> offsets;
  private @Nullable MapVariables everShown;
  private @Nullable Map<Cell, List<Integer>> stepsByCell;
  private int shownStep = -1;
  private MapVariables shown = MapVariables.none();

  public WatchedLines(String text, Axes axes, CellGrid grid, Cell start) {
    log = LineLog.of(text);
    finder = new CellFinder(axes, start);
    finder.learnFrom(log);
    this.grid = grid;
    this.start = start;
    offsets = findOffsets();
  }

  /**
   * Finds the variables that go through the moves: they stay within one of zero, and go below it.
   */
  private Set<String> findOffsets() {
    Set<String> negative = new HashSet<>();
    Set<String> far = new HashSet<>();
    for (int step = 0; step < Math.min(size(), 3000); step++) {
      for (Change change : changes(step)) {
        Cell cell = change.cell();
        if (change.kind() == Change.Kind.VARIABLE && cell != null) {
          boolean isPair = change.value() instanceof Long;
          String name = isPair ? firstOfPair(change) : change.name();
          if (Math.abs(cell.x()) > 1 || Math.abs(cell.y()) > 1) {
            far.add(name);
          } else if (cell.x() < 0 || cell.y() < 0) {
            negative.add(name);
          }
        }
      }
    }
    negative.removeAll(far);
    return negative;
  }

  private String firstOfPair(Change second) {
    Thing call = second.owner();
    return IntStream.range(0, call.size())
        .mapToObj(call::nameAt)
        .filter(name -> finder.names().partnersOf(name).contains(second.name()))
        .findFirst()
        .orElse("");
  }

  public int size() {
    return log.size();
  }

  public LineLog.Step step(int index) {
    return log.step(index);
  }

  public synchronized boolean isOffset(Change change) {
    return change.kind() == Change.Kind.VARIABLE
        && offsets.contains(change.value() instanceof Long ? firstOfPair(change) : change.name());
  }

  /**
   * Lends the finder, with the log at a step. The values that it sees hold still only until the
   * work returns.
   */
  public synchronized <T> T at(int step, Function<CellFinder, T> work) {
    log.goTo(step);
    return work.apply(finder);
  }

  public synchronized List<Change> changes(int step) {
    return Change.of(log, step, finder);
  }

  /**
   * Returns what a step did, as the words that follow "Line 3". The line's text is {@code code}.
   */
  public synchronized String words(int step, String code) {
    LineLog.Step ran = log.step(step);
    List<Change> changes = changes(step);
    List<String> clauses =
        new ArrayList<>(
            changes.stream()
                .filter(change -> !change.name().equals(LineLog.RETURNED))
                .limit(MOST_CLAUSES)
                .map(Change::words)
                .toList());
    switch (ran.kind()) {
      case CALL -> {
        return "begins "
            + ran.call().type().replace(".__init__", "")
            + "("
            + arguments(ran.call())
            + ")";
      }
      case RETURN ->
          clauses.add(
              ("returns " + ran.call().get(LineLog.RETURNED).map(Values::brief).orElse(""))
                  .strip());
      case TRUE -> clauses.add("finds that its test is true" + tested(step, code));
      case FALSE -> clauses.add("finds that its test is false" + tested(step, code));
      case PLAIN -> {
        // Java's lines come without the results of their tests.
        if (clauses.isEmpty() && TEST.matcher(code).find()) {
          clauses.add("makes its test" + tested(step, code));
        }
      }
    }
    return clauses.isEmpty() ? "runs, and changes no variable" : listed(clauses);
  }

  private String tested(int step, String code) {
    log.goTo(step);
    List<String> values = TestedValues.in(code, log.step(step).call());
    return values.isEmpty() ? "" : " (" + String.join(", ", values) + ")";
  }

  private static String listed(List<String> clauses) {
    int last = clauses.size() - 1;
    return last == 0
        ? clauses.get(0)
        : String.join(", ", clauses.subList(0, last)) + ", and " + clauses.get(last);
  }

  /**
   * Lists a call's arguments. An argument that is long, such as the map, goes by its name alone.
   */
  private static String arguments(Thing call) {
    return IntStream.range(0, call.size())
        .filter(entry -> !Names.isSelf(call.nameAt(entry)))
        .mapToObj(
            entry -> {
              String value = Values.brief(call.valueAt(entry));
              return call.nameAt(entry)
                  + (value.length() > 12
                          || (call.valueAt(entry) instanceof Thing thing
                              && thing.kind == Thing.Kind.RECORD)
                      ? ""
                      : " = " + value);
            })
        .collect(Collectors.joining(", "));
  }

  /** Returns the variables after a step, those of the innermost call first. */
  public synchronized List<Variable> variables(int step) {
    List<Change> changes = changes(step);
    List<Thing> calls = log.callsAt(step);
    List<Variable> variables = new ArrayList<>();
    for (Thing call :
        Stream.concat(calls.stream().limit(MOST_CALLS_SHOWN), Stream.of(log.globals()))
            .distinct()
            .toList()) {
      list(call, call.type(), "", changes, variables);
    }
    return variables;
  }

  private void list(
      Thing holder,
      String function,
      String prefix,
      List<Change> changes,
      List<Variable> variables) {
    for (int entry = 0; entry < holder.size(); entry++) {
      String name = holder.nameAt(entry);
      Object value = holder.valueAt(entry);
      Optional<Cell> cell = finder.cellOf(value).filter(any -> !offsets.contains(name));
      if (prefix.isEmpty()
          && Names.isSelf(name)
          && value instanceof Thing object
          && object.kind == Thing.Kind.RECORD) {
        list(object, function, name + ".", changes, variables);
      } else {
        boolean changed =
            changes.stream()
                .anyMatch(
                    change ->
                        change.owner().equals(holder)
                            ? change.name().equals(name)
                            : isWithin(change.owner(), value));
        variables.add(
            new Variable(function, prefix + name, Values.full(value), changed, cell.orElse(null)));
      }
    }
  }

  private static boolean isWithin(Thing part, Object whole) {
    return part.equals(whole)
        || (part.kind != Thing.Kind.CALL && part.holder != null && isWithin(part.holder, whole));
  }

  public synchronized MapVariables onMap(int step) {
    if (step != shownStep) {
      log.goTo(step);
      shown = new VariableReader(finder, grid, start, offsets).read(log.callsAt(step));
      shownStep = step;
    }
    return shown;
  }

  /** Returns the names of the markers at a step, beginning with the one that was set last. */
  public synchronized List<String> latestMarkers(int step) {
    Set<String> markers = onMap(step).markers().keySet();
    log.goTo(step);
    List<Thing> calls = log.callsAt(step);
    Set<String> latest = new LinkedHashSet<>();
    for (int earlier = step; earlier >= Math.max(0, step - RECENT); earlier--) {
      for (LineLog.Edit edit : log.editsOf(earlier)) {
        if (calls.contains(edit.thing())) {
          String name = edit.thing().nameAt(edit.at() / 2);
          markers.stream()
              .filter(marker -> marker.equals(name) || marker.endsWith(", " + name))
              .forEach(latest::add);
        }
      }
    }
    latest.addAll(markers);
    return List.copyOf(latest);
  }

  /** Returns every layer, number and arrow that the run shows, each as it is when it is largest. */
  public synchronized MapVariables everShown() {
    if (everShown == null) {
      MapVariables all = MapVariables.none();
      for (int sample = 1; size() > 0 && sample <= SAMPLES; sample++) {
        MapVariables now = onMap((int) ((size() - 1L) * sample / SAMPLES));
        now.layers()
            .forEach(
                (name, cells) ->
                    all.layers()
                        .merge(
                            name, cells, (one, other) -> one.size() > other.size() ? one : other));
        all.numbers().putAll(now.numbers());
        all.arrows().putAll(now.arrows());
      }
      everShown = all;
    }
    return everShown;
  }

  /**
   * Returns the first changes, up to a limit, to what is stored for a cell and to the collections
   * that it is in.
   */
  public synchronized List<Event> history(Cell cell, int most) {
    if (stepsByCell == null) {
      Map<Cell, List<Integer>> all = new HashMap<>();
      for (int step = 0; step < size(); step++) {
        for (Cell changed :
            changes(step).stream()
                .filter(WatchedLines::isHistory)
                .map(change -> requireNonNull(change.cell()))
                .distinct()
                .toList()) {
          all.computeIfAbsent(changed, first -> new ArrayList<>()).add(step);
        }
      }
      stepsByCell = all;
    }
    return stepsByCell.getOrDefault(cell, List.of()).stream()
        .limit(most)
        .map(
            step ->
                new Event(
                    step,
                    listed(
                        changes(step).stream()
                            .filter(change -> isHistory(change) && cell.equals(change.cell()))
                            .map(Change::words)
                            .toList())))
        .toList();
  }

  /** A field that a constructor only fills with a blank is no part of a cell's history. */
  private static boolean isHistory(Change change) {
    boolean isBlank =
        change.old() == null
            && change.owner().kind == Thing.Kind.RECORD
            && (change.value() instanceof Thing.Word
                || (change.value() instanceof Number number && number.doubleValue() == 0));
    return change.kind() != Change.Kind.VARIABLE && change.cell() != null && !isBlank;
  }
}
