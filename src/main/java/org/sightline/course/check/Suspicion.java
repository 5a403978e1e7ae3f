package org.sightline.course.check;

import org.apache.commons.lang3.StringUtils;
import org.sightline.course.check.shape.Fit;
import org.sightline.world.setting.Settings;

/** A mistake that the evidence points to. */
public record Suspicion(Cause cause, Likelihood likelihood, String evidence, String remedy) {
  public Suspicion(Cause cause, Likelihood likelihood, String evidence) {
    this(cause, likelihood, evidence, cause.remedy);
  }

  /** Returns the suspicion with the remedy that suits the code's language, shape and rules. */
  Suspicion about(Fit fit) {
    String usual = fit.source().language() == Language.PYTHON ? cause.remedyInPython : cause.remedy;
    return new Suspicion(cause, likelihood, evidence, OwnRemedies.of(cause, fit).orElse(usual));
  }

  public enum Likelihood {
    VERY_LIKELY,
    LIKELY,
    POSSIBLY
  }

  /** The spellings are part of the JSON output. */
  public enum Cause {
    OVERESTIMATE(
        "the heuristic overestimates",
        "h must never be more than the true cost: use the octile distance, with no weight."),
    GOAL_ON_INSERTION(
        "the goal is tested when it is added",
        "Stop only when the goal is removed from the open list."),
    NEVER_UPDATED(
        "a cheaper route to an open cell is never used",
        "When a cell is reached more cheaply, change both its g and its parent."),
    STALE_HEAP(
        "the heap is not reordered after a change",
        "Remove the entry before changing its g and add it again, or add a second entry.",
        "Push a second entry with heapq.heappush, and skip the old one when it comes out."),
    NO_CLOSED_SET(
        "there is no closed set that works",
        "Skip a cell that has been expanded, or that is not reached more cheaply. A class of your"
            + " own needs equals and hashCode to be found in a set.",
        "Skip a cell that has been expanded, or that is not reached more cheaply. A class of your"
            + " own needs __eq__ and __hash__ to be found in a set."),
    H_ALONE("cells are ordered by h alone", "Order them by g + h."),
    TERRAIN_IGNORED(
        "the cost of the ground is ignored", "Add grid.cost(cell, next) for each move."),
    MOVES_COUNTED(
        "every move is counted as 1",
        "Order cells by cost, and add grid.cost(cell, next) for each move."),
    CORNERS_CUT(
        "corners are cut", "Take the moves from grid.neighbours, which gives only the legal ones."),
    GOAL_NOT_RECOGNISED(
        "the goal is not recognised",
        "Compare cells with equals, not with ==.",
        "Compare cells with ==, not with is. A list never equals a tuple."),
    CELLS_LOST(
        "open cells are lost",
        "Every new cell must be added and must stay until it is expanded. If the open list is a"
            + " TreeSet or TreeMap, it drops entries that compare as equal.",
        "Every new cell must be added and must stay until it is expanded. A dict keyed by f drops"
            + " cells with the same f."),
    WORST_FIRST("the worst open cell is expanded, not the best", "Turn the comparison round."),
    REVERSED(
        "the path is reversed", "Following parents gives the goal first, so turn the list round."),
    MISSING_END("the path is missing an end", "It must have both the start and the goal."),
    STATE_KEPT(
        "state is kept between calls",
        "Make every map, set and list anew inside findPath.",
        "Make every dict, set and list anew inside find_path. A default argument such as seen=set()"
            + " is made only once."),
    G_FROM_F(
        "g is built on f",
        "A neighbour's g is the current cell's g plus the move. h belongs only in the priority."),
    H_OF_WRONG_CELL(
        "h is measured between the wrong cells", "Measure it from the neighbour to the goal."),
    LAST_MOVE_ONLY(
        "only the last move's cost is counted",
        "Order cells by g + h, where g is the whole cost from the start."),
    XOR_AS_POWER(
        "^ is used for a power",
        "In Java ^ is exclusive or. Write dx * dx, or use Math.hypot.",
        "In Python ^ is exclusive or. Write dx ** 2, or use math.hypot."),
    SIGNED_DISTANCE(
        "the heuristic can be negative",
        "Use Math.abs on dx and on dy.",
        "Use abs on dx and on dy."),
    AXES_SWAPPED(
        "x and y, or the width and the height, are mixed up",
        "x is the column and runs up to the width. One index for a cell is y * width + x."),
    ALWAYS_UPDATED(
        "a route is replaced by one that is no cheaper",
        "Change a cell's g and its parent only if the new g is lower."),
    ROUNDED(
        "costs are rounded to whole numbers",
        "Keep g, h and f as doubles, and compare them with Double.compare.",
        "Keep g, h and f as floats, with no int, round or //."),
    DIAGONAL_AS_STRAIGHT(
        "a diagonal costs no more than a straight move",
        "Add grid.cost(cell, next) for each move."),
    COST_BACKWARDS(
        "a move is costed the wrong way round",
        "It costs the ground that it enters: grid.cost(cell, next)."),
    FIRST_MEETING(
        "the two searches stop at their first meeting",
        "Keep the cheapest join so far, and stop only when no open cell could give a cheaper one."),
    PARENT_LOOP(
        "the loop that follows the parents never ends",
        "Give the start g = 0 so that it never gets a parent, and move on to the parent each time"
            + " round."),
    KEYS_COLLIDE(
        "different cells have the same key",
        "Use the Cell itself as the key, or y * width + x.",
        "Use the (x, y) tuple itself as the key."),
    MOVES_MISSING(
        "some moves are never tried",
        "Check the list of offsets, or take the moves from grid.neighbours."),
    EDGE_LEFT_OUT(
        "an edge of the map is left out",
        "A cell is on the map if 0 <= x < width and 0 <= y < height."),
    OFF_THE_MAP(
        "it looks beyond the edge of the map",
        "Test that a neighbour is on the map before using it as an index."),
    WALLS_IGNORED(
        "walls are ignored",
        "Skip a move whose cost is infinite, or take the moves from grid.neighbours."),
    DIAGONALS_BARRED(
        "it moves diagonally where that is not allowed",
        "Skip a move whose cost is infinite, or take the moves from grid.neighbours."),
    START_IS_GOAL("a start that is the goal is not handled", "The path is then that one cell."),
    NO_ROUTE_UNHANDLED(
        "a goal with no route is not handled", "Return an empty list when the open list runs out."),
    RETURNS_NONE(
        "the path is found but not returned",
        "Check the return. path.reverse() gives None, so write path[::-1]."),
    PRIORITY_IGNORED(
        "the open list is ordered by position, and not by priority",
        "Order it by g + h.",
        "Put (priority, cell) on it. The second argument of a PriorityQueue's put is not a"
            + " priority."),
    NOT_LOWEST(
        "the open list does not give its lowest entry",
        "Keep it in a PriorityQueue, since a HashMap or a list is in no order, and do not change an"
            + " entry while it is in the queue.",
        "A heap stays a heap only with heapq.heappush and heapq.heappop. Using append or pop(0) on"
            + " it breaks its order."),
    G_IS_NO_SUM(
        "g is not the cost from the start",
        "A neighbour's g is the current cell's g plus the cost of the move."),
    RETURNS_EARLY(
        "it gives up after its first expansion",
        "The return for no route belongs after the loop, and not inside it."),
    ENTRIES_UNORDERED(
        "two entries of the open list cannot be compared",
        "When two f are equal, heapq compares what comes next. Push (f, cell), or put a counter"
            + " after f.");

    private final String claim;
    private final String remedy;
    private final String remedyInPython;

    Cause(String claim, String remedy) {
      this(claim, remedy, remedy);
    }

    Cause(String claim, String remedy, String remedyInPython) {
      this.remedyInPython = remedyInPython;
      this.claim = claim;
      this.remedy = remedy;
    }

    /** The mistake as a clause, as in "the path is reversed". */
    public String claim() {
      return claim;
    }
  }

  /** Returns a sentence such as "Very likely, the path is reversed." */
  public String headline() {
    return StringUtils.capitalize(Settings.spelling(likelihood).replace('-', ' '))
        + ", "
        + cause.claim
        + ".";
  }

  public String sentence() {
    return headline() + " " + evidence + " " + remedy;
  }
}
