package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.simulation.behaviour.Event;
import org.sightline.topic.recording.search.GameSearch;
import org.sightline.topic.recording.search.SearchJudge;
import org.sightline.world.Cancellation;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/**
 * Judges each recorded search once, and keeps the verdict while the recording grows. For one
 * thread.
 */
final class SearchVerdicts {
  /**
   * An agent that searches in every frame repeats its mistake, so its lane marks only the first
   * few.
   */
  private static final int MOST_MARKED = 3;

  /**
   * Only this many of an agent's searches are judged for its lane. Any other is judged when it is
   * shown.
   */
  private static final int MOST_JUDGED = 500;

  private record Key(String agent, int first, int last) {}

  private final Map<Key, Optional<SearchJudge.Wrong>> verdicts = new HashMap<>();

  Optional<SearchJudge.Wrong> on(Track agent, GameSearch search, SearchJudge judge) {
    Cancellation.check();
    return verdicts.computeIfAbsent(
        new Key(agent.name(), search.first(), search.last()), key -> judge.judge(search));
  }

  /** Returns what is wrong with each of an agent's search lines in a frame, by the line's index. */
  Map<Integer, String> inFrame(Track agent, int frame, SearchJudge judge) {
    Timed<Note.OfSearch> lines = agent.searchLines();
    Map<Integer, String> blame = new HashMap<>();
    for (int line = lines.countBy(frame - 1); line < lines.countBy(frame); ) {
      GameSearch search = GameSearch.around(lines, line);
      on(agent, search, judge).ifPresent(wrong -> blame.put(wrong.line(), wrong.sentence()));
      line = search.last() + 1;
    }
    return blame;
  }

  List<Event> marks(Track agent, SearchJudge judge) {
    Timed<Note.OfSearch> lines = agent.searchLines();
    List<Event> marks = new ArrayList<>();
    for (int line = 0, judged = 0;
        line < lines.size() && judged < MOST_JUDGED && marks.size() < MOST_MARKED;
        judged++) {
      GameSearch search = GameSearch.around(lines, line);
      on(agent, search, judge)
          .ifPresent(
              wrong ->
                  marks.add(
                      RecordedLanes.wrongSearchIn(
                          agent, lines.frame(wrong.line()), wrong.sentence())));
      line = search.last() + 1;
    }
    return marks;
  }
}
