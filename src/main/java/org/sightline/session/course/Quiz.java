package org.sightline.session.course;

import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.scene.picture.Picture;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.question.Prediction;
import org.sightline.session.question.Predictions;
import org.sightline.session.question.UnmarkedQuestion;
import org.sightline.session.work.Notices;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.world.Question;

/** Stops and asks, marks the answer, and keeps the score. */
public final class Quiz {
  /** How many answers were right. */
  public record Score(int right, int asked) {
    public String text() {
      return "Score: " + right + " of " + asked;
    }
  }

  /**
   * Which questions are homework. Homework must be answered, and until then the run cannot be
   * looked into.
   */
  public enum Compulsory {
    NONE,
    BOOKMARKS,
    /**
     * The questions of a search that is traced by hand, in which no open place shows its numbers.
     */
    BY_HAND
  }

  /** A question, and whether "Next question" is to be offered once it is answered. */
  private record Found(Prediction question, boolean offersAnother) {}

  private final Picture picture;
  private final Predictions predictions;
  private final Selection selection;
  private final Notices notices;
  private final Debugger debugger;
  private final Playback playback;
  private final Variable<@Nullable Prediction> prediction =
      new Variable<@Nullable Prediction>(null);
  private final Variable<Prediction.@Nullable Verdict> verdict =
      new Variable<Prediction.@Nullable Verdict>(null);
  private final Variable<@Nullable Place> chosen = new Variable<@Nullable Place>(null);
  private final Variable<Score> score = new Variable<>(new Score(0, 0));

  private final Variable<Compulsory> compulsory = new Variable<>(Compulsory.NONE);
  private final Variable<Prediction.@Nullable Answer> given =
      new Variable<Prediction.@Nullable Answer>(null);
  private final Variable<@Nullable Unreadable> unreadable =
      new Variable<@Nullable Unreadable>(null);
  private final Signal opened = new Signal();
  private boolean keyWithheld;
  private boolean revealed;
  private boolean atBookmark;
  private boolean offersAnother;

  public Quiz(
      Document document,
      Selection selection,
      Notices notices,
      Debugger debugger,
      Playback playback,
      Picture picture,
      Predictions predictions) {
    this.picture = picture;
    this.predictions = predictions;
    this.selection = selection;
    this.notices = notices;
    this.debugger = debugger;
    this.playback = playback;
    document.current().listen((before, now) -> close());
    document.loaded().onChange(() -> close());
    // Stepping away would show the answer, so it gives the question up.
    debugger
        .shown()
        .listen(
            (before, now) -> {
              Prediction open = prediction.get();
              if (open != null
                  && !now.isAt(open.asked().position())
                  && !(verdict.get() != null && now.isAt(open.answered().position()))) {
                close();
              }
            });
  }

  /** The question that is open, or that has just been answered. */
  public Observable<@Nullable Prediction> prediction() {
    return prediction;
  }

  public Observable<Prediction.@Nullable Verdict> verdict() {
    return verdict;
  }

  public Observable<@Nullable Place> chosen() {
    return chosen;
  }

  public Variable<Score> score() {
    return score;
  }

  public Variable<Compulsory> compulsory() {
    return compulsory;
  }

  public boolean isCompulsory() {
    return compulsory.get() != Compulsory.NONE;
  }

  /** Says whether the answers in the scenario's own questions are only placeholders. */
  public void setKeyWithheld(boolean withheld) {
    keyWithheld = withheld;
  }

  public boolean isKeyWithheld() {
    return keyWithheld;
  }

  /** Whether some question waits for its answer, or has an answer that may still be changed. */
  public boolean hidesAnswers() {
    return keyWithheld || unanswered().isPresent();
  }

  /** The answer to the question that is open, once the student has given an answer. */
  public Observable<Prediction.@Nullable Answer> given() {
    return given;
  }

  /** Why the last try at an answer could not be read; null if it could. */
  public Observable<@Nullable Unreadable> unreadable() {
    return unreadable;
  }

  /** Fires once a question is shown, and may be answered. */
  public Source opened() {
    return opened;
  }

  public void resetScore() {
    score.set(new Score(0, 0));
  }

  /** Whether a question, or the verdict on one, is shown. */
  public Observable<Boolean> isOpen() {
    return Observable.derived(() -> prediction.get() != null, prediction);
  }

  /**
   * What the student is being asked, or nothing. While there is a prompt, nothing may show the
   * answer.
   */
  public Observable<String> prompt() {
    return Observable.derived(
        () -> unanswered().map(Prediction::prompt).orElse(""), prediction, verdict);
  }

  /**
   * The question that waits for its answer. A question that is not marked counts as waiting for as
   * long as it is open, since its answer may be changed.
   */
  public Optional<Prediction> unanswered() {
    return Optional.ofNullable(prediction.get()).filter(any -> verdict.get() == null);
  }

  /** Asks about the next thing that happens. */
  public void ask(Question question) {
    ask((run, here) -> predictions.of(question, run, here), false);
  }

  /** Asks a question that is known already, after which the work goes on as at a bookmark. */
  public void pose(Prediction known) {
    ask((run, here) -> Optional.of(known), true);
  }

  void askAtBookmark(Question question) {
    boolean unmarked = keyWithheld && !question.isAutomatic();
    ask(
        (run, here) ->
            predictions
                .of(question, run, here)
                .map(asked -> unmarked ? UnmarkedQuestion.of(asked) : asked),
        true);
  }

  /** Whether the question is a bookmark's, after which the lesson goes on. */
  public boolean isAtBookmark() {
    return atBookmark;
  }

  private void ask(BiFunction<Debuggee, Moment, Optional<Prediction>> finder, boolean ofBookmark) {
    atBookmark = ofBookmark;
    playback.pause();
    notices.say("");
    boolean isHomework = isCompulsory();
    debugger.find(
        (run, here) ->
            finder
                .apply(run, here)
                .map(asked -> new Found(asked, !isHomework && leadsOn(run, asked, ofBookmark))),
        found -> found.question().asked(),
        found -> {
          close();
          found.ifPresentOrElse(
              this::open,
              () ->
                  notices.say(
                      "There is nothing more to predict. Go back to the start, or watch another"
                          + " tank."));
        });
  }

  /** After a bookmark's choice among options the lesson goes on, so no question is looked for. */
  private boolean leadsOn(Debuggee run, Prediction asked, boolean ofBookmark) {
    return !asked.asksForG()
        && (!ofBookmark || asked.options().isEmpty())
        && predictions.hasNext(run, asked);
  }

  /**
   * Whether to offer a further question after this one. It is offered only if there is more to ask.
   */
  public boolean offersAnother() {
    return offersAnother && !isCompulsory();
  }

  private void open(Found found) {
    selection.place().set(null);
    offersAnother = found.offersAnother();
    prediction.set(found.question());
    opened.fire();
  }

  /** Whether the places that are asked for are nodes, and not cells. */
  public boolean isOnGraph() {
    return reader().isOnGraph();
  }

  private AnswerReader reader() {
    return new AnswerReader(debugger.moment(), picture.nodes(debugger.moment()));
  }

  /**
   * Picks a place. The place is the whole answer, unless its f is wanted too or the question is
   * marked homework, where a slip of the finger would cost marks.
   */
  public void choose(Place place) {
    try {
      reader().requireOnMap(place);
    } catch (Unreadable offMap) {
      unreadable.set(offMap);
      return;
    }
    unreadable.set(null);
    unanswered()
        .ifPresent(
            open -> {
              chosen.set(place);
              if (!open.isMarked() || (!open.asksForF() && !isCompulsory())) {
                answer(Prediction.Answer.of(place, Double.NaN));
              }
            });
  }

  public void answer(Prediction.Answer answer) {
    unreadable.set(null);
    unanswered()
        .ifPresent(
            open -> {
              if (!open.isMarked()) {
                chosen.set(open.options().isEmpty() ? answer.place() : null);
                given.set(answer);
                return;
              }
              Prediction.Verdict marked = open.judge(answer);
              score.set(
                  new Score(
                      score.get().right() + (marked.right() ? 1 : 0), score.get().asked() + 1));
              given.set(answer);
              verdict.set(marked);
              debugger.go(open.answered());
            });
  }

  /**
   * Shows the answer to the open question, which leaves the score alone. Returns whether a question
   * was waiting.
   */
  public boolean reveal() {
    Prediction open = unanswered().orElse(null);
    if (open == null || given.get() != null) {
      return false;
    }
    if (isCompulsory()) {
      notices.say("Answer the question first.");
      return true;
    }
    chosen.set(null);
    revealed = true;
    verdict.set(open.revealed());
    debugger.go(open.answered());
    return true;
  }

  /** Whether the verdict is the answer as it was revealed, and not a mark. */
  boolean isRevealed() {
    return revealed;
  }

  /** Answers a question that asks for no g. */
  public boolean answerTyped(String place, String f) {
    return answerTyped(place, "", f);
  }

  /**
   * Answers with a place and its numbers as they were typed. Without an f that is wanted, the place
   * is only chosen, unless it was chosen already: then, outside homework, it is the whole answer.
   *
   * @return whether all that was needed could be read; if not, {@link #unreadable} says why
   */
  public boolean answerTyped(String place, String g, String f) {
    Prediction open = unanswered().orElse(null);
    if (open == null) {
      return false;
    }
    try {
      Place picked = reader().place(place);
      boolean again = picked.equals(chosen.get());
      unreadable.set(null);
      chosen.set(picked);
      // In homework, Enter pressed twice must not give up the f for good.
      boolean needsF = open.asksForG() || !f.isBlank() || (again && isCompulsory());
      if (open.asksForF() && !needsF && !again) {
        return true;
      }
      answer(
          Prediction.Answer.of(
              picked,
              open.asksForG() ? AnswerReader.number(Unreadable.Field.G, g) : Double.NaN,
              open.asksForF() && needsF ? AnswerReader.number(Unreadable.Field.F, f) : Double.NaN));
      return true;
    } catch (Unreadable why) {
      unreadable.set(why);
      return false;
    }
  }

  /** Closes the question at the user's wish, unless it is homework. */
  public void giveUp() {
    if (!isCompulsory()) {
      close();
    }
  }

  public void close() {
    revealed = false;
    unreadable.set(null);
    given.set(null);
    prediction.set(null);
    verdict.set(null);
    chosen.set(null);
  }
}
