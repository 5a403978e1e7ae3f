package org.sightline.window;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.sightline.course.code.CodeTab;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.session.Action;
import org.sightline.session.Actions;
import org.sightline.session.ControlLinks;
import org.sightline.session.Menus;
import org.sightline.session.Session;
import org.sightline.session.Stepping;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.form.DialogForm;
import org.sightline.session.menu.CommandMenu;
import org.sightline.session.panes.PlaceNames;
import org.sightline.session.work.FrontEnd;
import org.sightline.topic.Topics;
import org.sightline.window.block.PlacedControls;
import org.sightline.window.canvas.Legend;
import org.sightline.window.canvas.MapCanvas;
import org.sightline.window.code.ChosenPython;
import org.sightline.window.code.CodeCommands;
import org.sightline.window.course.TeachingTools;
import org.sightline.window.debugger.CaveatLabel;
import org.sightline.window.debugger.KeyboardSteering;
import org.sightline.window.debugger.SuggestionButtons;
import org.sightline.window.debugger.TimelinePane;
import org.sightline.window.editor.Editor;
import org.sightline.window.editor.FormDialog;
import org.sightline.window.editor.GraphMenu;
import org.sightline.window.editor.InPlaceFields;
import org.sightline.window.files.Exporting;
import org.sightline.window.files.FileActions;
import org.sightline.window.homework.HomeworkCommands;
import org.sightline.window.inspector.SidePane;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.FxClock;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.NoticeBar;
import org.sightline.window.shell.ThreadBackground;
import org.sightline.world.Scenario;

/** Lays out the parts of the window and ties them to one session. */
public final class MainWindow {
  private static final double WIDTH = 1280;
  private static final double HEIGHT = 800;
  private static final double SHARE_OF_SCREEN = 0.8;
  private static final double TITLE_BAR = 32;

  private final Stage stage;
  private final Session session;
  private final MapCanvas map;

  private final FileActions files;
  private final TeachingTools teaching;
  private final Exporting exporting;
  private final CodeCommands code;
  private final HomeworkCommands homework;

  /** Builds the window. What it remembers between runs is kept in the folder {@code home}. */
  public MainWindow(Stage stage, Path home) {
    Appearance.prepare(home);
    this.stage = stage;
    NoticeBar notices = new NoticeBar();
    FrontEnd frontEnd =
        new FrontEnd(new ThreadBackground(Platform::runLater), new FxClock(), notices);
    session = new Session(Scenario.DEFAULTS, frontEnd, Topics.ALL);

    Actions actions =
        new Actions(session, (way, opened) -> files().lessons().openNeighbour(way, opened));
    session.links().connect(actions, new ControlLinks.Screen() {});
    Commands commands = new Commands(actions);
    Menus shared =
        new Menus(session, actions, form -> FormDialog.show(stage, form), DialogForm.ANY_MAP);
    map = new MapCanvas(session.view(), session.picture(), session.input());
    files = new FileActions(stage, commands, session, home);
    Editor editor = new Editor(commands, session, map.themeProperty());
    Menu edit = commands.menu(shared.edit(GraphMenu.commands(stage, session)));
    TimelinePane timeline =
        new TimelinePane(commands, session, new Stepping(session, actions), map.themeProperty());
    Menu run = commands.menu(shared.run());
    StackPane root = new StackPane();
    Appearance appearance =
        new Appearance(commands, map.themeProperty(), session.picture(), root, home);
    Menu view = viewMenu(commands, shared, appearance);
    teaching = new TeachingTools(stage, commands, shared, session, map, files);
    exporting = new Exporting(stage, commands, session, map.themeProperty(), files);
    ChosenPython python = new ChosenPython(home);
    code = new CodeCommands(stage, commands, session, files, teaching, python);
    homework = new HomeworkCommands(stage, commands, session, files, python, home);
    teaching.menu().getItems().addAll(new SeparatorMenuItem(), homework.menu());
    teaching.presenting().listen((before, now) -> appearance.large().set(now));
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> session.close());

    MenuBar menus =
        new MenuBar(
            files.fileMenu(),
            edit,
            view,
            run,
            files.lessonsMenu(),
            teaching.menu(),
            code.menu(),
            new HelpMenu(stage, commands));
    HBox top = new HBox(menus, editor.options());
    top.setId("top");
    StackPane middle =
        new StackPane(
            map,
            new PlacedControls(session, map.themeProperty()),
            hoveredCell(),
            new SuggestionButtons(session.suggestions(), session.picture()),
            new InPlaceFields(session, map),
            code.runButton(),
            notices.view());
    SidePane side =
        new SidePane(
            session,
            map.themeProperty(),
            Map.of(
                CodeTab.NAME,
                () -> code.newPane(map.themeProperty()),
                HomeworkCommands.TAB,
                homework::newPane),
            files);
    side.addQuestion(teaching.question());
    VBox.setVgrow(side, Priority.ALWAYS);
    Columns columns =
        new Columns(
            middle,
            List.of(underMap(commands), timeline),
            new VBox(teaching.bar(), new CaveatLabel(session), side, timeline.lanesBesideMap()),
            session.panes().presenting());
    BorderPane frame = new BorderPane(columns, top, null, null, editor.toolbar());
    // The keys of the menus and tools still work while those are out of sight.
    for (Node part : List.of(top, editor.toolbar())) {
      Fx.shownWhen(Fx.flag(session.panes().presenting()).not(), part);
    }
    frame.visibleProperty().bind(teaching.gallery().visibleProperty().not());
    root.getChildren().add(frame);
    teaching
        .gallery()
        .visibleProperty()
        .addListener(
            (value, before, shown) -> {
              if (teaching.gallery().getParent() == null) {
                root.getChildren().add(teaching.gallery());
              }
            });

    KeyboardSteering.attach(stage, session.steering());
    commands.listenTo(stage, root);
    // Not a command: that would take Enter from every button and link in the window.
    map.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            session.tools().finishDraft();
          }
        });
    root.addEventFilter(KeyEvent.KEY_RELEASED, this::leaveField);

    Scene scene = new Scene(root);
    for (String sheet : List.of("sightline.css", "editor.css", "properties.css", "course.css")) {
      scene
          .getStylesheets()
          .add(requireNonNull(MainWindow.class.getResource(sheet)).toExternalForm());
    }
    stage.setScene(scene);
  }

  private static Menu viewMenu(Commands commands, Menus shared, Appearance appearance) {
    CommandMenu described = shared.view();
    Menu view = commands.menu(described);
    view.getItems().add(described.groups().get(0).size(), commands.menu(shared.keyboardPointer()));
    view.getItems().addAll(appearance.menuItems());
    return view;
  }

  /** Escape finishes with a field, and gives the keys back to the debugger. */
  private void leaveField(KeyEvent key) {
    boolean oneLine = key.getTarget() instanceof TextField || key.getTarget() instanceof Spinner;
    if (oneLine && key.getCode() == KeyCode.ESCAPE) {
      map.requestFocus();
    }
  }

  /**
   * Makes the label that names the cell under the pointer. It lies over the map, which would jump
   * if the legend had to make room for it.
   */
  private Label hoveredCell() {
    Label pointer = new Label();
    pointer.setId("pointer");
    pointer.textProperty().bind(Fx.value(session.selection().hovered()).map(PlaceNames::of));
    pointer.visibleProperty().bind(pointer.textProperty().isNotEmpty());
    pointer.setMouseTransparent(true);
    StackPane.setAlignment(pointer, Pos.BOTTOM_LEFT);
    return pointer;
  }

  private HBox underMap(Commands commands) {
    Legend legend = new Legend(map, Fx.value(session.panes().presenting()));
    HBox.setHgrow(legend, Priority.ALWAYS);
    HBox row = new HBox(legend);
    row.setId("under-map");

    for (CommandView zoom :
        List.of(
            commands.add(Action.ZOOM_IN).keys("Shortcut+Equals").icon(Icon.PLUS),
            commands.add(Action.ZOOM_OUT).keys("Shortcut+Minus").icon(Icon.MINUS),
            commands.add(Action.FIT).keys("Shortcut+0").icon(Icon.FIT_TO_SCREEN_OUTLINE))) {
      Button button = zoom.button();
      button.getStyleClass().add(Styles.FLAT);
      row.getChildren().add(Fx.shownWhen(Fx.flag(session.panes().presenting()).not(), button));
    }
    return row;
  }

  public void show(@Nullable Path file, RecordingOptions recording) {

    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    stage.setWidth(
        Math.min(Math.max(WIDTH, SHARE_OF_SCREEN * screen.getWidth()), screen.getWidth()));
    // A dialog can take the window back to this size, and some systems add the title bar to it.
    stage.setHeight(
        Math.min(
            Math.max(HEIGHT, SHARE_OF_SCREEN * screen.getHeight()),
            screen.getHeight() - TITLE_BAR));

    stage.setMaximized(screen.getHeight() <= HEIGHT);
    // JavaFX on GTK can open a window at its least size, so at first that is its whole size.
    stage.setMinWidth(stage.getWidth());
    stage.setMinHeight(stage.getHeight());
    files.start(file, recording);
    PauseTransition opened = new PauseTransition(Duration.seconds(1));
    opened.setOnFinished(
        event -> {
          stage.setMinWidth(Math.min(1220, stage.getMinWidth()));
          stage.setMinHeight(Math.min(640, stage.getMinHeight()));
        });
    opened.play();
    map.requestFocus();
  }

  public Stage stage() {
    return stage;
  }

  public Session session() {
    return session;
  }

  public MapCanvas map() {
    return map;
  }

  public Debugger debugger() {
    return session.debugger();
  }

  public CodeCommands code() {
    return code;
  }

  public HomeworkCommands homework() {
    return homework;
  }

  public TeachingTools teaching() {
    return teaching;
  }

  public Exporting exporting() {
    return exporting;
  }

  public FileActions files() {
    return files;
  }
}
