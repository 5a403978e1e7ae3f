package org.sightline.page.panes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.course.homework.Homework;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Shell;
import org.sightline.session.Action;
import org.sightline.session.course.QuestionText;
import org.sightline.session.course.Quiz;
import org.sightline.session.course.Unreadable;
import org.sightline.session.question.Prediction;

/** Takes the place of the tabs while a question is open. */
final class QuestionPane {
  /** If a question has more candidates than this, they are picked on the map alone. */
  private static final int MOST_LISTED = 40;

  private static final int REPEAT_MILLISECONDS = 600;

  private final Shell shell;
  private final Quiz quiz;
  private String place = "";
  private String g = "";
  private String number = "";
  private int picked = -1;
  private long submitted;

  QuestionPane(Shell shell) {
    this.shell = shell;
    quiz = shell.session.quiz();
    quiz.prediction()
        .listen(
            (before, now) -> {
              place = "";
              g = "";
              number = "";
              picked = -1;
              if (now == null && shell.tabbed) {
                shell.focusMap();
              }
            });
    quiz.chosen().listen((before, now) -> place = now == null ? place : QuestionText.typed(now));
  }

  Tag tag(Prediction asked) {
    QuestionText text = new QuestionText(quiz, asked);
    Prediction.Verdict verdict = quiz.verdict().get();
    // On a narrow screen the narration, just above, is asking already.
    return Tag.of(
            "div",
            Tag.when(
                !shell.isNarrow() || shell.isLocked(),
                () -> Tag.text("h2", asked.prompt()).id("question-prompt")),
            Tag.when(verdict == null, () -> answers(text)),
            hintOrVerdict(text, verdict).id("verdict").with("role", "status"),
            Tag.when(verdict == null && shell.isNarrow(), () -> candidates(asked)),
            Tag.div(
                "buttons",
                Tag.when(
                    (verdict != null || quiz.given().get() != null) && quiz.isAtBookmark(),
                    () ->
                        focused(
                            Tag.text("button", "Go on")
                                .with("type", "button")
                                .on("click", event -> goOn(asked, event))
                                .id("go-on")
                                .style("accent"),
                            verdict != null)),
                Tag.when(
                    verdict != null && quiz.offersAnother() && shell.homework == null,
                    () ->
                        focused(
                            Tag.button("Next question", () -> shell.actions.run(Action.PREDICT))
                                .id("next-question"),
                            !quiz.isAtBookmark())),
                Tag.when(
                    !shell.isLocked(),
                    () ->
                        Tag.button(shell.homework == null ? "Done" : "Look around", quiz::giveUp)
                            .id("stop-asking")),
                Tag.text("span", standing()).id("score"),
                Tag.when(
                    quiz.score().get().asked() > 0 && shell.homework == null,
                    () -> Tag.button("Reset", quiz::resetScore).style("line"))))
        .id("question")
        .key(asked)
        .scrolling("Question");
  }

  private Tag hintOrVerdict(QuestionText text, Prediction.@Nullable Verdict verdict) {
    if (verdict != null) {
      return Tag.text("p", text.result(verdict)).style(verdict.right() ? "right" : "wrong");
    }
    return Tag.text("p", text.hint(Shell.NEXT))
        .style(quiz.unreadable().get() == null ? "muted" : "unread");
  }

  private void goOn(Prediction asked, DomEvent click) {
    // Go on takes the focus, so a second Enter would pass the verdict by unread.
    boolean isRepeat =
        click.getDetail() == 0 && System.currentTimeMillis() - submitted < REPEAT_MILLISECONDS;
    if ((place.isBlank() || saveIfChangeable(asked)) && !isRepeat) {
      shell.actions.run(Action.NEXT_BOOKMARK);
    }
  }

  /**
   * Saves the typed place, if the answer may still be changed. Returns false if the text names no
   * place.
   */
  private boolean saveIfChangeable(Prediction asked) {
    return asked.isMarked() || quiz.answerTyped(place, "");
  }

  private void typePlace(Prediction asked, String typed) {
    place = typed;
    saveIfChangeable(asked);
    // Saving respells the place, which would get in the way of further typing.
    place = typed;
  }

  private String standing() {
    Homework homework = shell.homework;
    return homework == null
        ? quiz.score().get().text()
        : homework
            .questions()
            .map(
                asked ->
                    homework.answers().isEmpty()
                        ? "0 of " + asked.asked().size() + " answered"
                        : homework.progress(asked.task()))
            .orElse("");
  }

  private Tag answers(QuestionText text) {
    List<Prediction.Option> options = text.asked().options();
    if (!options.isEmpty() && quiz.isCompulsory()) {
      return homeworkChoices(text.asked());
    }
    if (!options.isEmpty()) {
      return Tag.div("choices")
          .add(
              IntStream.range(0, options.size())
                  .mapToObj(
                      i ->
                          focused(
                              Tag.button(
                                      options.get(i).label(),
                                      () -> quiz.answer(Prediction.Answer.of(i)))
                                  .id("option-" + (i + 1)),
                              i == 0)));
    }
    return Tag.of(
            "form",
            // A phone's keyboard would hide the map.
            Tag.of(
                "label",
                Tag.plain(StringUtils.capitalize(text.noun())),
                focused(
                    input(place, typed -> typePlace(text.asked(), typed))
                        .id("answer-cell")
                        .with("placeholder", text.example()),
                    !Browser.matchesMedia("(pointer: coarse)"))),
            Tag.when(
                text.asked().asksForG(),
                () ->
                    Tag.of(
                        "label",
                        Tag.plain("g ="),
                        input(g, typed -> g = typed).id("answer-g").with("inputmode", "decimal"))),
            Tag.when(
                text.asked().asksForF(),
                () ->
                    Tag.of(
                        "label",
                        Tag.plain("f ="),
                        input(number, typed -> number = typed)
                            .id("answer-f")
                            .with("inputmode", "decimal"))),
            Tag.text("button", text.asked().isMarked() ? "Check" : "Save")
                .id("check-answer")
                .style("accent", quiz.given().get() == null))
        .style("buttons")
        .on(
            "submit",
            event -> {
              event.preventDefault();
              submitted = quiz.isCompulsory() ? System.currentTimeMillis() : 0;
              quiz.answerTyped(place, g, number);
              focusWhatIsMissing();
            });
  }

  private void focusWhatIsMissing() {
    Unreadable unreadable = quiz.unreadable().get();
    String field =
        switch (unreadable == null ? Unreadable.Field.F : unreadable.field()) {
          case PLACE -> "#answer-cell";
          case G -> "#answer-g";
          case F -> "#answer-f";
        };
    Optional.ofNullable(Browser.find(field)).ifPresent(Dom::focus);
  }

  /**
   * Draws the choices of a homework question. No choice has the focus, and a choice that counts for
   * good must be checked, so a second click or Enter on Go on answers nothing.
   */
  private Tag homeworkChoices(Prediction asked) {
    Prediction.Answer given = quiz.given().get();
    int shown = given == null ? picked : given.option();
    return Tag.div("choices")
        .add(
            IntStream.range(0, asked.options().size())
                .mapToObj(
                    i ->
                        Tag.text("button", asked.options().get(i).label())
                            .with("type", "button")
                            .id("option-" + (i + 1))
                            .pressed(i == shown)
                            .on("click", event -> pick(asked, i, event))))
        .add(
            Tag.when(
                asked.isMarked(),
                () ->
                    Tag.button("Check", () -> quiz.answer(Prediction.Answer.of(picked)))
                        .id("check-answer")
                        .style("accent")
                        .enabled(picked >= 0)));
  }

  private void pick(Prediction asked, int option, DomEvent click) {
    if (click.getDetail() < 2) {
      picked = option;
      if (!asked.isMarked()) {
        quiz.answer(Prediction.Answer.of(option));
      }
    }
  }

  /**
   * Lists the places to choose from, since a small map has no room for their numbers. They are in
   * the order of their names, which gives nothing away.
   */
  private Tag candidates(Prediction asked) {
    return Tag.when(
        asked.candidates().size() <= MOST_LISTED,
        () ->
            Tag.div("candidates")
                .add(
                    asked.candidates().stream()
                        .filter(each -> !asked.describe(each).isEmpty())
                        .sorted(Comparator.comparing(Place::toString))
                        .map(
                            each ->
                                Tag.button(asked.describe(each), () -> quiz.choose(each))
                                    .pressed(each.equals(quiz.chosen().get())))));
  }

  private static Tag focused(Tag control, boolean first) {
    return first ? control.whenMade(Dom::focus) : control;
  }

  private static Tag input(String text, Consumer<String> take) {
    return Tag.of("input")
        .with("type", "text")
        .with("autocomplete", "off")
        .value(text)
        .on("input", event -> take.accept(event.getTarget().getValue()));
  }
}
