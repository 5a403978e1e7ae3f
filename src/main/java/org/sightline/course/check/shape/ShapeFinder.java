package org.sightline.course.check.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.course.check.Language;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Role.Cast;

/**
 * Finds the shape of one function. It first finds any call that crosses a map with no walls, then
 * the symbols and the order of coordinates that get round walls, and last the sizes of map that the
 * function takes.
 */
final class ShapeFinder {
  /**
   * A way to ask a table for the length of a row. A program that has none is written for one size,
   * or for squares.
   */
  private static final Pattern ASKS_WIDTH =
      Pattern.compile(
          "len ?\\([^()]*\\[|\\]"
              + " ?\\.(length|size)|get\\(\\w+\\)\\.size|\\.shape|len\\((row|line)\\)|(row|line)\\.length");

  /**
   * A comparison that keeps a search on its map. A program that has none is written for maps with
   * walls all round.
   */
  private static final Pattern TESTS_EDGES =
      Pattern.compile(
          "(<|>=) ?0\\b|\\b0 ?(<=|>)|> ?-1|-1 ?<|[\\w\\]] ?> ?0\\b(?!:)|in"
              + " range\\((len|rows|cols)|max ?\\(0");

  private static final Pattern NODE_CLASS =
      Pattern.compile("(?m)^class (\\w*(?:Node|Point|Cell|Pos|Spot|Location|Coord|Vec)\\w*)");
  private static final int MOST_CALLS = 400;
  private static final int MOST_REFINED = 3;

  /** How many more calls are tried once one has crossed a map, in case a later one does better. */
  private static final int CALLS_AFTER_A_HIT = 40;

  private final Source source;
  private final String text;
  private final Outline outline;
  private final Probes probes;
  private final Symbols symbols;
  private final boolean asksWidth;
  private final boolean testsEdges;

  private boolean ignoresWalls;

  ShapeFinder(Source source, Outline outline, Probes probes) {
    this.source = source;
    this.outline = outline;
    this.probes = probes;
    text = source.text() + "\n" + String.join("\n", source.companions().values());
    symbols = new Symbols(text);
    asksWidth = ASKS_WIDTH.matcher(text).find();
    testsEdges = TESTS_EDGES.matcher(text).find();
  }

  /**
   * Whether some function crossed an open map, but went through every symbol that was tried for a
   * wall.
   */
  boolean ignoresWalls() {
    return ignoresWalls;
  }

  Optional<Shape> likeliestCall(Outline.Routine routine) {
    return calls(routine).stream().findFirst();
  }

  Optional<Shape> find(Outline.Routine routine) {
    List<Shape> calls = calls(routine);
    List<Probes.Scored> inPart = new ArrayList<>();
    List<Probes.Scored> fitted = new ArrayList<>();
    int end = calls.size();
    for (int call = 0;
        call < end
            && fitted.size() < MOST_REFINED
            && fitted.stream().noneMatch(Probes.Scored::isPerfect)
            && !probes.isSpent();
        call++) {
      Probes.Scored crossing = probes.score(calls.get(call), Probes.OPEN);
      end = crossing.score() > 0 ? Math.min(end, call + CALLS_AFTER_A_HIT) : end;
      if (crossing.isPerfect()) {
        refined(crossing.shape()).ifPresent(fitted::add);
      } else if (crossing.score() > 0 && isBelievable(crossing)) {
        inPart.add(crossing);
      }
    }
    // A function with a mistake may cross only some of the open maps.
    if (fitted.isEmpty()) {
      inPart.stream()
          .sorted(Comparator.comparingInt(crossing -> -crossing.score()))
          .filter(
              crossing ->
                  OwnCall.of(crossing.shape(), probes).filter(OwnCall::misplacesStart).isEmpty())
          .limit(2)
          .forEach(crossing -> refined(crossing.shape()).ifPresent(fitted::add));
    }
    return fitted.stream()
        .min(Comparator.comparingInt(shape -> -shape.score()))
        .map(Probes.Scored::shape);
  }

  /**
   * Whether a shape that crosses only some open maps may be a search with a mistake. With so many
   * calls and readings, a number or a printed cell is often right once by chance, and a verdict on
   * a wrong shape would be worse than none.
   */
  private boolean isBelievable(Probes.Scored crossing) {
    Shape shape = crossing.shape();
    if (3 * crossing.score() >= 2 * crossing.most()) {
      return true;
    }
    boolean isGivenItsEnds =
        Casting.has(shape.cast(), Role.GOAL) || shape.form() == MapForm.PROBLEM;
    return isGivenItsEnds
        && Prober.isNamedAsSearch(shape.routine())
        && switch (shape.answer().kind()) {
          case COST, NUMBERED -> false;
          case PRINTED -> probes.printsOnlyPaths(shape);
          default -> true;
        };
  }

  /**
   * Lists the calls to try on open maps. Each cast gets its likeliest forms before any cast gets
   * the rarer ones.
   */
  private List<Shape> calls(Outline.Routine routine) {
    List<List<Shape>> byCast =
        new Casting(outline).of(routine).stream().map(cast -> callsOf(routine, cast)).toList();
    List<Shape> calls = new ArrayList<>();
    for (int round = 0; round < MOST_CALLS && calls.size() < MOST_CALLS; round += 4) {
      for (List<Shape> ofCast : byCast) {
        calls.addAll(
            ofCast.subList(Math.min(round, ofCast.size()), Math.min(round + 4, ofCast.size())));
      }
    }
    return calls;
  }

  private List<Shape> callsOf(Outline.Routine routine, List<Cast> cast) {
    List<Shape> calls = new ArrayList<>();
    boolean hasEnds = Casting.has(cast, Role.START) && Casting.has(cast, Role.GOAL);
    boolean hasAnEnd = Casting.has(cast, Role.START) || Casting.has(cast, Role.GOAL);
    for (String ends : endForms()) {
      for (MapForm form : forms(cast)) {
        Shape plain =
            new Shape(routine, cast, form, Table.of("0", "1"), ends, false, Answer.UNKNOWN);
        if (form == MapForm.WALLS && hasEnds) {
          calls.add(plain.demanding(Demands.NONE.sized(null, Casting.has(cast, Role.SIDE))));
        } else if (form.isTable() && form != MapForm.WALLS) {
          tables(plain)
              .forEach(
                  table ->
                      Stream.of(true, false)
                          .filter(rowFirst -> !rowFirst || (form != MapForm.CELLS && hasAnEnd))
                          .forEach(
                              rowFirst ->
                                  calls.add(plain.withTable(table).withRowFirst(rowFirst))));
        } else if (form == MapForm.PROBLEM ? !Casting.has(cast, Role.START) : hasEnds) {
          calls.add(plain);
        }
      }
    }
    return calls;
  }

  private List<String> endForms() {
    if (source.language() == Language.JAVA) {
      return List.of("TUPLE");
    }
    Matcher node = NODE_CLASS.matcher(source.text());
    return Stream.concat(
            Stream.of("TUPLE", "LIST", "TEXT"),
            node.find() ? Stream.of(node.group(1)) : Stream.empty())
        .toList();
  }

  private List<MapForm> forms(List<Cast> cast) {
    List<MapForm> forms = new ArrayList<>(List.of(MapForm.values()));
    boolean listsWalls =
        cast.stream().anyMatch(each -> each.role() == Role.MAP && Casting.listsWalls(each.name()));
    if (source.language() == Language.JAVA) {
      return listsWalls ? List.of(MapForm.LISTS, MapForm.WALLS) : List.of(MapForm.LISTS);
    }
    if (listsWalls) {
      return List.of(MapForm.WALLS, MapForm.LISTS);
    }
    forms.remove(MapForm.WALLS);
    if (!text.contains("numpy") && !text.contains(".shape")) {
      forms.remove(MapForm.NUMPY);
    }
    // What the map is called says which forms to try first.
    boolean isGraph =
        cast.stream()
            .anyMatch(
                each ->
                    each.role() == Role.MAP
                        && each.name()
                            .toLowerCase(Locale.ROOT)
                            .matches(".*(graph|problem|adj|edges).*"));
    forms.sort(Comparator.comparing(form -> form.isTable() == isGraph));
    return forms;
  }

  private Outline.Type typeOfMap(Shape shape) {
    String name =
        shape.cast().stream()
            .filter(each -> each.role() == Role.MAP)
            .findFirst()
            .orElseThrow()
            .name();
    return Stream.concat(
            shape.routine().all().stream()
                .filter(each -> each.name().equals(name))
                .map(Outline.Parameter::type),
            outline.globals().stream()
                .filter(each -> each.name().equals(name))
                .map(Outline.Global::type))
        .findFirst()
        .orElseThrow();
  }

  private List<Table> tables(Shape shape) {
    List<Table> tables = new ArrayList<>();
    Outline.Type type = typeOfMap(shape);
    boolean marksStart = !Casting.has(shape.cast(), Role.START);
    Demands demands = Demands.NONE.sized(builtInSize(), Casting.has(shape.cast(), Role.SIDE));
    for (String ground : symbols.grounds(type)) {
      Table plain = Table.of(ground, walls(shape, ground).get(0)).demanding(demands);
      if (Casting.has(shape.cast(), Role.GOAL) || marksStart) {
        sizes(shape.withTable(marksStart ? plain.demanding(demands.cornerToCorner()) : plain))
            .forEach(sized -> tables.add(sized.table()));
      }
      for (String goal :
          Casting.has(shape.cast(), Role.GOAL)
              ? List.<String>of()
              : symbols.marks(ground, "gedt*bf")) {
        for (String start : marksStart ? symbols.marks(ground, "sap@") : List.of("")) {
          if (!start.equals(goal)) {
            tables.add(
                plain.marking(start, goal).demanding(testsEdges ? demands : demands.bordered()));
          }
        }
      }
    }
    return tables;
  }

  private List<String> walls(Shape shape, String ground) {
    List<String> walls = symbols.walls(ground, typeOfMap(shape));
    return shape.form() == MapForm.CELLS
        ? Stream.concat(Stream.of(Table.NO_KEY), walls.stream()).toList()
        : walls;
  }

  /**
   * Returns the size that Java's compiler has built into the code from constants such as ROW and
   * COL.
   */
  private @Nullable Cell builtInSize() {
    Map<Role, Integer> sizes = new HashMap<>();
    outline.globals().stream()
        .filter(global -> global.constant() > 1 && global.constant() <= 200)
        .forEach(
            global ->
                Casting.sizeOf(global)
                    .ifPresent(
                        role -> sizes.merge(role, global.constant(), (first, second) -> first)));
    Integer columns = sizes.getOrDefault(Role.COLUMNS, sizes.get(Role.SIDE));
    Integer rows = sizes.getOrDefault(Role.ROWS, sizes.get(Role.SIDE));
    return columns == null || rows == null || asksWidth ? null : new Cell(columns, rows);
  }

  private Optional<Probes.Scored> refined(Shape crossing) {
    List<TestCase> all =
        Stream.of(Probes.OPEN, Probes.WALLED, Probes.SIZES).flatMap(List::stream).toList();
    if (!crossing.form().isTable() || crossing.form() == MapForm.WALLS) {
      return Optional.of(probes.score(crossing, all));
    }
    Shape sized =
        bestOf(
                sizes(crossing),
                Stream.concat(Probes.OPEN.stream(), Probes.SIZES.subList(0, 2).stream()).toList())
            .shape();
    Probes.Scored walled = bestOf(spellings(sized), Probes.WALLED);
    Shape shape = walled.shape();
    if (probes.crossesWalls(shape) && typeOfMap(shape) != Outline.Type.TRUTHS) {
      // A function that goes round a symbol where it can, and through it where it must, takes the
      // symbol for a cost.
      if (2 * walled.score() < walled.most() || shape.table().ground().startsWith("'")) {
        ignoresWalls = true;
        return Optional.empty();
      }
      shape = shape.withTable(shape.table().withSymbols("1", Table.COSTLY_WALL));
    }
    return Optional.of(bestOf(sizes(withCheapestGround(shape)), all));
  }

  /**
   * Where a number is a cost, plain ground may be 0 or 1, and only maps with costly ground tell
   * which.
   */
  private Shape withCheapestGround(Shape shape) {
    Table table = shape.table();
    if (!table.ground().equals("0") || table.wall().equals("1")) {
      return shape;
    }
    Shape fromOne = shape.withTable(table.withSymbols("1", table.wall()));
    return new RuleFinder(fromOne, probes).faultsWithCosts()
            < new RuleFinder(shape, probes).faultsWithCosts()
        ? fromOne
        : shape;
  }

  private List<Shape> spellings(Shape shape) {
    Table table = shape.table();
    Outline.Type type = typeOfMap(shape);
    List<Shape> spellings = new ArrayList<>();
    List<String> grounds =
        symbols.grounds(type).stream()
            .sorted(Comparator.comparing(ground -> !ground.equals(table.ground())))
            .toList();
    for (String ground : grounds) {
      for (String wall : walls(shape, ground)) {
        if (!List.of(table.start(), table.goal()).contains(wall)
            && !List.of(table.start(), table.goal()).contains(ground)) {
          spellings.add(shape.withTable(table.withSymbols(ground, wall)));
        }
      }
    }

    return spellings;
  }

  /**
   * Returns the shape as it is, and then with each demand on its map that the source gives reason
   * to suspect.
   */
  private List<Shape> sizes(Shape shape) {
    Demands demands = shape.table().demands();
    List<Shape> sizes = new ArrayList<>(List.of(shape));
    if (!testsEdges && !demands.isCornerToCorner() && shape.form() != MapForm.CELLS) {
      sizes.add(shape.demanding(demands.bordered()));
    } else if (demands.size() == null && !asksWidth && !Casting.has(shape.cast(), Role.ROWS)) {
      sizes.add(shape.demanding(demands.sized(null, true)));
      OwnCall.of(shape, probes)
          .flatMap(OwnCall::size)
          .ifPresent(size -> sizes.add(shape.demanding(demands.sized(size, false))));
    }
    return sizes;
  }

  /** Returns the first shape that is perfect on these maps, or else the first of the best. */
  private Probes.Scored bestOf(List<Shape> shapes, List<TestCase> maps) {
    Probes.Scored best = probes.score(shapes.get(0), maps);
    for (int index = 1; index < shapes.size() && !best.isPerfect() && !probes.isSpent(); index++) {
      Probes.Scored next = probes.score(shapes.get(index), maps);
      best = next.score() > best.score() ? next : best;
    }
    return best;
  }
}
