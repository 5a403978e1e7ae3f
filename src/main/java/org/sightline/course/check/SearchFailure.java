package org.sightline.course.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.topic.Topics;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;

public record SearchFailure(
    TestCase testCase, StudentSearch search, long times, boolean besideAStar) implements Failure {

  @Override
  public Judgement.Flaw flaw() {
    return requireNonNull(search.judgement().flaw());
  }

  @Override
  public Tiles tiles() {
    return testCase.tiles();
  }

  @Override
  public String sentence() {
    return "On "
        + testCase.describe(search.trip().axes())
        + ": "
        + StringUtils.uncapitalize(search.judgement().sentence());
  }

  /**
   * Returns the narration of the first step that went wrong, unless that is only the search's end.
   */
  public Optional<String> firstWrongLine() {
    return search.firstWrongStep() < search.size() - 1
        ? Optional.of(search.step(search.firstWrongStep()).narration())
        : Optional.empty();
  }

  @Override
  public Scenario scenario() {
    List<Bookmark> marks = new ArrayList<>();
    if (search.firstWrongStep() < search.size() - 1) {
      marks.add(
          bookmark("The first step that went wrong when it was tested.", search.firstWrongStep()));
    }
    marks.add(
        bookmark(
            "How the search ends. Where its path is wrong, the cheapest is dashed.",
            search.size() - 1));
    Scenario scenario = testCase.scenario(besideAStar).withBookmarks(marks).withTitle(TITLE);
    return scenario.withNotes(
        "The tank `"
            + Pathfind.MINE
            + "` runs whichever pathfinder you pick in the [Code](sightline:tab/code) menu"
            + (besideAStar ? ", beside A\\*" : "")
            + ".\n\n"
            + "It was tested on "
            + testCase.describe(search.trip().axes())
            + ".");
  }

  @Override
  public Moment end() {
    Scenario scenario = scenario();
    LanePosition place = LanePosition.of(scenario.bookmarks().get(scenario.bookmarks().size() - 1));
    return Topics.ALL
        .debug(scenario, query -> Optional.of(search))
        .at(place.position(), place.lane());
  }

  /** A tank's first step is its own, and the search's follow; bookmarks count from 1. */
  private static Bookmark bookmark(String caption, int step) {
    return Bookmark.DEFAULTS
        .withCaption(caption)
        .withFrame(1)
        .withStep(step + 2)
        .withLane(Pathfind.MINE);
  }
}
