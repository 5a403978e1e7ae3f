package org.sightline.course.check.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sightline.algorithm.search.variables.Names;
import org.sightline.course.check.shape.Outline.Global;
import org.sightline.course.check.shape.Outline.Parameter;
import org.sightline.course.check.shape.Outline.Routine;
import org.sightline.course.check.shape.Role.Cast;

/**
 * Proposes what each parameter of a function is for, the likeliest first. Names and types suggest,
 * and probing decides.
 */
final class Casting {
  private static final int MOST = 24;
  private static final int MOST_PARAMETERS = 9;

  private static final Set<String> MAP =
      Set.of(
          "maze",
          "grid",
          "map",
          "graph",
          "board",
          "matrix",
          "mat",
          "array",
          "arr",
          "world",
          "level",
          "field",
          "terrain",
          "problem",
          "adj",
          "adjacency",
          "edges",
          "labyrinth",
          "nmap",
          "tiles");
  private static final Set<String> WALLS =
      Set.of("walls", "obstacles", "barriers", "blocked", "blocks");
  private static final Set<String> START =
      Set.of(
          "start",
          "starting",
          "src",
          "source",
          "begin",
          "init",
          "initial",
          "origin",
          "from",
          "s",
          "sx",
          "sy",
          "sr",
          "sc",
          "si",
          "sj",
          "startx",
          "starty",
          "entry");
  private static final Set<String> GOAL =
      Set.of(
          "goal",
          "end",
          "ending",
          "dest",
          "dst",
          "destination",
          "target",
          "finish",
          "final",
          "stop",
          "to",
          "exit",
          "e",
          "t",
          "gx",
          "gy",
          "ex",
          "ey",
          "tx",
          "ty",
          "ei",
          "ej",
          "er",
          "ec",
          "gr",
          "gc",
          "endx",
          "endy");
  private static final Pattern ROWS =
      Pattern.compile(
          "(n|num|max|total|grid|map|maze|board)?(rows?|height|h|r)(s|count|size|num)?");
  private static final Pattern COLUMNS =
      Pattern.compile(
          "(n|num|max|total|grid|map|maze|board)?(cols?|columns?|width|w|c)(s|count|size|num)?");
  private static final Pattern SIDE = Pattern.compile("(grid|map|maze|board)?(n|m|size|dim|side)");

  private final Outline outline;
  private final Names names = new Names();

  Casting(Outline outline) {
    this.outline = outline;
  }

  /**
   * Returns the ways to cast a function: its constructor's parameters, then its own, and then some
   * global variables.
   */
  List<List<Cast>> of(Routine routine) {
    List<List<Cast>> casts = new ArrayList<>();
    if (routine.all().size() <= MOST_PARAMETERS) {
      extend(routine.all(), new ArrayList<>(), casts);
    }
    // A cast that gives the start and the goal as arguments is far likelier than one that hides
    // them in the map.
    casts.sort(
        Comparator.comparingInt(
            cast ->
                (int)
                    Stream.of(Role.MAP, Role.START, Role.GOAL)
                        .filter(role -> !has(cast, role))
                        .count()));
    return casts.stream().limit(MOST).flatMap(cast -> withGlobals(cast).stream()).toList();
  }

  private void extend(List<Parameter> parameters, List<Cast> sofar, List<List<Cast>> casts) {
    if (sofar.size() == parameters.size()) {
      if (isWhole(sofar)) {
        casts.add(List.copyOf(sofar));
      }
      return;
    }
    for (Cast option : options(parameters.get(sofar.size()), sofar)) {
      if (casts.size() < 20 * MOST && mayFollow(sofar, option.role())) {
        sofar.add(option);
        extend(parameters, sofar, casts);
        sofar.remove(sofar.size() - 1);
      }
    }
  }

  /** A role is cast once, and a first coordinate comes straight before its second. */
  private static boolean mayFollow(List<Cast> sofar, Role role) {
    Role last = sofar.isEmpty() ? Role.OTHER : sofar.get(sofar.size() - 1).role();
    if (last == Role.START_FIRST || last == Role.GOAL_FIRST) {
      return role == (last == Role.START_FIRST ? Role.START_SECOND : Role.GOAL_SECOND);
    }
    return role == Role.OTHER
        || (role != Role.START_SECOND && role != Role.GOAL_SECOND && !has(sofar, role));
  }

  private static boolean isWhole(List<Cast> cast) {
    return mayFollow(cast, Role.OTHER)
        && has(cast, Role.ROWS) == has(cast, Role.COLUMNS)
        && (has(cast, Role.START) || !has(cast, Role.GOAL));
  }

  /** Whether a role is cast. An end counts whether it is given whole or as two coordinates. */
  static boolean has(List<Cast> cast, Role role) {
    return cast.stream().anyMatch(each -> whole(each.role()) == whole(role));
  }

  private static Role whole(Role role) {
    return role == Role.START_FIRST ? Role.START : role == Role.GOAL_FIRST ? Role.GOAL : role;
  }

  private List<Cast> options(Parameter parameter, List<Cast> sofar) {
    String name = parameter.name();
    List<String> words = Names.split(name);
    Outline.Type type = parameter.type();
    List<Role> named = namedRoles(words, type);
    if (!named.isEmpty()) {
      return named.stream().map(role -> Cast.as(name, role)).toList();
    }
    // Pacman's A* has h = 0 by default, which would leave its use of h untested.
    if (names.isHeuristic(name) && sofar.stream().anyMatch(cast -> cast.name().equals("problem"))) {
      return List.of(Cast.fixed(name, Invocation.Kind.FUNCTION, ""));
    }
    if (parameter.hasDefault()) {
      return List.of(Cast.fixed(name, Invocation.Kind.DEFAULT, ""));
    }
    if (type == Outline.Type.ANY && names.isHeuristic(name) && !sofar.isEmpty()) {
      return heuristics(name);
    }
    if (type == Outline.Type.ANY && (names.isClosedSet(name) || names.isPath(name))) {
      return Stream.of("list", "set")
          .map(empty -> Cast.fixed(name, Invocation.Kind.EMPTY, empty))
          .toList();
    }
    List<Cast> options = new ArrayList<>();
    Stream.of(Role.values())
        .filter(role -> role != Role.OTHER && suits(role, type))
        .forEach(role -> options.add(Cast.as(name, role)));
    if (type == Outline.Type.ANY || type == Outline.Type.NUMBER) {
      options.add(Cast.fixed(name, Invocation.Kind.LITERAL, "1"));
    }
    if (type == Outline.Type.ANY || type == Outline.Type.TRUTH) {
      options.add(Cast.fixed(name, Invocation.Kind.LITERAL, "False"));
    }
    return options;
  }

  private static List<Role> namedRoles(List<String> words, Outline.Type type) {
    String joined = String.join("", words);
    Stream<Role> roles = Stream.empty();
    if (!Collections.disjoint(words, START)) {
      roles = Stream.of(Role.START, Role.START_FIRST, Role.START_SECOND);
    } else if (!Collections.disjoint(words, GOAL)) {
      roles = Stream.of(Role.GOAL, Role.GOAL_FIRST, Role.GOAL_SECOND);
    } else if (joined.length() > 3
        && sizeRole(joined).isPresent()
        && !Set.of("row", "col", "column").contains(joined)) {
      // A program that indexes its map by x first has as many rows as its width.
      roles =
          sizeRole(joined).orElseThrow() == Role.SIDE
              ? Stream.of(Role.SIDE)
              : Stream.of(Role.ROWS, Role.COLUMNS);
    } else if (!Collections.disjoint(words, MAP) || !Collections.disjoint(words, WALLS)) {
      roles = Stream.of(Role.MAP);
    }
    return roles.filter(role -> suits(role, type)).toList();
  }

  private static Optional<Role> sizeRole(String joined) {
    return Stream.of(
            Map.entry(ROWS, Role.ROWS),
            Map.entry(COLUMNS, Role.COLUMNS),
            Map.entry(SIDE, Role.SIDE))
        .filter(size -> size.getKey().matcher(joined).matches())
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static boolean suits(Role role, Outline.Type type) {
    return type == Outline.Type.ANY
        || switch (role) {
          case MAP -> type.isTable();
          case START, GOAL -> type == Outline.Type.CELL;
          default -> type == Outline.Type.NUMBER;
        };
  }

  /** The student's own heuristic is tried before Sightline's, since the mistake may be in it. */
  private List<Cast> heuristics(String parameter) {
    Stream<String> own =
        outline.routines().stream()
            .filter(routine -> !routine.name().contains(".") && names.isHeuristic(routine.name()))
            .map(Routine::name)
            .limit(2);
    return Stream.concat(
            Stream.concat(own, Stream.of(""))
                .map(function -> Cast.fixed(parameter, Invocation.Kind.FUNCTION, function)),
            Stream.of(Cast.fixed(parameter, Invocation.Kind.ESTIMATES, "")))
        .toList();
  }

  /**
   * Adds the global variables that stand for what the parameters leave out, and those that are the
   * map's size.
   */
  private List<List<Cast>> withGlobals(List<Cast> parameters) {
    List<Cast> cast = new ArrayList<>(parameters);
    List<Cast> ends = new ArrayList<>();
    List<Global> settable =
        outline.globals().stream().filter(global -> global.constant() == 0).toList();
    for (Global global : settable) {
      List<String> words = Names.split(global.name());
      Role role =
          global.type().isTable() && !names.isClosedSet(global.name()) && !has(cast, Role.MAP)
              ? Role.MAP
              : namedRoles(words, global.type()).stream().findFirst().orElse(Role.OTHER);
      if (role == Role.MAP
          && (!has(cast, Role.MAP) || words.size() == 1)
          && parameters.stream()
              .noneMatch(
                  other -> other.role() == Role.MAP && !other.name().equals(global.name()))) {
        cast.add(Cast.as(global.name(), role));
      } else if ((role == Role.START || role == Role.GOAL)
          && !has(parameters, role)
          && !has(ends, role)) {
        ends.add(Cast.as(global.name(), role));
      }
    }
    if (!has(cast, Role.MAP)) {
      return List.of();
    }
    List<List<Cast>> casts = new ArrayList<>();
    for (List<Cast> sizes : sizes(settable)) {
      // A global that is called "goal" may be the goal, or the symbol that marks it.
      for (List<Cast> given : ends.isEmpty() ? List.of(ends) : List.of(ends, List.<Cast>of())) {
        casts.add(Stream.of(cast, sizes, given).flatMap(List::stream).toList());
      }
    }
    return casts;
  }

  /**
   * Returns the ways to cast the global sizes: as they are named, the other way round, and not at
   * all.
   */
  private static List<List<Cast>> sizes(List<Global> globals) {
    List<Cast> named = new ArrayList<>();
    for (Global global : globals) {
      sizeOf(global)
          .filter(role -> suits(role, global.type()))
          .ifPresent(role -> named.add(Cast.as(global.name(), role)));
    }
    List<Cast> sides = named.stream().filter(size -> size.role() == Role.SIDE).toList();
    if (named.size() == 2 && sides.size() == 2) {
      named.clear();
      named.addAll(
          List.of(
              Cast.as(sides.get(0).name(), Role.ROWS), Cast.as(sides.get(1).name(), Role.COLUMNS)));
    }
    if (has(named, Role.ROWS) && has(named, Role.COLUMNS)) {
      named.removeIf(size -> size.role() == Role.SIDE);
      return List.of(
          named,
          named.stream()
              .map(
                  size -> Cast.as(size.name(), size.role() == Role.ROWS ? Role.COLUMNS : Role.ROWS))
              .toList(),
          List.of());
    }
    return named.isEmpty()
        ? List.of(named)
        : List.of(named.stream().map(size -> Cast.as(size.name(), Role.SIDE)).toList(), List.of());
  }

  /** Whether a map of this name lists its walls, and is no table. */
  static boolean listsWalls(String name) {
    return !Collections.disjoint(Names.split(name), WALLS)
        && Collections.disjoint(Names.split(name), MAP);
  }

  /** Returns which size of the map a global variable's name suggests. */
  static Optional<Role> sizeOf(Global global) {
    return sizeRole(String.join("", Names.split(global.name())));
  }
}
