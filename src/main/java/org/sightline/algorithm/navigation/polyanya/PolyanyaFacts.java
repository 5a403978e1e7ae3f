package org.sightline.algorithm.navigation.polyanya;

import java.util.List;
import org.sightline.api.Place;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;

/** The values that the sentence of one of Polyanya's steps mentions. */
record PolyanyaFacts(RecordedPolyanya search, int step) implements Facts {
  @Override
  public Object get(String name) {
    return switch (name) {
      case "node" -> node().name();
      case "root" -> root();
      case "before" ->
          search.expandingAt(step).<Object>map(Node::root).orElse(search.query().start());
      case "h" -> node().h();
      case "f" -> node().f();
      case "sum" -> Narration.sum(root().g(), node().h(), node().f());
      case "view" -> view();
      case "part" -> part();
      case "corner" -> rival();
      case "via" -> root().g() + root().at().distanceTo(rival().at());
      case "old" -> rival().g();
      case "route" -> route();
      case "length" -> search.result().cost();
      default -> throw new IllegalArgumentException(name);
    };
  }

  private Node node() {
    return search.nodeAt(step).or(() -> search.expandingAt(step)).orElseThrow();
  }

  private Root root() {
    return search.subjectAt(step) instanceof PolyanyaLog.Dropped dropped
        ? dropped.root()
        : node().root();
  }

  private Root rival() {
    return search.rivalAt(step).orElseThrow();
  }

  private String part() {
    Interval part = search.intervalAt(step).orElseThrow();
    if (part.isWhole()) {
      return "this portal";
    }
    String end = part.reachesRightEnd() ? "right part" : "middle";
    return "the portal's " + (part.reachesLeftEnd() ? "left part" : end);
  }

  private String view() {
    return "Its root, "
        + root()
        + (node().edgeOn()
            ? ", is a corner of the polygon beyond its interval, and so sees all of it."
            : ", looks through its interval into the polygon beyond.");
  }

  private String route() {
    List<String> names = search.result().places().stream().map(Place::toString).toList();
    return names.size() <= 10
        ? String.join(", ", names)
        : "from S round " + (names.size() - 2) + " corners to G";
  }
}
