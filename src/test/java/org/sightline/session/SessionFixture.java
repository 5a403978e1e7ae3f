package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.session.block.Control;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.panes.Panel;
import org.sightline.session.tools.EditActions;
import org.sightline.session.tools.PaintMode;
import org.sightline.session.view.MapInput.Button;
import org.sightline.session.view.MapInput.Mouse;
import org.sightline.simulation.Moment;
import org.sightline.simulation.StepSize;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/** A session with no window, and ways to work it as a user does. It opens on a small empty map. */
public abstract class SessionFixture {
  protected static final Scenario FIELD = Scenario.of(Tiles.filled(8, 5, Tiles.GROUND));
  protected static final Scenario CORRIDOR =
      Maps.chase(Maps.empty(9, 5), Maps.centre(1, 2), Maps.centre(7, 2), Pathfind.DEFAULTS);
  protected static final Box CANVAS = new Box(0, 0, 800, 480);

  protected final ManualFrontEnd frontEnd = new ManualFrontEnd();
  protected final Session session = new Session(FIELD, frontEnd.parts(), Topics.ALL);
  protected final Document document = session.document();
  protected final Selection selection = session.selection();
  protected final Debugger debugger = session.debugger();
  protected final Playback playback = session.playback();
  protected final EditActions actions = session.editActions();

  /** Whether Shift is down. */
  protected boolean shift;

  private Button held = Button.PRIMARY;
  private Point mouse = new Point(0, 0);

  @BeforeEach
  void openField() {
    load(FIELD);
  }

  protected void load(Scenario scenario) {
    document.load(scenario);
    settle();
  }

  /** Finishes the work in the background and draws the picture, as happens between two inputs. */
  protected List<Mark> settle() {
    frontEnd.runJobs();
    return session.picture().draw(CANVAS.width(), CANVAS.height()).get(0).sketch().marks();
  }

  protected Scenario scenario() {
    return document.scenario();
  }

  protected Moment moment() {
    settle();
    return debugger.moment();
  }

  protected String narration() {
    return moment().narration();
  }

  protected String notice() {
    return frontEnd.notice();
  }

  protected String undoName() {
    return document.undoName().get();
  }

  protected void assertMap(String... rows) {
    assertThat(scenario().tiles()).hasToString(String.join("\n", rows));
  }

  protected void stepInto(int times) {
    for (int i = 0; i < times; i++) {
      debugger.step(StepSize.INTO, true);
    }
    settle();
  }

  /** Shows 60 pictures a second until the condition holds, for at most a minute. */
  protected void waitUntil(BooleanSupplier condition) {
    for (int picture = 0; !condition.getAsBoolean(); picture++) {
      assertThat(picture).as("pictures waited").isLessThan(3600);
      frontEnd.tick(1 / 60.0);
      frontEnd.runJobs();
    }
  }

  protected void pick(String tool) {
    session
        .tools()
        .pick(
            session.tools().all().stream()
                .filter(one -> one.face().name().equals(tool))
                .findFirst()
                .orElseThrow());
  }

  protected <T extends Control> T option(Class<T> kind, String id) {
    return session.tools().inUse().get().options().stream()
        .filter(option -> option.id().equals(id))
        .map(kind::cast)
        .findFirst()
        .orElseThrow();
  }

  protected void choose(String menu, String label) {
    option(Control.Menu.class, menu).choices().stream()
        .filter(choice -> choice.label().equals(label))
        .findFirst()
        .orElseThrow()
        .pick()
        .run();
  }

  protected void paintBy(PaintMode mode) {
    option(Control.Button.class, Settings.spelling(mode)).press().run();
  }

  /** Where a point of the map, in pixels, is on the canvas. */
  protected Point at(double x, double y) {
    return at(new Point(x, y));
  }

  protected Point at(Point onMap) {
    return session.view().camera().viewport().toScreen(onMap);
  }

  /** Where a cell is on the canvas. */
  protected Point cell(int x, int y) {
    return at(scenario().centreOf(new Cell(x, y)));
  }

  /** Presses at the first point, and jumps to each of the rest with the button down. */
  protected void hold(Button button, Point first, Point... rest) {
    held = button;
    mouse = first;
    session.input().move(new Mouse(first, shift, 0));
    session.input().press(button, new Mouse(first, shift, 1));
    Stream.of(rest).forEach(this::dragTo);
  }

  protected void dragTo(Point to) {
    mouse = to;
    session.input().drag(new Mouse(to, shift, 1));
    settle();
  }

  protected void release() {
    session.input().release(held, new Mouse(mouse, shift, 1));
    settle();
  }

  /** A click, or with more points a drag. */
  protected void sweep(Point first, Point... rest) {
    hold(Button.PRIMARY, first, rest);
    release();
  }

  protected void sweepRight(Point first, Point... rest) {
    hold(Button.SECONDARY, first, rest);
    release();
  }

  protected void doubleClick(Point at) {
    sweep(at);
    session.input().press(Button.PRIMARY, new Mouse(at, shift, 2));
    session.input().release(Button.PRIMARY, new Mouse(at, shift, 2));
  }

  protected ShownPanel panel(String id) {
    return new ShownPanel(session, id);
  }

  protected List<String> tabIds() {
    return session.sideTabs().row().get().tabs().stream().map(Panel.Name::id).toList();
  }

  protected String chosenTab() {
    return session.sideTabs().row().get().chosen().id();
  }
}
