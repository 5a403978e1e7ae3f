package org.sightline.topic.recording.search;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.session.block.Block;
import org.sightline.session.block.Table;
import org.sightline.session.block.Tone;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Recording;
import org.sightline.world.recording.Units;

/** The open list of the watched agent's search, as the game's lines give it. */
public record GameOpenListPanel(Debugger debugger) implements Panel {
  @Override
  public Name name() {
    return new Name("recorded-open-list", "Open list");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.OF_BOARD.onlyIf(
        Recording.isPlayedIn(scenario)
            && requireNonNull(scenario.recording()).lines().tracks().stream()
                .anyMatch(track -> track.searchLines().size() > 0));
  }

  @Override
  public List<Block> blocks() {
    Moment moment = debugger.moment();
    GameSearch search =
        Optional.ofNullable(moment.scenario().recording())
            .flatMap(recording -> recording.lines().track(moment.lane()))
            .flatMap(agent -> GameSearch.at(moment, agent))
            .orElse(null);
    if (search == null) {
      return List.of(
          Block.text(
              "Step into a search to see its open list. A diamond on a lane marks each search.",
              Tone.MUTED));
    }
    Units units = Units.of(moment.scenario());
    List<GameSearch.Known> open = search.openList();
    return List.of(
        Block.text(
            "The search of frame "
                + search.lines().frame(search.first())
                + " has expanded "
                + Narration.count(search.expanded().size(), "cell")
                + ", and has "
                + open.size()
                + " open."),
        new Table(
            "recorded-open-table",
            "Open cells, the lowest first",
            Table.figures(List.of("cell", "g", "h", "f")),
            open.stream()
                .map(
                    known ->
                        new Table.Row(
                            () -> cellsOf(known), units.toMap(known.cell()), false, () -> {}))
                .toList(),
            true));
  }

  private static List<String> cellsOf(GameSearch.Known known) {
    return Stream.concat(
            Stream.of(known.cell().toString()),
            Stream.of(known.g(), known.h(), known.f())
                .map(number -> number.isNaN() ? "" : Narration.inColumn(number)))
        .toList();
  }
}
