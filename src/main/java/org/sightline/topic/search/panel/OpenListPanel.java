package org.sightline.topic.search.panel;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Diagram;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.Pathfind;

/** The open list twice over: sorted, as the algorithm thinks of it, and as it is really stored. */
public final class OpenListPanel implements Panel {
  private final Session session;

  /** The slot at which the diagram of the stored list begins. A click on the diagram moves it. */
  private int firstStored;

  public OpenListPanel(Session session) {
    this.session = session;
  }

  @Override
  public Name name() {
    return new Name("open-list", "Open list");
  }

  @Override
  public Need need(Scenario scenario) {
    boolean searches =
        scenario.tanks().isEmpty()
            || scenario.tanks().stream()
                .flatMap(tank -> tank.behaviour().andParts().stream())
                .anyMatch(
                    part ->
                        (part instanceof Pathfind options && options.myCode() == null)
                            || part instanceof Flow
                            || part instanceof Guard);
    // Beside a student's code, the history of a clicked cell is worth more.
    boolean hasOwnCode =
        scenario.tanks().stream()
            .anyMatch(
                tank -> tank.behaviour() instanceof Pathfind options && options.myCode() != null);
    return (hasOwnCode ? Need.SPARE : Need.USUAL)
        .onlyIf(searches && !HandTablePanel.suits(scenario));
  }

  @Override
  public List<Block> blocks() {
    SearchMoment search = session.debugger().moment().search();
    OpenListView list = search == null ? null : listOf(search);
    if (search == null || list == null) {
      return List.of(Block.text("Step into a built-in search to see its open list.", Tone.MUTED));
    }
    Query query = search.search().query();
    boolean keyed = query.options().algorithm() == Algorithm.DSTAR_LITE;
    if (list.stored().isEmpty()) {
      return List.of(
          Block.text(keyed ? "The queue is empty." : "The open list is empty.", Tone.MUTED));
    }
    List<String> headings = keyed ? List.of("cell", "key 2", "h + km", "key 1") : headings(query);
    String summary =
        list.kind().label()
            + side(search)
            + ": "
            + Narration.count(list.stored().size(), query.noun())
            + (keyed ? ". Key 2 is min(g, rhs)." : comparisons(list));
    return List.of(
        Block.text(summary).withId("comparisons"),
        new Table(
            "open-table",
            "Open cells, next first",
            Table.figures(headings),
            list.bestFirst().stream().map(entry -> row(entry, headings.size())).toList(),
            true),
        stored(list));
  }

  private static @Nullable OpenListView listOf(SearchMoment search) {
    return search.search() instanceof RecordedPolyanya polyanya
        ? polyanya.openListAt(search.step())
        : search.openList();
  }

  private static String comparisons(OpenListView list) {
    return list.comparisons() == SearchResult.UNCOUNTED
        ? ""
        : ", " + Narration.count(list.comparisons(), "comparison");
  }

  /** Leaves out h and f where the search has no use for them. */
  private static List<String> headings(Query query) {
    Algorithm algorithm = query.options().algorithm();
    List<String> all = List.of(query.noun(), algorithm.countsEdges() ? "moves" : "g", "h", "f");
    if (!query.usesHeuristic()) {
      return all.subList(0, 2);
    }
    return algorithm == Algorithm.GREEDY ? all.subList(0, 3) : all;
  }

  private static String side(SearchMoment search) {
    return search
        .recorded()
        .filter(recorded -> recorded.sides().size() > 1)
        .map(
            recorded ->
                recorded.sides().indexOf(recorded.sideAt(search.step())) == 0
                    ? " from start"
                    : " from goal")
        .orElse("");
  }

  private Table.Row row(NodeRecord entry, int columns) {
    return new Table.Row(
        () ->
            List.of(
                    entry.place().toString(),
                    Narration.inColumn(entry.g()),
                    Narration.inColumn(entry.h()),
                    Narration.inColumn(entry.f()))
                .subList(0, columns),
        entry.place(),
        false,
        () -> session.selection().place().set(entry.place()));
  }

  private Block stored(OpenListView list) {
    int first = firstStored < list.stored().size() ? firstStored : 0;
    Function<Box, OpenListDiagram> diagram =
        frame ->
            new OpenListDiagram(list, first, frame.width(), session.selection().hovered().get());
    return new Diagram(
        "stored-list",
        "The open list as it is stored",
        OpenListDiagram.HEIGHT,
        frame -> diagram.apply(frame).marks(),
        new Diagram.Pointing() {
          @Override
          public Optional<Place> placeAt(Box frame, Point at) {
            return diagram.apply(frame).slotAt(at).map(slot -> list.stored().get(slot).place());
          }

          @Override
          public void click(Box frame, Point at) {
            firstStored = diagram.apply(frame).firstAfterClick(at);
          }
        });
  }
}
