package org.sightline.session.course;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.overlay.navigation.PointSearchOverlay;
import org.sightline.question.Prediction;
import org.sightline.question.Predictions;
import org.sightline.question.UnmarkedQuestion;
import org.sightline.search.PointQuery;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Notices;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.world.Question;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.NodeName;

/** Stops and asks, marks the answer, and keeps the score. */
public final class Quiz {
  /** How many answers were right. */
  public record Score(int right, int asked) {
    public String text() {
      return "Score: " + right + " of " + asked;
    }
  }

  /**
   * Which questions are homework. Those must be answered, and until they are the run cannot be
   * looked into.
   */
  public enum Compulsory {
    NONE,
    BOOKMARKS,
    /** Those of a search in which no open place shows its numbers. */
    BY_HAND
  }

  /** A question, and whether "Next question" is to be offered once it is answered. */
  private record Found(Prediction question, boolean offersAnother) {}

  private static final Pattern CELL =
      Pattern.compile("[(\\[]?\\s*(\\d{1,4})\\s*[,; ]\\s*(\\d{1,4})\\s*[)\\]]?");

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
      Playback playback) {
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

  /** Whether some question waits for its answer, or has one that may still be changed. */
  public boolean hidesAnswers() {
    return keyWithheld || unanswered().isPresent();
  }

  /** The answer to the question that is open, once there is one. */
  public Observable<Prediction.@Nullable Answer> given() {
    return given;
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
   * What the student is being asked, or nothing. Until it is answered, no part may give that away.
   */
  public Observable<String> prompt() {
    return Observable.derived(
        () -> unanswered().map(Prediction::prompt).orElse(""), prediction, verdict);
  }

  /**
   * The question that waits for its answer. One that is not marked waits for another as long as it
   * is open.
   */
  public Optional<Prediction> unanswered() {
    return Optional.ofNullable(prediction.get()).filter(any -> verdict.get() == null);
  }

  /** Asks about the next thing that happens. */
  public void ask(Question question) {
    ask((run, here) -> Predictions.of(question, run, here), false);
  }

  /** Asks a question that is known already, after which the work goes on as at a bookmark. */
  public void pose(Prediction known) {
    ask((run, here) -> Optional.of(known), true);
  }

  void askAtBookmark(Question question) {
    boolean unmarked = keyWithheld && !question.isAutomatic();
    ask(
        (run, here) ->
            Predictions.of(question, run, here)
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
  private static boolean leadsOn(Debuggee run, Prediction asked, boolean ofBookmark) {
    return !asked.asksForG()
        && (!ofBookmark || asked.options().isEmpty())
        && Predictions.hasNext(run, asked);
  }

  /** Whether to offer another question after the one that is open. If so, there is one to ask. */
  public boolean offersAnother() {
    return offersAnother && !isCompulsory();
  }

  private void open(Found found) {
    selection.place().set(null);
    offersAnother = found.offersAnother();
    prediction.set(found.question());
    opened.fire();
  }

  /** Whether the places that it asks for are nodes, and not cells. */
  public boolean isOnGraph() {
    return debugger.moment().scenario().searchesGraph()
        || PointSearchOverlay.queryOf(debugger.moment()).isPresent();
  }

  /**
   * Picks a place, which is the whole answer unless its f is wanted too, or a slip of the finger
   * would cost marks.
   */
  public void choose(Place place) {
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
   * Shows the answer to the open question, which leaves the score alone. Returns whether there was
   * one.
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
    Prediction.Answer solution = open.solution();
    Prediction.Verdict right = open.judge(solution);
    String answer =
        open.options().isEmpty()
            ? solution.place().toString()
            : open.options().get(solution.option()).label();
    chosen.set(null);
    revealed = true;
    verdict.set(
        new Prediction.Verdict(
            true,
            right.reason().startsWith("Go " + answer.toLowerCase(Locale.ROOT))
                    || right.reason().startsWith(answer)
                ? right.reason()
                : answer + ". " + right.reason(),
            right.places()));
    debugger.go(open.answered());
    return true;
  }

  /** Whether the verdict is the answer as it was revealed, and not a mark. */
  public boolean isRevealed() {
    return revealed;
  }

  /**
   * Answers with a place and an f as they were typed. Without an f that is wanted, the place is
   * only chosen, unless it was chosen already: then it is the whole answer.
   *
   * @return whether the place could be read
   */
  public boolean answerTyped(String place, String f) {
    Place picked = read(place.strip()).orElse(null);
    if (picked == null) {
      return false;
    }
    // In homework, Enter pressed twice must not give up the f for good.
    boolean again = picked.equals(chosen.get()) && !isCompulsory();
    choose(picked);
    if (!Double.isNaN(numberIn(f))) {
      answer(Prediction.Answer.of(picked, numberIn(f)));
    } else if (f.isBlank()
        && (again || unanswered().filter(open -> !open.asksForF()).isPresent())) {
      answer(Prediction.Answer.of(picked, Double.NaN));
    }
    return true;
  }

  /**
   * The same for a question that asks for g. Returns whether the place, and every number asked for,
   * could be read.
   */
  public boolean answerTyped(String place, String g, String f) {
    Optional<Place> picked = read(place.strip());
    picked.ifPresent(this::choose);
    boolean whole =
        picked.isPresent()
            && !Double.isNaN(numberIn(g))
            && !(Double.isNaN(numberIn(f))
                && unanswered().filter(Prediction::asksForF).isPresent());
    if (whole) {
      answer(Prediction.Answer.of(picked.get(), numberIn(g), numberIn(f)));
    }
    return whole;
  }

  /** NaN if it is none. */
  private static double numberIn(String typed) {
    String number = typed.strip().replace(',', '.');
    return number.matches("\\d{1,9}\\.?\\d{0,9}") ? Double.parseDouble(number) : Double.NaN;
  }

  /** A node's name may be typed in any letter case, unless that leaves a choice. */
  private Optional<Place> read(String text) {
    PointQuery onMap = PointSearchOverlay.queryOf(debugger.moment()).orElse(null);
    if (onMap != null) {
      return Stream.of(text, text.toUpperCase(Locale.ROOT), text.toLowerCase(Locale.ROOT))
          .<Place>map(NodeName::new)
          .filter(name -> onMap.node(name) >= 0)
          .findFirst();
    }
    DrawnGraph graph = debugger.moment().scenario().graph();
    if (graph != null && isOnGraph()) {
      List<GraphNode> alike =
          graph.nodes().stream().filter(node -> node.id().equalsIgnoreCase(text)).toList();
      return (alike.size() == 1 ? Optional.of(alike.get(0)) : graph.node(text))
          .map(node -> new NodeName(node.id()));
    }
    Matcher typed = CELL.matcher(text);
    if (!typed.matches()) {
      return Optional.empty();
    }
    Cell cell = new Cell(Integer.parseInt(typed.group(1)), Integer.parseInt(typed.group(2)));
    // A slip of the keys must not use up an answer that counts.
    return isCompulsory() && !debugger.moment().scenario().tiles().contains(cell.x(), cell.y())
        ? Optional.empty()
        : Optional.of(cell);
  }

  /** The user's own wish to stop, which homework does not grant. */
  public void giveUp() {
    if (!isCompulsory()) {
      close();
    }
  }

  public void close() {
    revealed = false;
    given.set(null);
    prediction.set(null);
    verdict.set(null);
    chosen.set(null);
  }
}
