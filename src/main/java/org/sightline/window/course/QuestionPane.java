package org.sightline.window.course;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.sightline.api.Place;
import org.sightline.session.course.QuestionText;
import org.sightline.session.course.Quiz;
import org.sightline.session.course.Unreadable;
import org.sightline.session.question.Prediction;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Paragraph;
import org.sightline.world.Question;

/** Takes the place of the tabs, which would give the answer away, while a question is open. */
final class QuestionPane extends ScrollPane {

  private static final String NEXT = "Page Down";

  private final Quiz quiz;
  private final Label prompt = new Paragraph("question-prompt", "");
  private final Label hint = new Paragraph("question-hint", "");
  private final Label result = new Paragraph("verdict", "");
  private final Label score = new Label();
  private final VBox answers = new VBox(6);
  private final TextField cell = field("answer-cell", "Cell or node", "");
  private final TextField number = field("answer-f", "Its f", "");
  private final Button goOn = button("go-on", "Go on");
  private final Button next = button("next-question", "Next question");

  QuestionPane(Quiz quiz, Runnable nextBookmark) {
    this.quiz = quiz;
    setId("question");
    answers.getStyleClass().add(Commands.KEEPS_ARROWS);
    setFitToWidth(true);
    setPrefHeight(0);
    score.setId("score");
    score.textProperty().bind(Fx.value(quiz.score()).map(Quiz.Score::text));
    Hyperlink reset = new Hyperlink("Reset");
    reset.setOnAction(event -> quiz.resetScore());
    Button done = button("stop-asking", "Done");
    done.setOnAction(event -> quiz.close());
    next.setOnAction(event -> quiz.ask(Question.DEFAULTS));
    goOn.setOnAction(event -> nextBookmark.run());
    goOn.getStyleClass().add(Styles.ACCENT);
    HBox scoring = new HBox(10, score, reset);
    scoring.setAlignment(Pos.CENTER_LEFT);
    VBox page = new VBox(10, prompt, answers, hint, result, new HBox(6, goOn, next, done), scoring);
    page.setPadding(new Insets(10));
    setContent(page);
    for (Region part : List.of(answers, hint, result, goOn, next)) {
      part.managedProperty().bind(part.visibleProperty());
    }
    visibleProperty().bind(Fx.value(quiz.isOpen()));
    quiz.prediction().listen((before, now) -> Optional.ofNullable(now).ifPresent(this::ask));
    quiz.verdict().listen((before, now) -> Optional.ofNullable(now).ifPresent(this::mark));
    quiz.chosen().listen((before, now) -> Optional.ofNullable(now).ifPresent(this::chosen));
    quiz.unreadable()
        .onChange(() -> quiz.unanswered().ifPresent(open -> hint.setText(text().hint(NEXT))));
  }

  /**
   * Whether I and O are the pen's and the spotlight's keys, and not letters of an answer. They are
   * letters in a node's name, and in a word that has been begun.
   */
  boolean leavesKeysToTools() {
    return !quiz.isOnGraph()
        && (cell.getText() + number.getText()).chars().noneMatch(Character::isLetter);
  }

  private void ask(Prediction prediction) {
    prompt.setText(prediction.prompt());
    hint.setText(text().hint(NEXT));
    show(true);
    answers.getChildren().clear();
    for (Prediction.Option option : prediction.options()) {
      int index = answers.getChildren().size();
      Button button = button("option-" + (index + 1), option.label());
      button.setWrapText(true);
      button.setMaxWidth(Double.MAX_VALUE);
      button.setOnAction(event -> quiz.answer(Prediction.Answer.of(index)));
      answers.getChildren().add(button);
    }
    if (prediction.options().isEmpty()) {
      Button check = button("check-answer", "Check");
      check.setOnAction(event -> check());
      cell.clear();
      cell.setPromptText(text().example());
      number.clear();
      HBox row = new HBox(6, new Label(StringUtils.capitalize(text().noun())), cell, check);
      row.getChildren()
          .addAll(2, prediction.asksForF() ? List.of(new Label("f ="), number) : List.of());
      row.setAlignment(Pos.CENTER_LEFT);
      answers.getChildren().add(row);
    }
    (prediction.options().isEmpty() ? cell : answers.getChildren().get(0)).requestFocus();
  }

  private QuestionText text() {
    return new QuestionText(quiz, requireNonNull(quiz.prediction().get()));
  }

  private void chosen(Place picked) {
    cell.setText(QuestionText.typed(picked));
    hint.setText(text().hint(NEXT));
    number.requestFocus();
  }

  private void check() {
    quiz.answerTyped(cell.getText(), number.getText());
    Unreadable unreadable = quiz.unreadable().get();
    if (quiz.unanswered().isPresent()) {
      (unreadable != null && unreadable.field() == Unreadable.Field.PLACE ? cell : number)
          .requestFocus();
    }
  }

  private void mark(Prediction.Verdict verdict) {
    result.setText(text().result(verdict));
    result.pseudoClassStateChanged(PseudoClass.getPseudoClass("wrong"), !verdict.right());

    show(false);
    (goOn.isVisible() ? goOn : next).requestFocus();
  }

  private void show(boolean asking) {
    answers.setVisible(asking);
    hint.setVisible(asking && !hint.getText().isEmpty());
    result.setVisible(!asking);
    goOn.setVisible(!asking && quiz.isAtBookmark());
    next.setVisible(!asking && quiz.offersAnother());
  }

  private TextField field(String id, String name, String example) {
    TextField field = new TextField();
    field.setId(id);
    field.setAccessibleText(name);
    field.setPromptText(example);
    field.setPrefColumnCount(5);
    field.setTextFormatter(
        new TextFormatter<>(
            change -> {
              if (leavesKeysToTools() && change.getText().matches("[iIoO]")) {
                change.setText("");
              }
              return change;
            }));
    field.setOnAction(event -> check());
    return field;
  }

  private static Button button(String id, String text) {
    Button button = new Button(text);
    button.setId(id);
    button.setMnemonicParsing(false);
    return button;
  }
}
