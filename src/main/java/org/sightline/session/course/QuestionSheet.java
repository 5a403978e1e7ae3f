package org.sightline.session.course;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.question.Prediction;

/**
 * The question that is open, as blocks. It takes the place of the tabs, which would give the answer
 * away, and holds what the student has typed or picked so far.
 */
public final class QuestionSheet {
  /** The id of the text that gives the hint, and then the verdict. */
  public static final String VERDICT = "verdict";

  private static final String PLACE = "answer-cell";
  private static final String G = "answer-g";
  private static final String F = "answer-f";
  private static final String GO_ON = "go-on";
  private static final String ANOTHER = "next-question";

  /** If a question has more candidates than this, they are picked on the map alone. */
  private static final int MOST_LISTED = 40;

  /** What the sheet needs from the front end that draws it. */
  public interface Host {
    /** What the front end calls the way to the next bookmark, such as "Page Down". */
    String nextName();

    void goOn();

    void askAnother();

    /** Whether the map is too small to show the candidates' numbers. */
    default boolean isNarrow() {
      return false;
    }

    /** Whether giving a field the focus would bring up a keyboard that hides the map. */
    default boolean hasKeyboardOnScreen() {
      return false;
    }

    /** Whether the click that is being handled is the second of a double click. */
    default boolean isSecondClick() {
      return false;
    }

    /**
     * How far the homework has come, which is shown in place of the score; empty outside homework.
     */
    default Optional<String> homeworkProgress() {
      return Optional.empty();
    }
  }

  private final Quiz quiz;
  private final Host host;
  private String place = "";
  private String g = "";
  private String f = "";
  private int picked = -1;
  private @Nullable String wantsFocus;

  public QuestionSheet(Quiz quiz, Host host) {
    this.quiz = quiz;
    this.host = host;
    quiz.prediction().listen((before, now) -> begin(now));
    quiz.chosen().listen((before, now) -> Optional.ofNullable(now).ifPresent(this::chosen));
    quiz.verdict()
        .listen(
            (before, now) ->
                Optional.ofNullable(now)
                    .ifPresent(any -> wantsFocus = quiz.isAtBookmark() ? GO_ON : ANOTHER));
  }

  private void begin(@Nullable Prediction asked) {
    place = "";
    g = "";
    f = "";
    picked = -1;
    if (asked != null && asked.options().isEmpty()) {
      wantsFocus = host.hasKeyboardOnScreen() ? null : PLACE;
    } else {
      // In homework no choice has the focus, so a second Enter on Go on answers nothing.
      wantsFocus = quiz.isCompulsory() ? null : "option-1";
    }
  }

  private void chosen(Place chosen) {
    place = QuestionText.typed(chosen);
    quiz.unanswered()
        .filter(asked -> asked.asksForF() && !host.hasKeyboardOnScreen())
        .ifPresent(asked -> wantsFocus = asked.asksForG() ? G : F);
  }

  /** Returns, once, the id of the control that should get the focus if it is shown. */
  public Optional<String> takeFocus() {
    Optional<String> id = Optional.ofNullable(wantsFocus);
    wantsFocus = null;
    return id;
  }

  /**
   * Whether a letter typed now would belong to the answer: to a node's name, or to a word that is
   * begun.
   */
  public boolean takesLetters() {
    return quiz.isOnGraph() || (place + g + f).chars().anyMatch(Character::isLetter);
  }

  /**
   * Answers with what is typed, as Enter in a field does. The focus goes to what is still missing.
   */
  public void check() {
    quiz.answerTyped(place, g, f);
    Unreadable unreadable = quiz.unreadable().get();
    if (quiz.unanswered().isPresent()) {
      wantsFocus =
          switch (unreadable == null ? Unreadable.Field.F : unreadable.field()) {
            case PLACE -> PLACE;
            case G -> G;
            case F -> F;
          };
    }
  }

  /**
   * Describes the sheet. A part that is not shown is an empty text, so the others keep their
   * places.
   */
  public List<Block> blocks() {
    Prediction asked = quiz.prediction().get();
    if (asked == null) {
      return List.of();
    }
    QuestionText text = new QuestionText(quiz, asked);
    Prediction.Verdict verdict = quiz.verdict().get();
    Block nothing = Block.text("");
    // On a narrow screen the narration, just above, is asking already.
    Block prompt =
        Block.text(host.isNarrow() && !quiz.isCompulsory() ? "" : asked.prompt(), Tone.HEADING)
            .withId("question-prompt");
    if (verdict != null) {
      Block result =
          Block.text(text.result(verdict), Tone.verdict(verdict.right())).withId(VERDICT);
      return List.of(prompt, nothing, result, nothing, buttons(asked, true));
    }
    Tone ofHint = quiz.unreadable().get() == null ? Tone.MUTED : Tone.PLAIN;
    List<Control> candidates = host.isNarrow() ? candidates(asked) : List.of();
    return List.of(
        prompt,
        asked.options().isEmpty() ? fields(text) : choices(asked),
        Block.text(text.hint(host.nextName()), ofHint).withId(VERDICT),
        candidates.isEmpty() ? nothing : new Block.Controls("candidates", candidates, true),
        buttons(asked, false));
  }

  private Block fields(QuestionText text) {
    Prediction asked = text.asked();
    String noun = StringUtils.capitalize(text.noun());
    List<Control> row = new ArrayList<>();
    row.add(new Control.Words(PLACE + "-label", noun, Tone.PLAIN));
    row.add(
        field(PLACE, noun, place, typed -> typePlace(asked, typed)).withExample(text.example()));
    if (asked.asksForG()) {
      row.add(new Control.Words(G + "-label", "g =", Tone.PLAIN));
      row.add(field(G, "Its g", g, typed -> g = typed).sized(Control.Field.Size.DIGITS));
    }
    if (asked.asksForF()) {
      row.add(new Control.Words(F + "-label", "f =", Tone.PLAIN));
      row.add(field(F, "Its f", f, typed -> f = typed).sized(Control.Field.Size.DIGITS));
    }
    row.add(
        Control.button("check-answer", asked.isMarked() ? "Check" : "Save", this::check)
            .withTone(quiz.given().get() == null ? Tone.ACCENT : Tone.PLAIN));
    return new Block.Controls("answer", row, false);
  }

  /** Each key is kept as it is typed, so leaving the field has nothing more to hand over. */
  private static Control.Field field(String id, String label, String text, Consumer<String> keep) {
    return Control.field(id, label, text, typed -> {}).whileTyping(keep);
  }

  private void typePlace(Prediction asked, String typed) {
    place = typed;
    saveIfChangeable(asked);
    // Saving respells the place, which would get in the way of further typing.
    place = typed;
  }

  /**
   * Saves the typed place, if the answer may still be changed. Returns false if the text names no
   * place.
   */
  private boolean saveIfChangeable(Prediction asked) {
    return asked.isMarked() || quiz.answerTyped(place, "");
  }

  /** In homework, a choice that counts for good is first picked and then checked. */
  private Block choices(Prediction asked) {
    Prediction.Answer given = quiz.given().get();
    int shown = given == null ? picked : given.option();
    List<Control> choices = new ArrayList<>();
    for (Prediction.Option option : asked.options()) {
      int index = choices.size();
      Control.Button choice =
          Control.button("option-" + (index + 1), option.label(), () -> pick(asked, index));
      choices.add(quiz.isCompulsory() ? choice.downIf(index == shown) : choice);
    }
    if (quiz.isCompulsory() && asked.isMarked()) {
      choices.add(
          Control.button("check-answer", "Check", () -> quiz.answer(Prediction.Answer.of(picked)))
              .withTone(Tone.ACCENT)
              .enabledIf(picked >= 0));
    }
    return new Block.Controls("options", choices, true);
  }

  private void pick(Prediction asked, int option) {
    // A double click on Go on must not pick the choice that takes the button's place.
    if (quiz.isCompulsory() && host.isSecondClick()) {
      return;
    }
    picked = option;
    if (!quiz.isCompulsory() || !asked.isMarked()) {
      quiz.answer(Prediction.Answer.of(option));
    }
  }

  /** Lists the places to choose from in the order of their names, which gives nothing away. */
  private List<Control> candidates(Prediction asked) {
    if (asked.candidates().size() > MOST_LISTED) {
      return List.of();
    }
    return asked.candidates().stream()
        .filter(each -> !asked.describe(each).isEmpty())
        .sorted(Comparator.comparing(Place::toString))
        .<Control>map(
            each ->
                Control.button(
                        "candidate-" + StringUtils.deleteWhitespace(each.toString()),
                        asked.describe(each),
                        () -> quiz.choose(each))
                    .downIf(each.equals(quiz.chosen().get())))
        .toList();
  }

  private Block buttons(Prediction asked, boolean marked) {
    Optional<String> homework = host.homeworkProgress();
    List<Control> row = new ArrayList<>();
    if ((marked || quiz.given().get() != null) && quiz.isAtBookmark()) {
      row.add(Control.button(GO_ON, "Go on", () -> goOn(asked)).withTone(Tone.ACCENT));
    }
    if (marked && quiz.offersAnother() && homework.isEmpty()) {
      row.add(Control.button(ANOTHER, "Next question", host::askAnother));
    }
    if (!quiz.isCompulsory()) {
      row.add(
          Control.button("stop-asking", homework.isEmpty() ? "Done" : "Look around", quiz::giveUp));
    }
    Quiz.Score score = quiz.score().get();
    row.add(new Control.Words("score", homework.orElse(score.text()), Tone.PLAIN));
    if (score.asked() > 0 && homework.isEmpty()) {
      row.add(Control.button("reset-score", "Reset", quiz::resetScore));
    }
    return new Block.Controls(row);
  }

  private void goOn(Prediction asked) {
    if (place.isBlank() || saveIfChangeable(asked)) {
      host.goOn();
    }
  }
}
