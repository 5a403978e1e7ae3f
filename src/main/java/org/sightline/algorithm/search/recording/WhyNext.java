package org.sightline.algorithm.search.recording;

import java.util.Collections;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.query.Query;
import org.sightline.api.Cell;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Ties;

/** Says why a search expanded what it did, and not the runner-up. */
final class WhyNext {
  private WhyNext() {}

  static String at(RecordedSearch search, int step) {
    Query query = search.query();
    NodeRecord best = search.recordOf(step).orElseThrow();
    OpenListView list = search.openListAt(step);
    String open = "open " + (search.sideAt(step).holdsPaths() ? "path" : query.noun());
    if (list.kind() == OpenListView.Kind.QUEUE) {
      return "it has waited longest in the queue";
    }
    if (list.kind() == OpenListView.Kind.STACK) {
      return "it is on top of the stack";
    }
    String key = query.orderedBy().symbol();
    if (list.stored().isEmpty()) {
      return "it is the only " + open + ", with " + key + " = " + Narration.exact(best.f());
    }
    NodeRecord rival = Collections.min(list.stored(), NodeRecord.BEST_FIRST);
    String other =
        rival.place().equals(best.place()) ? "another path to it" : rival.place().toString();
    String lowest = "its " + key + ", " + Narration.apartFrom(best.f(), rival.f());
    String among = ", is the lowest of the " + Narration.count(list.stored().size() + 1L, open);
    String runnerUp =
        rival.f() > best.f()
            ? "the next lowest is " + other + " with " + Narration.apartFrom(rival.f(), best.f())
            : other + tie(search, best, rival);
    return lowest + among + "; " + runnerUp;
  }

  private static String tie(RecordedSearch search, NodeRecord best, NodeRecord rival) {
    Ties ties = search.query().options().ties();
    if (ties == Ties.LOW_H && rival.h() > best.h()) {
      return " ties, but the lower h wins: "
          + Narration.apartFrom(best.h(), rival.h())
          + " < "
          + Narration.apartFrom(rival.h(), best.h());
    }
    String winner;
    if (ties == Ties.NEWEST) {
      winner = "that was opened last goes first";
    } else if (ties == Ties.OLDEST
        || best.place().equals(rival.place())
        || (ties == Ties.LOW_H && search.sides().get(0).holdsPaths())) {
      winner = "that was opened first wins";
    } else if (best.place() instanceof Cell cell) {
      winner =
          rival.cell().y() == cell.y() ? "farther left goes first" : "nearer the top goes first";
    } else {
      winner = "whose name comes first wins";
    }
    OrderingKey key = search.query().orderedBy();
    String tied = ties == Ties.LOW_H && key == OrderingKey.F ? "f and h" : key.symbol();
    return " ties on " + tied + ", so the one " + winner;
  }
}
