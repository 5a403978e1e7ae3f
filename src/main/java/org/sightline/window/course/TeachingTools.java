package org.sightline.window.course;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
import org.sightline.session.Menus;
import org.sightline.session.Session;
import org.sightline.session.course.PenAndSpotlight;
import org.sightline.session.course.PresenterNotes;
import org.sightline.session.course.Quiz;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.window.canvas.MapCanvas;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;

/** Ties the teaching tools to the window: their menu, their keys and their parts of the layout. */
public final class TeachingTools {
  private final Menu menu;
  private final Gallery gallery;
  private final Quiz quiz;

  private final PenAndSpotlight pointing;
  private final BookmarkBar bar;
  private final QuestionPane question;
  private final Variable<Boolean> presenting = new Variable<>(false);
  private final Variable<Boolean> editing = new Variable<>(false);

  public TeachingTools(
      Stage stage,
      Commands commands,
      Menus menus,
      Session session,
      MapCanvas map,
      FileActions files) {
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

    CommandView lessons =
        commands
            .add("gallery-of-lessons", "Gallery of lessons", gallery::open)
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
    CommandView on =
        commands
            .add(Action.NEXT_BOOKMARK)
            .icon(Icon.CHEVRON_RIGHT)
            .disabledWhen(gallery.visibleProperty());
    CommandView back =
        commands
            .add(Action.PREVIOUS_BOOKMARK)
            .icon(Icon.CHEVRON_LEFT)
            .disabledWhen(gallery.visibleProperty());
    CommandView predict = commands.add(Action.PREDICT).icon(Icon.HELP_CIRCLE_OUTLINE);
    CommandView present =
        commands
            .add(Command.toggle("present", "Present", presenting).withKeys("F5", "F11"))
            .icon(Icon.PRESENTATION);
    CommandView pen =
        commands.add(Command.toggle("pen", "Pen", pointing.pen()).withKeys("I")).icon(Icon.DRAW);
    CommandView spotlight =
        commands
            .add(Command.toggle("spotlight", "Spotlight", pointing.spotlight()).withKeys("O"))
            .icon(Icon.SPOTLIGHT_BEAM);
    CommandView tools =
        commands
            .add(
                Command.toggle(
                    "menus-and-tools-while-presenting",
                    "Menus and tools while presenting",
                    editing))
            .icon(Icon.TOOLS);
    presenting.onChange(() -> editing.set(false));
    Command wipe = Command.of("wipe", "Wipe the ink", pointing::wipe).withKeys("Shift+I");
    PresenterWindow notes =
        new PresenterWindow(stage, session, map.themeProperty(), List.of(back, on));
    Command showNotes =
        Command.of("presenter-notes", PresenterNotes.TITLE, notes::show).withKeys("Shift+F5");
    menu =
        commands.menu(
            menus.teach(
                List.of(present.command(), showNotes, pen.command(), spotlight.command(), wipe)));

    Button predictButton = predict.button();
    predictButton.textProperty().bind(Fx.value(presenting.map(large -> large ? "" : "Predict")));
    predictButton.setMinWidth(Region.USE_PREF_SIZE);
    List<Node> buttons = new ArrayList<>(List.of(predictButton));
    for (CommandView tool : List.of(tools, pen, spotlight)) {
      ToggleButton button = tool.toggleButton();
      buttons.add(Fx.shownWhen(Fx.flag(presenting).or(button.selectedProperty()), button));
    }
    buttons.add(present.toggleButton());
    buttons.add(Fx.shownWhen(Fx.flag(presenting).not(), lessons.button()));
    bar =
        new BookmarkBar(
            session, commands.menuItems(menus.bookmarks()), back.button(), on.button(), buttons);
    Observable.derived(() -> presenting.get() && !editing.get(), presenting, editing)
        .listen((before, now) -> session.panes().presenting().set(now));
    presenting.listen((before, now) -> notes.follow(now));
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setFullScreenExitHint("");
    presenting.listen((before, now) -> stage.setFullScreen(now));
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
                      question.isFocusWithin() && question.leavesKeysToTools() && tool.matches(key))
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

  public Observable<Boolean> presenting() {
    return presenting;
  }
}
