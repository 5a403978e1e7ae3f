package org.sightline.course.lesson;

import static org.sightline.course.lesson.Bundled.lesson;

import java.util.List;
import java.util.stream.Stream;
import org.sightline.ByName;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;

/** Reads what a bundled lesson says, and makes the changes that it asks the reader to try. */
public final class Claims {
  private Claims() {}

  /** The moment of a bookmark, counted from 1. */
  public static Moment moment(String stem, int number) {
    Scenario scenario = lesson(stem);
    Bookmark bookmark = scenario.bookmarks().get(number - 1);
    return Topics.ALL.debug(scenario).at(LanePosition.of(bookmark).position(), bookmark.lane());
  }

  public static String said(String stem, int number) {
    return moment(stem, number).step().orElseThrow().narration();
  }

  public static Question question(String stem) {
    return lesson(stem).bookmarks().stream()
        .flatMap(bookmark -> Stream.ofNullable(bookmark.question()))
        .findFirst()
        .orElseThrow();
  }

  /** The choice that the lesson marks as right. */
  public static String answer(String stem) {
    Question question =
        lesson(stem).bookmarks().stream()
            .flatMap(bookmark -> Stream.ofNullable(bookmark.question()))
            .filter(asked -> !asked.isAutomatic())
            .findFirst()
            .orElseThrow();
    return question.choices().get(question.answer() - 1);
  }

  /** The question that Sightline asks by itself at a bookmark, counted from 1. */
  public static Prediction asked(String stem, int bookmark) {
    return Topics.ALL
        .predictions()
        .after(Topics.ALL.debug(lesson(stem)), moment(stem, bookmark))
        .orElseThrow();
  }

  /** The right option of that question, or its right place if it has no options. */
  public static String solution(String stem, int bookmark) {
    Prediction asked = asked(stem, bookmark);
    return asked.options().isEmpty()
        ? asked.solution().place().toString()
        : asked.options().get(asked.solution().option()).label();
  }

  /** With one setting of a tank's behaviour changed. */
  public static Scenario with(Scenario scenario, String tank, String key, Object value) {
    Tank before = (Tank) scenario.item(tank).orElseThrow();
    return Maps.set(scenario, tank, "behaviour", ByName.with(before.behaviour(), key, value));
  }

  public static Scenario paint(
      Scenario scenario, int left, int top, int width, int height, int cost) {
    Tiles.Editor tiles = scenario.tiles().edit();
    for (int cell = 0; cell < width * height; cell++) {
      tiles.set(left + cell % width, top + cell / width, cost);
    }
    return scenario.withTiles(tiles.done());
  }

  public static Played play(Scenario scenario) {
    return Played.of(scenario, 1200);
  }

  public static List<Integer> frames(Played played, String id, EventType type) {
    return played.events(id, type).stream().map(Event::frame).toList();
  }
}
