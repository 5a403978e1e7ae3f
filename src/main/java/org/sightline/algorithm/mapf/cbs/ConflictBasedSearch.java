package org.sightline.algorithm.mapf.cbs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.MultiAgentPlanner;
import org.sightline.algorithm.mapf.ReservationTable;
import org.sightline.algorithm.mapf.SpaceTimeAStar;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.trace.Facts;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.trace.Step;
import org.sightline.world.squad.Cooperate;

/**
 * Conflict-based search (Sharon and others, 2015), which finds the lowest sum of costs. Cardinal
 * conflicts and bypassing are the improvements of Boyarski and others (2015).
 *
 * <p>A step's subject is the node that it is about.
 */
public final class ConflictBasedSearch implements MultiAgentPlanner {
  /** What decides which rows the pseudocode has. */
  private enum Variant {
    EARLIEST_FIRST,
    CARDINAL_FIRST,
    BYPASS
  }

  private static final Listing CODE = new Listing("CBS");
  public static final Line ALONE =
      CODE.step("plan each tank alone", "Plan {1} with no constraints.");
  public static final Line ROOT =
      CODE.step(
          "open those paths as the root",
          "The root, {0}, has no constraints. Its paths cost {1} in all, and have {2}.");
  public static final Line EXPAND =
      CODE.text("while some node is open")
          .step(
              "  expand the one with the lowest cost",
              "Expand {0}. It costs {1}, and no open node costs less.");
  public static final Line DONE =
      CODE.step(
          "  if it has no conflict: return its paths",
          "The paths of {0} have no conflict. No open node costs less than {1}, so this plan is"
              + " optimal.");
  public static final Line EARLIEST =
      CODE.onlyIf(Variant.EARLIEST_FIRST)
          .step("  pick its earliest conflict", "{2}. At least one of them must give way.");
  public static final Line CARDINAL =
      CODE.onlyIf(Variant.CARDINAL_FIRST)
          .step(
              "  pick a conflict, cardinal if it can",
              "{2}. This conflict is cardinal: whichever tank gives way arrives later.");
  public static final Line SEMI_CARDINAL =
      CODE.or(
          "{2}. No conflict is cardinal, but this one is semi-cardinal: giving way would delay some"
              + " of its tanks.");
  public static final Line NON_CARDINAL =
      CODE.or("{2}. No conflict here is cardinal: each tank has another path that is as short.");
  public static final Line CONSTRAIN =
      CODE.text("  for each tank in the conflict")
          .step(
              "    constrain it, and plan it again",
              "Suppose that {2}. Plan {3} again; the other paths stay as they are.");
  public static final Line NO_PATH =
      CODE.step(
          "    if it has no path: skip",
          "{2} has no path under these constraints, so this branch ends.");
  public static final Line BYPASS =
      CODE.onlyIf(Variant.BYPASS)
          .step(
              "    if only conflicts fall: adopt the path",
              "Bypass: the new path of {1} is as short and leaves {2}. So {0} adopts it, gets no"
                  + " children, and is open again.");
  public static final Line CHILD =
      CODE.step(
          "    make a child with that path",
          "{3} now arrives at t = {4}. The child, {0}, costs {1} and has {2}.");
  public static final Line OPEN =
      CODE.step("  open the children", "Open the children of {0}. The open list now holds {1}.");
  public static final Line NO_PLAN =
      CODE.step("there is no plan", "No node is open, so there is no plan.");

  /**
   * The subject of the steps that make the root: the paths of the agents that have been planned.
   */
  public record RootSoFar(List<TimedPath> paths) {}

  private final Agents agents;
  private final Cooperate settings;
  private final Budget budget;
  private final Recorder recorder;
  private final Listing listing;
  private final Cardinality cardinality;

  /** The paths of the node in hand. A search avoids them wherever that costs nothing. */
  private final ReservationTable others;

  private final PriorityQueue<ConstraintNode> open = new PriorityQueue<>(ConstraintNode.BEST_FIRST);
  private int made = 1;
  private long expanded;
  private long lowerBound;

  public ConflictBasedSearch(Agents agents, Cooperate settings, Budget budget, Recorder recorder) {
    this.agents = agents;
    this.settings = settings;
    this.budget = budget;
    this.recorder = recorder;
    listing = listing(settings);
    cardinality = new Cardinality(agents, budget);
    others = new ReservationTable(agents);
  }

  @Override
  public Optional<List<TimedPath>> plan() {
    open.add(root());
    while (!open.isEmpty()) {
      ConstraintNode node = open.remove();
      lowerBound = node.cost();
      step(EXPAND, node, node.cost());
      if (node.conflicts().isEmpty()) {
        step(DONE, node, node.cost());
        return Optional.of(node.paths());
      }
      split(node, pickConflict(node));
    }
    step(NO_PLAN);
    return Optional.empty();
  }

  private ConstraintNode root() {
    List<TimedPath> paths = new ArrayList<>();
    List<Conflict> conflicts = new ArrayList<>();
    for (int agent = 0; agent < agents.count(); agent++) {
      step(ALONE, new RootSoFar(List.copyOf(paths)), agents.name(agent));
      TimedPath path = search(agent, List.of()).orElseThrow();
      paths.add(path);
      others.reserve(agent, path);
      List<Conflict> own = Conflict.of(agent, paths, agents.allowsRings());
      conflicts.addAll(own);
      budget.work(agent);
      budget.keep(
          (long) Conflict.BYTES * own.size() + (long) ReservationTable.BYTES_A_MOVE * path.cost());
    }
    ConstraintNode root = ConstraintNode.root(paths, conflicts);
    step(ROOT, root, root.cost(), root.conflictCount());
    return root;
  }

  private Conflict pickConflict(ConstraintNode node) {
    if (!settings.cardinal()) {
      Conflict earliest =
          Collections.min(node.conflicts(), Comparator.comparingInt(Conflict::time));
      step(EARLIEST, node, earliest, Narration.lazily(() -> earliest.describe(agents)));
      return earliest;
    }
    Cardinality.Pick pick = cardinality.best(node);
    Line line =
        switch (pick.kind()) {
          case CARDINAL -> CARDINAL;
          case SEMI_CARDINAL -> SEMI_CARDINAL;
          case NON_CARDINAL -> NON_CARDINAL;
        };
    step(line, node, pick.conflict(), Narration.lazily(() -> pick.conflict().describe(agents)));
    return pick.conflict();
  }

  private void split(ConstraintNode node, Conflict conflict) {
    List<ConstraintNode> children = new ArrayList<>();
    for (Constraint constraint : conflict.parts()) {
      String name = agents.name(constraint.agent());
      step(CONSTRAIN, node, constraint, Narration.lazily(() -> constraint.describe(agents)), name);
      TimedPath path = planAgain(node, constraint).orElse(null);
      if (path == null) {
        step(NO_PATH, node, constraint, name);
        continue;
      }
      ConstraintNode child =
          node.child(made + children.size() + 1, constraint, path, agents.allowsRings());
      budget.keep(child.bytes());
      if (settings.bypass()
          && child.cost() == node.cost()
          && child.conflicts().size() < node.conflicts().size()) {
        ConstraintNode improved = node.adopting(child);
        open.add(improved);
        step(BYPASS, improved, name, improved.conflictCount());
        return;
      }
      children.add(child);
      step(CHILD, child, child.cost(), child.conflictCount(), name, path.cost());
    }
    made += children.size();
    expanded++;
    open.addAll(children);
    step(OPEN, node, Narration.count(open.size(), "node"));
  }

  private Optional<TimedPath> planAgain(ConstraintNode node, Constraint added) {
    List<TimedPath> paths = node.paths();
    for (int agent = 0; agent < paths.size(); agent++) {
      others.reserve(agent, paths.get(agent));
    }
    others.release(added.agent());
    budget.work(paths.size());
    List<Constraint> constraints = node.constraintsOn(added.agent());
    constraints.add(0, added);
    return search(added.agent(), constraints);
  }

  private Optional<TimedPath> search(int agent, List<Constraint> constraints) {
    return SpaceTimeAStar.search(
        agents, agent, new Constraints(constraints), others, budget, recorder);
  }

  /** Returns the pseudocode, with a row for each improvement that is switched on. */
  private static Listing listing(Cooperate settings) {
    Variant pick = settings.cardinal() ? Variant.CARDINAL_FIRST : Variant.EARLIEST_FIRST;
    return CODE.variant(
        "CBS", settings.bypass() ? Set.of(pick, Variant.BYPASS) : Set.of(pick), Facts.of());
  }

  /** Whether a step of CBS ran one of the lines above, in whichever variant of the pseudocode. */
  public static boolean ran(Step step, Line line) {
    return step.line().id() == line.id();
  }

  /** Returns the conflict that a step of CBS picks, if it picks one. */
  public static Optional<Conflict> conflictPickedIn(Step step) {
    return Stream.of(EARLIEST, CARDINAL, SEMI_CARDINAL, NON_CARDINAL)
            .anyMatch(line -> ran(step, line))
        ? Optional.of(step.fact(1, Conflict.class))
        : Optional.empty();
  }

  private void step(Line line, Object... facts) {
    recorder.step(listing.line(line.id()), facts);
  }

  /** Returns how many nodes have been split. */
  @Override
  public long expanded() {
    return expanded;
  }

  @Override
  public long lowerBound() {
    return lowerBound;
  }

  @Override
  public String failure() {
    return "every way to resolve the conflicts leaves one of them with no path";
  }

  @Override
  public boolean isComplete() {
    return true;
  }
}
