package org.sightline.window.course;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.course.QuestionSheet;
import org.sightline.session.course.Quiz;
import org.sightline.window.block.BlocksView;
import org.sightline.window.block.Surround;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.world.Question;

/** Draws the question that is open, in place of the tabs. */
final class QuestionPane extends ScrollPane implements QuestionSheet.Host {
  private final Quiz quiz;
  private final Runnable nextBookmark;
  private final QuestionSheet sheet;
  private final BlocksView blocks;

  QuestionPane(Session session, Runnable nextBookmark) {
    this.nextBookmark = nextBookmark;
    quiz = session.quiz();
    sheet = new QuestionSheet(quiz, this);
    // The sheet has no diagram, so it never reads the theme.
    blocks =
        new BlocksView(
            new Surround(
                session.selection().hovered(),
                new SimpleObjectProperty<>(Theme.LIGHT),
                this::refresh));
    setId("question");
    setContent(blocks);
    setFitToWidth(true);
    setPrefHeight(0);
    visibleProperty().bind(Fx.value(quiz.isOpen()));
    List.of(quiz.prediction(), quiz.verdict(), quiz.chosen(), quiz.unreadable(), quiz.score())
        .forEach(source -> source.onChange(this::refresh));
    addEventHandler(
        ActionEvent.ACTION,
        event -> {
          if (event.getTarget() instanceof TextField) {
            sheet.check();
            refresh();
          }
        });
    addEventFilter(
        KeyEvent.KEY_TYPED,
        key -> {
          if (leavesKeysToTools() && key.getCharacter().matches("[iIoO]")) {
            key.consume();
          }
        });
  }

  /** Whether I and O are the pen's and the spotlight's keys, and not letters of an answer. */
  boolean leavesKeysToTools() {
    return !sheet.takesLetters();
  }

  private void refresh() {
    blocks.show(sheet.blocks());
    // While a question waits, the arrows move among its answers and do not step away from it.
    getStyleClass().remove(Commands.KEEPS_ARROWS);
    quiz.unanswered().ifPresent(open -> getStyleClass().add(Commands.KEEPS_ARROWS));
    sheet.takeFocus().map(id -> blocks.lookup("#" + id)).ifPresent(Node::requestFocus);
  }

  @Override
  public String nextName() {
    return "Page Down";
  }

  @Override
  public void goOn() {
    nextBookmark.run();
  }

  @Override
  public void askAnother() {
    quiz.ask(Question.DEFAULTS);
  }
}
