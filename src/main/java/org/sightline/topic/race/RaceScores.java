package org.sightline.topic.race;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Background;
import org.sightline.session.work.Worker;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Scoreboard;

/** The scoreboard as of the frame shown, kept up only while someone is looking at it. */
public final class RaceScores {
  private final Observable<Moment> moment;
  private final Observable<Boolean> wanted;
  private final Worker worker;
  private final Variable<List<Scoreboard.Row>> rows = new Variable<>(List.of());
  private @Nullable Scoreboard board;
  private boolean scoring;

  /**
   * Scores in the background while {@code wanted} holds, since finding the shortest routes may take
   * a search.
   */
  public RaceScores(Observable<Moment> moment, Observable<Boolean> wanted, Background background) {
    this.moment = moment;
    this.wanted = wanted;
    worker = background.newWorker("Race");
    moment.onChange(this::score);
    wanted.onChange(this::score);
  }

  public Observable<List<Scoreboard.Row>> rows() {
    return rows;
  }

  private void score() {
    if (scoring || !wanted.get()) {
      return;
    }
    Moment scored = moment.get();
    Scoreboard scorer =
        board != null && board.scenario().equals(scored.scenario())
            ? board
            : new Scoreboard(scored.scenario());
    board = scorer;
    scoring = true;
    worker.run(
        () -> scorer.rows(scored.frameRecord().after()),
        found -> show(scored, found),
        cause -> {
          show(scored, List.of());
          Worker.unexpected(cause);
        });
  }

  private void show(Moment scored, List<Scoreboard.Row> found) {
    scoring = false;
    rows.set(found);
    if (!scored.equals(moment.get())) {
      score();
    }
  }
}
