package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.algorithm.search.landmarks.Bound;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.landmarks.Sites;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.query.Query;
import org.sightline.api.Place;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/**
 * Whether the watched search's heuristic is admissible and consistent, with each inequality that
 * fails.
 */
public record HeuristicPanel(Session session) implements Panel {
  /** The id of the command that makes a graph on which the search goes wrong. */
  public static final String COUNTEREXAMPLE = "find-a-counterexample";

  static final Name NAME = new Name("heuristic", "Heuristic");

  private static final int MOST_LISTED = 12;

  @Override
  public Name name() {
    return NAME;
  }

  @Override
  public Need need(Scenario scenario) {
    if (scenario.searchesGraph()) {
      return Need.USUAL;
    }
    return Need.MAIN.onlyIf(
        scenario.tanks().stream()
            .anyMatch(
                tank -> tank.behaviour() instanceof Pathfind options && options.hasOwnHeuristic()));
  }

  @Override
  public List<Block> blocks() {
    Moment moment = session.debugger().moment();
    List<Block> blocks = new ArrayList<>(List.of(Block.text(note(moment), Tone.MUTED)));
    moment
        .heuristic()
        .ifPresent(
            report -> {
              report.landmarks().ifPresent(used -> blocks.addAll(landmarks(used, report, moment)));
              blocks.addAll(
                  verdict(
                      report.isAdmissible(),
                      report.onAdmissibility(),
                      report.explained().stream()
                          .map(fault -> inequality(fault.inequality(), fault.place())),
                      report.overestimateCount()));
              blocks.addAll(
                  verdict(
                      report.isConsistent(),
                      report.onConsistency(),
                      report
                          .inconsistencies()
                          .map(fault -> inequality(fault.inequality(), fault.from())),
                      report.inconsistencyCount()));
            });
    session
        .command(COUNTEREXAMPLE)
        .ifPresent(
            find ->
                blocks.add(
                    Block.controls(
                        Control.button("counterexample", find.text().get(), find.action())
                            .withHelp(
                                "Makes a small graph on which these settings miss the cheapest"
                                    + " path"))));
    return blocks;
  }

  /** Lists what each active landmark says of the place that the step shown is about. */
  private static List<Block> landmarks(
      LandmarkHeuristic heuristic, HeuristicReport report, Moment moment) {
    SearchMoment shown = moment.search();
    if (shown == null) {
      return List.of();
    }
    Query query = shown.search().query();
    Place about = shown.search().placeAt(shown.step());
    Place place =
        shown.step() == shown.search().size() - 1 || query.node(about) < 0 ? query.start() : about;
    int node = query.node(place);
    int percent = report.percentOfTruth(node);
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        inequality(
            "At "
                + place
                + ", h is the highest of these"
                + (percent < 0 ? ":" : ", and " + percent + "% of the true cost:"),
            place));
    Sites sites = heuristic.landmarks().sites();
    int giver = heuristic.giver(node);
    for (Bound bound : heuristic.bounds(node)) {
      blocks.add(
          Block.text(
              Narration.exact(sites.shown(bound.value())) + ": " + heuristic.sum(bound, node),
              bound.landmark() == giver ? Tone.PLAIN : Tone.MUTED));
    }
    blocks.add(
        Block.text(
            Narration.exact(sites.shown(heuristic.plain(node))) + ": with no landmarks",
            giver < 0 ? Tone.PLAIN : Tone.MUTED));
    return blocks;
  }

  private static String note(Moment moment) {
    if (moment.heuristic().isEmpty()) {
      return moment.graphSearch().isPresent()
          ? "Mark a start and a goal, and h is judged here."
          : "Step into the search, and its heuristic is judged here.";
    }
    GraphQuery query = moment.graphQuery();
    if (query != null && !query.usesHeuristic()) {
      return "This search does not use h.";
    }
    double weight = moment.searchOptions().map(Pathfind::weight).orElse(1.0);
    return weight == 1 ? "" : "h includes the weight of " + Settings.plain(weight) + ".";
  }

  /**
   * Says whether a property holds, and lists the first of the {@code count} places where it does
   * not.
   */
  private static List<Block> verdict(
      boolean holds, String sentence, Stream<Block> faults, long count) {
    List<Block> listed = faults.limit(MOST_LISTED).toList();
    List<Block> blocks = new ArrayList<>(listed);
    blocks.add(0, Block.text((holds ? "✓ " : "✗ ") + sentence, Tone.verdict(holds)));
    if (count > listed.size()) {
      blocks.add(Block.text("and " + (count - listed.size()) + " more", Tone.MUTED));
    }
    return blocks;
  }

  private static Block inequality(String text, Place place) {
    return Block.text(Narration.unbreakable(text)).pointingAt(place);
  }
}
