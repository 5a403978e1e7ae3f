package org.sightline.course.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sightline.course.check.Suspicion.Cause;

/** A mistake that people make, as changes to the correct pathfinders in {@code styles}. */
enum KnownBug {
  MANHATTAN_WITH_DIAGONALS(Cause.OVERESTIMATE, Edit.distance("dx + dy")),
  ROOT_LEFT_OUT(Cause.OVERESTIMATE, Edit.distance("dx * dx + dy * dy")),
  XOR_AS_POWER(Cause.XOR_AS_POWER, Edit.distance("Math.sqrt(dx ^ 2 + dy ^ 2)")),
  X_FOR_Y_IN_H(
      Cause.AXES_SWAPPED,
      Edit.of("dy = Math.abs(a.y() - b.y())", "dy = Math.abs(a.y() - b.x())"),
      Edit.distance("dx + dy")),
  PATH_TURNED(
      Cause.AXES_SWAPPED,
      new Edit("path\\.addFirst\\((c|n\\.cell)\\)", "path.addFirst(new Cell($1.y(), $1.x()))")),
  ABS_LEFT_OUT(
      Cause.SIGNED_DISTANCE,
      Edit.of(
          "Math.abs(a.x() - b.x()), dy = Math.abs(a.y() - b.y())",
          "a.x() - b.x(), dy = a.y() - b.y()"),
      Edit.distance("dx + dy")),
  H_OF_CURRENT_CELL(Cause.H_OF_WRONG_CELL, Edit.of("h(next, goal)", "h(cell, goal)")),
  G_FROM_F(
      Cause.G_FROM_F, new Edit("double cost = .* \\+ step;", "double cost = best.f() + step;")),
  LAST_MOVE_ONLY(Cause.LAST_MOVE_ONLY, Edit.of("cost + h(next, goal)", "step + h(next, goal)")),
  NEVER_UPDATED(Cause.NEVER_UPDATED, new Edit(" \\|\\| cost < .*\\) \\{", ") {")),
  PARENT_NOT_UPDATED(
      Cause.NEVER_UPDATED,
      new Edit("parent\\.put\\(next, cell\\)|node\\.parent = best", "if (PARENTLESS) $0")),
  UPDATED_UNTESTED(
      Cause.ALWAYS_UPDATED,
      new Edit("if \\((isNew|!g\\.containsKey\\(next\\)) \\|\\| cost < .*\\) \\{", "{")),
  STALE_HEAP(
      Cause.STALE_HEAP,
      Edit.of("open.remove(node);", ""),
      Edit.of("open.add(node);", "if (isNew) open.add(node);")),
  STALE_ENTRY(
      Cause.STALE_HEAP,
      Edit.of(
          "open.add(new Entry(next, cost + h(next, goal)));",
          "if (open.stream().noneMatch(e -> e.cell().equals(next))) open.add(new Entry(next, cost +"
              + " h(next, goal)));")),
  COMPARED_AS_INT(Cause.ROUNDED, Edit.of("Double.compare(a.f(), b.f())", "(int) (a.f() - b.f())")),
  TREE_SET(
      Cause.CELLS_LOST,
      Edit.of("var open = new PriorityQueue", "var open = new TreeSet"),
      Edit.of("open.poll()", "open.pollFirst()")),
  GOAL_ON_INSERTION(
      Cause.GOAL_ON_INSERTION,
      new Edit(
          "(?s)(?<=open\\.add\\(new Entry\\(next, cost \\+ h\\(next, goal\\)\\)\\);|node\\.f = cost"
              + " \\+ h\\(next, goal\\);)",
          " if (next.equals(goal)) return PATH_TO_NEXT;")),
  STRING_KEY(Cause.KEYS_COLLIDE, Edit.of("{ return c; }", "{ return \"\" + c.x() + c.y(); }")),
  WRONG_STRIDE(
      Cause.AXES_SWAPPED, Edit.of("{ return c; }", "{ return c.y() * grid.height() + c.x(); }")),
  ARRAY_TURNED(
      Cause.AXES_SWAPPED,
      Edit.of("new Node[grid.width()][grid.height()]", "new Node[grid.height()][grid.width()]")),
  START_GETS_A_PARENT(Cause.PARENT_LOOP, Edit.of("g.put(key(start, grid), 0.0);", "")),
  PARENT_NOT_FOLLOWED(
      Cause.PARENT_LOOP, Edit.of("n != null; n = n.parent)", "n != null; n = end.parent)")),
  OFFSET_TWICE(Cause.MOVES_MISSING, Edit.of("{-1, 1}", "{1, 1}")),
  FIRST_COLUMN_SKIPPED(Cause.EDGE_LEFT_OUT, Edit.of("x < 0 || y < 0", "x <= 0 || y < 0")),
  COST_BACKWARDS(
      Cause.COST_BACKWARDS,
      Edit.of("double step = grid.cost(cell, next);", "double step = grid.cost(next, cell);")),
  STOPS_WHEN_SIDES_TOUCH(
      Cause.FIRST_MEETING,
      new Edit("if \\(.*>= cheapest\\) break;", "if (meeting != null) break;")),
  JOINS_AT_FIRST_SHARED_CELL(
      Cause.FIRST_MEETING,
      new Edit("if \\(.*>= cheapest\\) break;", ""),
      Edit.of(
          "if (!closed.get(side).add(cell)) continue;",
          "if (closed.get(side ^ 1).contains(cell)) { meeting = cell; break; } if"
              + " (!closed.get(side).add(cell)) continue;"));

  static final List<String> STYLES =
      List.of(
          "Maps",
          "OwnLoop",
          "NoClosedSet",
          "ListScan",
          "QueuedPaths",
          "TwoSided",
          "TwoSidedOwnLoop");

  /** A regular expression, and what it becomes. */
  private record Edit(String pattern, String replacement) {
    static Edit of(String text, String replacement) {
      return new Edit(Pattern.quote(text), replacement);
    }

    static Edit distance(String formula) {
      return new Edit("return Math\\.(sqrt|max)\\(dx.*;", "return " + formula + ";");
    }
  }

  final Cause cause;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<Edit> edits;

  KnownBug(Cause cause, Edit... edits) {
    this.cause = cause;
    this.edits = List.of(edits);
  }

  /** Empty if the style has no place for this mistake. */
  Optional<Source> in(String style) {
    if (style.startsWith("TwoSided") != (cause == Cause.FIRST_MEETING)) {
      return Optional.empty();
    }
    String text = Submissions.correct("styles/" + style).text();
    for (Edit edit : edits) {
      if (!Pattern.compile(edit.pattern()).matcher(text).find()) {
        return Optional.empty();
      }
      text = text.replaceAll(edit.pattern(), edit.replacement());
    }
    boolean hasNodes = text.contains("Node");
    return Optional.of(
        new Source(
            style + ".java",
            text.replace("PARENTLESS", hasNodes ? "isNew" : "!parent.containsKey(next)")
                .replace("PATH_TO_NEXT", hasNodes ? "path(node)" : "path(next, parent)")));
  }
}
