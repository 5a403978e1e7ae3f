package org.sightline.session;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sightline.session.course.BookmarkEdits;
import org.sightline.session.form.BookmarkForm;
import org.sightline.session.form.DialogForm;
import org.sightline.session.form.GenerateForm;
import org.sightline.session.form.PlacePicker;
import org.sightline.session.form.ResizeForm;
import org.sightline.session.menu.Command;
import org.sightline.session.menu.CommandMenu;
import org.sightline.session.observe.Observable;
import org.sightline.session.tools.EditActions;

/**
 * The menus that the front ends share. Each front end shows those that it has a use for, and adds
 * its own.
 */
public final class Menus {
  public static final String RESIZE = "resize";

  private final Session session;
  private final Actions actions;
  private final Consumer<DialogForm> show;
  private final int mostTiles;
  private final List<Command> bookmarks;

  /**
   * Describes the menus of a session.
   *
   * @param show opens a form in the front end's dialog
   * @param mostTiles the size of the largest map that the front end can hold
   */
  public Menus(Session session, Actions actions, Consumer<DialogForm> show, int mostTiles) {
    this.session = session;
    this.actions = actions;
    this.show = show;
    this.mostTiles = mostTiles;
    bookmarks = bookmarkCommands();
  }

  /**
   * Returns the Edit menu, whose last group is the front end's {@code own} commands and the
   * topics'.
   */
  public CommandMenu edit(List<Command> own) {
    EditActions edit = session.editActions();
    Observable<Boolean> hasMap = session.document().current().map(Actions::hasEditableTiles);
    return new CommandMenu(
        "edit-menu",
        "Edit",
        List.of(
            range(Action.UNDO, Action.REDO),
            range(Action.DUPLICATE, Action.DESELECT),
            List.of(
                opening(RESIZE, "Resize map…", () -> new ResizeForm(edit, mostTiles))
                    .enabledWhen(hasMap),
                opening("generate", "Generate map…", () -> new GenerateForm(edit, mostTiles))
                    .enabledWhen(hasMap),
                actions.command(Action.CLEAR_WALLS),
                actions.command(Action.DRAW_DOOR)),
            withTopics(own, Command.Home.EDIT)));
  }

  public CommandMenu view() {
    return new CommandMenu(
        "view-menu",
        "View",
        List.of(
            withTopics(range(Action.ZOOM_IN, Action.FIT), Command.Home.VIEW), List.of(follow())));
  }

  public Command follow() {
    return Command.toggle("follow", "Follow the action", session.momentLayer().following());
  }

  public CommandMenu keyboardPointer() {
    return new CommandMenu(
        "pointer-menu", "Keyboard pointer", List.of(range(Action.POINTER_LEFT, Action.HOLD)));
  }

  public CommandMenu run() {
    return new CommandMenu(
        "run-menu",
        "Run",
        List.of(
            range(Action.PLAY, Action.GO_TO_END),
            range(Action.NEXT_STEP, Action.PREVIOUS_BREAKPOINT),
            range(Action.SLOWER, Action.FASTER)));
  }

  /** Returns the Teach menu, with the front end's own commands for {@code presenting}. */
  public CommandMenu teach(List<Command> presenting) {
    return new CommandMenu(
        "teach-menu",
        "Teach",
        List.of(range(Action.NEXT_BOOKMARK, Action.PREDICT), presenting, bookmarks));
  }

  /** Returns the commands that add, edit, move, reorder and delete bookmarks. */
  public List<Command> bookmarks() {
    return bookmarks;
  }

  private List<Command> bookmarkCommands() {
    BookmarkEdits edits = session.bookmarkEdits();
    Observable<Boolean> atOne = edits.reaches(0);
    return List.of(
        opening("add-bookmark", "Add a bookmark here…", () -> bookmarkForm(/* isNew= */ true))
            .withKeys("Shortcut+B"),
        opening("edit-bookmark", "Edit this bookmark…", () -> bookmarkForm(/* isNew= */ false))
            .withKeys("Shortcut+Shift+B")
            .enabledWhen(atOne),
        Command.of("move-bookmark", "Move it to what is shown", edits::moveHere).enabledWhen(atOne),
        Command.of("bookmark-earlier", "Put it earlier", () -> edits.swap(-1))
            .enabledWhen(edits.reaches(-1)),
        Command.of("bookmark-later", "Put it later", () -> edits.swap(1))
            .enabledWhen(edits.reaches(1)),
        Command.of("delete-bookmark", "Delete it", edits::delete).enabledWhen(atOne));
  }

  private DialogForm bookmarkForm(boolean isNew) {
    PlacePicker picker = new PlacePicker(session.view(), session.debugger().moment());
    return new BookmarkForm(
        session.document(),
        session.bookmarkEdits(),
        picker,
        session.sideTabs().row().get(),
        session.selection().place().get(),
        isNew);
  }

  private Command opening(String id, String name, Supplier<DialogForm> form) {
    return Command.of(id, name, () -> show.accept(form.get()));
  }

  private List<Command> range(Action first, Action last) {
    return EnumSet.range(first, last).stream().map(actions::command).toList();
  }

  private List<Command> withTopics(List<Command> first, Command.Home home) {
    return Stream.concat(
            first.stream(), session.commands().stream().filter(command -> command.home() == home))
        .toList();
  }
}
