package org.sightline.course.check.challenge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.course.check.Failure;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.trace.Narration;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;

record ChallengeFailure(Challenge challenge, Trial trial, long times) implements Failure {
  @Override
  public Judgement.Flaw flaw() {
    return requireNonNull(trial.flaw());
  }

  @Override
  public String sentence() {
    return "On " + describe(trial.map()) + ": " + trial.what();
  }

  private static String describe(Scenario map) {
    if (!map.paths().isEmpty()) {
      return "a path of " + Narration.count(map.paths().get(0).tiles().size(), "tile");
    }
    int walls = StringUtils.countMatches(map.tiles().toString(), '#');
    if (walls > 0) {
      return "a map with " + Narration.count(walls, "wall tile");
    }
    int shapes = map.shapes().size();
    return shapes == 0 ? "an empty map" : "a map with " + Narration.count(shapes, "obstacle");
  }

  @Override
  public Tiles tiles() {
    return trial.map().tiles();
  }

  @Override
  public Scenario scenario() {
    List<Bookmark> marks =
        new ArrayList<>(List.of(bookmark("Here its progress stopped.", trial.frame())));
    if (trial.last() > trial.frame()) {
      marks.add(bookmark("Here the test gave up.", trial.last()));
    }
    return trial
        .map()
        .withBookmarks(marks)
        .withTitle(TITLE + " " + challenge)
        .withNotes(
            "The tank `"
                + Pathfind.MINE
                + "` runs whichever behaviour you pick under [Code](sightline:tab/code). It must "
                + challenge.demand()
                + ".");
  }

  private static Bookmark bookmark(String caption, int frame) {
    return Bookmark.DEFAULTS.withCaption(caption).withFrame(frame).withLane(Pathfind.MINE);
  }

  @Override
  public Moment end() {
    return Topics.ALL
        .debug(scenario(), trial.replay())
        .at(Position.endOf(trial.last()), Pathfind.MINE);
  }
}
