package org.sightline.window.course;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.course.PenAndSpotlight;
import org.sightline.session.course.Quiz;
import org.sightline.session.course.Tour;
import org.sightline.window.canvas.MapCanvas;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.Command;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;

/** Ties the teaching tools to the window: their menu, their keys and their parts of the layout. */
public final class TeachingTools {
  private final Menu menu = new Menu("_Teach");
  private final Gallery gallery;
  private final Quiz quiz;

  private final PenAndSpotlight pointing;
  private final BookmarkBar bar;
  private final QuestionPane question;
  private final BooleanProperty presenting = new SimpleBooleanProperty();
  private final BooleanProperty editing = new SimpleBooleanProperty();

  public TeachingTools(
      Stage stage, Commands commands, Session session, MapCanvas map, FileActions files) {
    gallery =
        new Gallery(
            stage,
            session.document(),
            session.tasks(),
            session.frontEnd().background(),
            map,
            files);
    pointing = session.pointing();
    quiz = session.quiz();
    question = new QuestionPane(session, () -> session.tour().next(files.lessons()));
    question
        .visibleProperty()
        .addListener(
            (value, before, shown) -> {
              if (!shown) {
                map.requestFocus();
              }
            });
    Tour tour = session.tour();
    BookmarkCommands authoring = new BookmarkCommands(stage, commands, session);

    Command lessons =
        commands
            .add("Gallery of lessons", gallery::open)
            .keys("Shortcut+L")
            .icon(Icon.VIEW_GRID_OUTLINE);
    files
        .lessonsMenu()
        .getItems()
        .addAll(
            0,
            List.of(
                lessons.menuItem(),
                commands.add("Open a folder of lessons…", gallery::chooseFolder).menuItem(),
                new SeparatorMenuItem()));
    Command on =
        commands
            .add(Action.NEXT_BOOKMARK)
            .icon(Icon.CHEVRON_RIGHT)
            .disabledWhen(gallery.visibleProperty());
    Command back =
        commands
            .add(Action.PREVIOUS_BOOKMARK)
            .icon(Icon.CHEVRON_LEFT)
            .disabledWhen(gallery.visibleProperty());
    Command predict = commands.add(Action.PREDICT).icon(Icon.HELP_CIRCLE_OUTLINE);
    Command present =
        commands.toggle("Present", presenting).keys("F5", "F11").icon(Icon.PRESENTATION);
    Command pen = commands.toggle("Pen", Fx.property(pointing.pen())).keys("I").icon(Icon.DRAW);
    Command spotlight =
        commands
            .toggle("Spotlight", Fx.property(pointing.spotlight()))
            .keys("O")
            .icon(Icon.SPOTLIGHT_BEAM);
    Command tools = commands.toggle("Menus and tools while presenting", editing).icon(Icon.TOOLS);
    presenting.addListener((value, before, now) -> editing.set(false));
    menu.getItems()
        .addAll(
            on.menuItem(),
            back.menuItem(),
            predict.menuItem(),
            new SeparatorMenuItem(),
            present.menuItem(),
            pen.menuItem(),
            spotlight.menuItem(),
            commands.add("Wipe the ink", pointing::wipe).keys("Shift+I").menuItem(),
            new SeparatorMenuItem());
    menu.getItems().addAll(authoring.menuItems());

    bar =
        new BookmarkBar(
            session.document(), session.debugger(), tour, authoring, back.button(), on.button());
    Button predictButton = predict.button();
    predictButton.textProperty().bind(presenting.map(large -> large ? "" : "Predict"));
    predictButton.setMinWidth(Region.USE_PREF_SIZE);
    bar.getChildren().add(predictButton);
    for (Command tool : List.of(tools, pen, spotlight)) {
      ToggleButton button = tool.toggleButton();
      button.visibleProperty().bind(presenting.or(button.selectedProperty()));
      button.managedProperty().bind(button.visibleProperty());
      bar.getChildren().add(button);
    }
    bar.getChildren().addAll(present.toggleButton(), lessons.button());
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setFullScreenExitHint("");
    presenting.addListener((value, before, now) -> stage.setFullScreen(now));
    stage.fullScreenProperty().addListener((value, before, now) -> presenting.set(now));
    stage.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE && leave()) {
            key.consume();
          }
          // A question is just when a teacher points, though an answer's field has the focus.
          Stream.of(pen, spotlight)
              .filter(
                  tool ->
                      question.isFocusWithin()
                          && question.leavesKeysToTools()
                          && tool.combinations().get(0).match(key))
              .forEach(
                  tool -> {
                    key.consume();
                    tool.run();
                  });
        });
  }

  /** Escape leaves one thing at a time, the innermost first. Returns whether there was one. */
  private boolean leave() {
    if (gallery.isVisible()) {
      gallery.close();
    } else if (pointing.pen().get() || pointing.spotlight().get()) {
      pointing.pen().set(false);
      pointing.spotlight().set(false);
    } else if (question.isVisible()) {
      quiz.close();
    } else if (presenting.get()) {
      presenting.set(false);
    } else {
      return false;
    }
    return true;
  }

  public Menu menu() {
    return menu;
  }

  public Node bar() {
    return bar;
  }

  public Gallery gallery() {
    return gallery;
  }

  public Node question() {
    return question;
  }

  /** Whether the menus and the editor's tools are shown. */
  public BooleanExpression showsTools() {
    return presenting.not().or(editing);
  }

  public ReadOnlyBooleanProperty presenting() {
    return presenting;
  }
}
