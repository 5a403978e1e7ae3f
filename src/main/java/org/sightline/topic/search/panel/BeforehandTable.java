package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.session.block.Table;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;

/**
 * What each of the compared searches rests on, since a quick search may have been paid for earlier.
 */
final class BeforehandTable {
  private BeforehandTable() {}

  /** Returns nothing if no search rests on any work. */
  static Optional<Table> of(List<Moment> panes) {
    List<Table.Row> rows = new ArrayList<>();
    for (Moment pane : panes) {
      Beforehand work = workOf(pane);
      if (!work.equals(Beforehand.NOTHING)) {
        String expanded = work.expanded() == 0 ? "-" : "" + work.expanded();
        rows.add(Table.Row.of(List.of(work.what(), expanded, work.memory())));
      }
    }
    List<String> headings = List.of("made beforehand", "expanded", "memory");
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Table(
                "beforehand-table",
                "The work done beforehand",
                Table.figures(headings),
                rows,
                false));
  }

  private static Beforehand workOf(Moment pane) {
    Network network = pane.network();
    SearchMoment search = pane.search();
    if (network != null) {
      return network.beforehand();
    }
    return search == null ? Beforehand.NOTHING : search.search().result().beforehand();
  }
}
