package org.sightline.topic.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.recording.SearchTree;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.behaviour.Algorithm;

/**
 * The search tree as it has grown by the step shown, in a pane of its own. It runs down or across,
 * whichever leaves larger type.
 */
final class SearchTreeDiagram {
  private static final double LARGEST_TYPE = 16;

  /** If its type would be smaller than this, a branch is drawn as a dot. */
  private static final double SMALLEST_TYPE = 8;

  /** A tree with up to this many leaves is laid out whole at once, so nothing moves as it grows. */
  private static final int MOST_STEADY_LEAVES = 9;

  private static final double TOP = 28;
  private static final double BOTTOM = 52;

  /**
   * A small screen shows a part of the tree in place of dots, if the whole is at most this many
   * times its size.
   */
  private static final double MOST_ENLARGED = 5;

  private final Box frame;
  private final @Nullable SearchMoment moment;
  private final boolean asking;
  private final boolean ofIntervals;
  private final List<SearchTree.Branch> branches;
  private final List<Box> boxes = new ArrayList<>();
  private final boolean cutShort;
  private boolean down;
  private final double smallestType;
  private double type;
  private final boolean smallScreen;
  private final Box area;
  private double enlarged = 1;

  /**
   * Lays out the tree. During a question it shows no sums, and keeps no room for what is to come.
   */
  SearchTreeDiagram(Moment shown, Box frame, boolean asking) {
    this(shown, frame, asking, 0);
  }

  SearchTreeDiagram(Moment shown, Box frame, boolean asking, double smallestType) {
    this.smallestType = Math.max(SMALLEST_TYPE, smallestType);
    this.frame = frame;
    smallScreen = smallestType > 0;
    area =
        new Box(
            frame.left() + 4,
            frame.top() + TOP,
            frame.right() - 4,
            frame.bottom() - (smallScreen ? 18 : BOTTOM));
    this.asking = asking;
    ofIntervals =
        shown
            .searchOptions()
            .filter(options -> options.algorithm() == Algorithm.POLYANYA)
            .isPresent();
    SearchMoment search = shown.searchOfNodes();
    moment = search != null && search.recorded().isPresent() ? search : null;
    SearchTree tree =
        moment == null
            ? new SearchTree(List.of())
            : SearchTree.at(moment.recorded().orElseThrow(), moment.step());
    List<SearchTree.Branch> grown = grown(tree.branches());
    branches =
        !asking && layoutOf(tree.branches()).leaves() <= MOST_STEADY_LEAVES
            ? tree.branches()
            : grown;
    cutShort = tree.isCutShort() && grown.size() == tree.branches().size();
    layOut();
  }

  private String whyEmpty() {
    if (ofIntervals) {
      return "Polyanya's nodes are on the map.";
    }
    return frame.width() < 280 ? "It grows as you step." : "It grows as you step through a search.";
  }

  private int step() {
    return moment == null ? -1 : moment.step();
  }

  /** Returns the branches that have been made so far, with their parents renumbered. */
  private List<SearchTree.Branch> grown(List<SearchTree.Branch> all) {
    List<SearchTree.Branch> kept = new ArrayList<>();
    int[] moved = new int[all.size()];
    for (int i = 0; i < all.size(); i++) {
      SearchTree.Branch branch = all.get(i);
      moved[i] = kept.size();
      if (isMade(branch)) {
        kept.add(
            new SearchTree.Branch(
                branch.made(),
                branch.parent() < 0 ? -1 : moved[branch.parent()],
                branch.expanded(),
                branch.replaced()));
      }
    }
    return kept;
  }

  private boolean isMade(SearchTree.Branch branch) {
    return branch.made().step() <= step();
  }

  private TreeLayout layoutOf(List<SearchTree.Branch> some) {
    return new TreeLayout(
        some.stream().mapToInt(SearchTree.Branch::parent).toArray(),
        moment != null && moment.search().query().options().algorithm().usesStack());
  }

  private void layOut() {
    TreeLayout layout = layoutOf(branches);

    int name = branches.stream().mapToInt(branch -> nameOf(branch).length()).max().orElse(1);
    int number = branches.stream().mapToInt(branch -> numberOf(branch).length()).max().orElse(0);
    double wideDown = 0.64 * Math.max(2, Math.max(name, number)) + 0.9;
    double highDown = number == 0 ? 1.7 : 2.8;
    double wideAcross = 0.62 * (name + number + 1) + 0.5;
    double typeDown =
        Math.min(
            area.width() / layout.leaves() / (wideDown + 0.3),
            area.height() / layout.levels() / (highDown + 0.8));
    double typeAcross =
        Math.min(
            area.width() / layout.levels() / (wideAcross + 0.9),
            area.height() / layout.leaves() / 1.5);
    down = typeDown >= Math.min(12, typeAcross);
    type = Math.min(LARGEST_TYPE, down ? typeDown : typeAcross);
    if (smallScreen && type < smallestType && type * MOST_ENLARGED >= smallestType) {
      enlarged = smallestType / type;
      type = smallestType;
    }
    double width = area.width();
    double height = area.height();
    if (enlarged > 1) {
      double wide =
          down ? layout.leaves() * (wideDown + 0.3) : layout.levels() * (wideAcross + 0.9);
      double high = down ? layout.levels() * (highDown + 0.8) : layout.leaves() * 1.5;
      width = Math.max(width, type * wide);
      height = Math.max(height, type * high);
    }
    Point size = down ? new Point(wideDown, highDown) : new Point(wideAcross, 1.35);
    Point half = type < smallestType ? new Point(3, 3) : size.times(type / 2);
    double level = Math.min((down ? height : width) / layout.levels(), down ? 90 : 160);
    for (int i = 0; i < branches.size(); i++) {
      double along = (layout.depth(i) + 0.5) * level;
      Point centre =
          down
              ? new Point(area.left() + layout.across(i) * width, area.top() + along)
              : new Point(area.left() + along, area.top() + layout.across(i) * height);
      boxes.add(Box.between(centre.minus(half), centre.plus(half)));
    }
    if (enlarged > 1 && !boxes.isEmpty()) {
      Point off = area.centre().minus(boxes.get(Math.max(0, current())).centre());
      Point shift =
          new Point(
              Math.max(area.width() - width, Math.min(0, off.x())),
              Math.max(area.height() - height, Math.min(0, off.y())));
      boxes.replaceAll(
          box -> Box.between(box.corners().get(0).plus(shift), box.corners().get(2).plus(shift)));
    }
  }

  /** The branch expanded last, or -1. */
  private int current() {
    return IntStream.range(0, branches.size())
        .filter(i -> branches.get(i).expanded() <= step())
        .boxed()
        .max(Comparator.comparingInt(i -> branches.get(i).expanded()))
        .orElse(-1);
  }

  private static String nameOf(SearchTree.Branch branch) {
    return branch.made().place() instanceof Cell cell
        ? cell.x() + "," + cell.y()
        : StringUtils.abbreviate(branch.made().place().toString(), "…", 9);
  }

  private String numberOf(SearchTree.Branch branch) {
    return switch (key()) {
      case NONE -> "";
      case G -> GraphNumbers.written(branch.made().g());
      case F, H -> GraphNumbers.written(branch.made().f());
    };
  }

  /** Returns the number that the branches show. A question asks for f, so then they show g. */
  private OrderingKey key() {
    OrderingKey key = moment == null ? OrderingKey.NONE : moment.search().query().orderedBy();
    return asking && key == OrderingKey.F ? OrderingKey.G : key;
  }

  /** The branch at a point of the pane. */
  Optional<SearchTree.Branch> branchAt(Point point) {
    return IntStream.range(0, branches.size())
        .filter(i -> isMade(branches.get(i)) && boxes.get(i).grown(2).contains(point))
        .mapToObj(branches::get)
        .findFirst();
  }

  /** Draws the tree, and frames every branch that ends at the hovered or the picked place. */
  Sketch sketch(@Nullable Place hovered, @Nullable Place picked) {
    Sketch sketch = Sketch.blank(frame);
    sketch.box(Roles.GROUND, frame);

    if (step() < 0) {
      sketch.text(Roles.RULER, frame.centre(), whyEmpty(), 13, false);
    }
    int current = current();
    Set<Integer> path =
        IntStream.iterate(current, i -> i >= 0, i -> branches.get(i).parent())
            .boxed()
            .collect(Collectors.toSet());
    for (int i = 0; i < branches.size(); i++) {
      int parent = branches.get(i).parent();
      if (parent >= 0 && isMade(branches.get(i))) {
        sketch.line(
            path.contains(i) ? SearchRoles.PLAN : SearchRoles.PARENT,
            side(boxes.get(parent), 1),
            side(boxes.get(i), -1));
      }
    }
    for (int i = 0; i < branches.size(); i++) {
      SearchTree.Branch branch = branches.get(i);
      if (isMade(branch)) {
        draw(sketch, branch, boxes.get(i), i == current);
        Place place = branch.made().place();
        if (place.equals(picked) || place.equals(hovered)) {
          sketch.box(place.equals(hovered) ? Roles.HOVER : Roles.PICKED, boxes.get(i).grown(2));
        }
      }
    }
    if (enlarged > 1) {
      sketch.box(Roles.GROUND, new Box(frame.left(), frame.top(), frame.right(), area.top()));
      sketch.box(Roles.GROUND, new Box(frame.left(), area.bottom(), frame.right(), frame.bottom()));
    }
    sketch.text(
        Roles.NODE_NAME,
        new Point(frame.centre().x(), frame.top() + 14),
        "Search tree" + (key() == OrderingKey.NONE ? "" : ", with " + key().symbol()),
        13,
        true);
    if (step() >= 0 && footnote().length() * 6 < frame.width()) {
      sketch.text(
          Roles.RULER,
          new Point(frame.centre().x(), frame.bottom() - (smallScreen ? 9 : 42)),
          footnote(),
          11,
          false);
    }
    // The tree uses the map's roles, which the map's legend explains.
    sketch.legend().clear();
    return sketch;
  }

  private Point side(Box box, int way) {
    return box.centre().plus(down ? 0 : way * box.width() / 2, down ? way * box.height() / 2 : 0);
  }

  private void draw(Sketch sketch, SearchTree.Branch branch, Box box, boolean current) {
    boolean expanded = branch.expanded() <= step();
    boolean dropped = !expanded && branch.replaced() <= step();
    sketch.box(Roles.GROUND, box);
    if (dropped || branch.made().change() == Change.CUT_OFF) {
      sketch.box(Roles.WORKING, box);
    } else if (expanded) {
      sketch.box(current ? SearchRoles.CURRENT : SearchRoles.CLOSED, box);
    } else {
      sketch.box(Roles.OPEN, box);
      sketch.box(Roles.OPEN_BORDER, box);
    }
    if (dropped) {
      sketch.line(Roles.SKIPPED_CORNER, box.corners().get(3), box.corners().get(1));
    }
    String number = numberOf(branch);
    if (type < smallestType) {
      return;
    }
    if (down && !number.isEmpty()) {
      sketch.text(Roles.NODE_NAME, box.centre().plus(0, -0.6 * type), nameOf(branch), type, true);
      sketch.text(Roles.NODE_NAME, box.centre().plus(0, 0.6 * type), number, type, false);
    } else {
      sketch.text(
          Roles.NODE_NAME,
          box.centre(),
          (nameOf(branch) + " " + number).strip(),
          type,
          number.isEmpty());
    }
  }

  private String footnote() {
    if (enlarged > 1) {
      return "The part round this step";
    }
    if (cutShort) {
      return "Only its first " + SearchTree.MOST_BRANCHES + " branches are drawn";
    }
    if (branches.stream()
        .anyMatch(branch -> isMade(branch) && branch.made().change() == Change.CUT_OFF)) {
      return "Dashed: beyond the limit";
    }
    return branches.stream()
            .anyMatch(branch -> branch.replaced() <= step() && branch.expanded() > step())
        ? "Struck out: a cheaper path took its place"
        : "Click a branch to go to its step";
  }
}
