package org.sightline.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sightline.scene.picture.Board;
import org.sightline.session.course.Quiz;
import org.sightline.session.course.Tour;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.tools.EditActions;
import org.sightline.session.tools.Tools;
import org.sightline.session.view.MapInput;
import org.sightline.simulation.Position;
import org.sightline.simulation.StepSize;
import org.sightline.world.Direction;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.recording.Recording;

/** Makes a {@link Command} of each {@link Action}, for one session. */
public final class Actions {
  private static final double ZOOM = 1.4;

  /** The actions that give no answer away. */
  private static final Set<Action> DURING_HOMEWORK =
      EnumSet.of(
          Action.NEXT_BOOKMARK,
          Action.ZOOM_IN,
          Action.ZOOM_OUT,
          Action.FIT,
          Action.POINTER_LEFT,
          Action.POINTER_RIGHT,
          Action.POINTER_UP,
          Action.POINTER_DOWN,
          Action.CLICK);

  private final Session session;
  private final Tour.Neighbours lessons;
  private final Map<Action, Command> commands = new EnumMap<>(Action.class);

  public Actions(Session session, Tour.Neighbours lessons) {
    this.session = session;
    this.lessons = lessons;
    for (Action action : Action.values()) {
      commands.put(
          action,
          Command.of(action.id(), action.label(), () -> perform(action))
              .withKeys(action.keys().toArray(new String[0]))
              .withText(text(action))
              .enabledWhen(enabled(action)));
    }
  }

  public Command command(Action action) {
    return requireNonNull(commands.get(action));
  }

  /** Returns the commands that have keys in every front end, for the tools that are shown now. */
  public List<Command> withKeys() {
    Tools tools = session.tools();
    List<Command> all = new ArrayList<>(commands.values());
    all.removeIf(command -> command.keys().isEmpty());
    if (!session.quiz().isCompulsory()) {
      tools.shown().get().forEach(tool -> all.add(tools.command(tool)));
      all.addAll(tools.paintModes());
    }
    return all;
  }

  /** Does the action, unless it is disabled. */
  public void run(Action action) {
    command(action).run();
  }

  public Observable<Boolean> enabled(Action action) {
    Observable<Boolean> possible = possible(action);
    Variable<Quiz.Compulsory> compulsory = session.quiz().compulsory();
    return Observable.derived(
        () -> possible.get() && isAllowed(action, compulsory.get()), possible, compulsory);
  }

  private static boolean isAllowed(Action action, Quiz.Compulsory compulsory) {
    return compulsory == Quiz.Compulsory.NONE
        || DURING_HOMEWORK.contains(action)
        || (action == Action.PREVIOUS_BOOKMARK && compulsory == Quiz.Compulsory.BOOKMARKS);
  }

  private Observable<Boolean> possible(Action action) {
    EditActions edit = session.editActions();
    return switch (action) {
      case UNDO -> edit.canUndo();
      case REDO -> session.document().redoName().map(name -> !name.isEmpty());
      case DUPLICATE -> edit.hasSelected(any -> true);
      case DELETE -> edit.canDelete();
      case TURN_CLOCKWISE, TURN_COUNTER_CLOCKWISE -> edit.hasSelected(Tank.class::isInstance);
      case GIVE_GOAL ->
          edit.hasSelected(item -> item instanceof Tank tank && tank.behaviour() instanceof Chase);
      case DRAW_DOOR ->
          session.view().board().map(board -> board.kind() != Board.Kind.IN_PLACE_OF_MAP);
      case CLEAR_WALLS -> session.document().current().map(Actions::hasEditableTiles);
      default -> Observable.constant(true);
    };
  }

  /** A recording's tiles are its game's. */
  static boolean hasEditableTiles(Scenario scenario) {
    return scenario.hasTiles() && !Recording.isPlayedIn(scenario);
  }

  private Observable<String> text(Action action) {
    Observable<String> object =
        switch (action) {
          case UNDO -> session.document().undoName();
          case REDO -> session.document().redoName();
          default -> Observable.constant("");
        };
    return object.map(name -> (action.label() + " " + name).strip());
  }

  private void perform(Action action) {
    session.announce(action);
    Debugger debugger = session.debugger();
    Playback playback = session.playback();
    EditActions edit = session.editActions();
    MapInput input = session.input();
    switch (action) {
      case PLAY, PLAY_BACKWARDS -> playback.toggle(action == Action.PLAY);
      case GO_TO_START -> paused().go(Position.START);
      case GO_TO_END -> paused().go(debugger.overview().get().end());
      case NEXT_STEP -> step(StepSize.INTO, true);
      case PREVIOUS_STEP -> step(StepSize.INTO, false);
      case NEXT_STRIDE -> step(StepSize.OVER, true);
      case PREVIOUS_STRIDE -> step(StepSize.OVER, false);
      case NEXT_FRAME, PREVIOUS_FRAME -> paused().stepFrame(action == Action.NEXT_FRAME);
      case NEXT_PART -> step(StepSize.OUT, true);
      case PREVIOUS_PART -> step(StepSize.OUT, false);
      case NEXT_BREAKPOINT -> paused().runTo(debugger.breakpoints().get(), true);
      case PREVIOUS_BREAKPOINT -> paused().runTo(debugger.breakpoints().get(), false);
      case SLOWER -> playback.changeSpeed(-1);
      case FASTER -> playback.changeSpeed(1);
      case NEXT_BOOKMARK -> session.tour().next(lessons);
      case PREVIOUS_BOOKMARK -> session.tour().previous(lessons);
      case PREDICT -> session.quiz().ask(Question.DEFAULTS);
      case UNDO -> edit.undo();
      case REDO -> edit.redo();
      case DUPLICATE -> edit.duplicate();
      case DELETE -> edit.delete();
      case TURN_CLOCKWISE -> edit.turn(true);
      case TURN_COUNTER_CLOCKWISE -> edit.turn(false);
      case GIVE_GOAL -> edit.toggleGoal();
      case DESELECT -> edit.deselect();
      case CLEAR_WALLS -> edit.clearWalls();
      case DRAW_DOOR -> session.tools().pickDoorTool();

      case ZOOM_IN -> input.zoom(ZOOM);
      case ZOOM_OUT -> input.zoom(1 / ZOOM);
      case FIT -> session.view().fit();

      case POINTER_LEFT -> input.movePointer(Direction.WEST);
      case POINTER_RIGHT -> input.movePointer(Direction.EAST);
      case POINTER_UP -> input.movePointer(Direction.NORTH);
      case POINTER_DOWN -> input.movePointer(Direction.SOUTH);
      case CLICK -> input.clickAtPointer(false);
      case RIGHT_CLICK -> input.clickAtPointer(true);
      case HOLD -> input.holdAtPointer();
    }
  }

  private void step(StepSize size, boolean forwards) {

    paused().step(size, forwards);
  }

  private Debugger paused() {
    session.playback().pause();
    return session.debugger();
  }
}
