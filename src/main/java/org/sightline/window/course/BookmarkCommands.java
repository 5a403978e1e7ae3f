package org.sightline.window.course;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;
import javafx.stage.Stage;
import org.sightline.session.Session;
import org.sightline.session.course.BookmarkEdits;
import org.sightline.window.shell.Command;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.world.Bookmark;

/** The commands that make and change bookmarks. */
final class BookmarkCommands {
  private final Stage stage;
  private final Session session;
  private final List<Command> commands;

  BookmarkCommands(Stage stage, Commands all, Session session) {
    BookmarkEdits edits = session.bookmarkEdits();
    this.stage = stage;
    this.session = session;
    commands =
        List.of(
            all.add(
                    "Add a bookmark here…",
                    () -> ask(Bookmark.DEFAULTS, /* isNew= */ true, edits::add))
                .keys("Shortcut+B"),
            all.add(
                    "Edit this bookmark…",
                    () -> ask(edits.current(), /* isNew= */ false, edits::replace))
                .keys("Shortcut+Shift+B")
                .enabledWhen(edits.reaches(0)),
            all.add("Move it to what is shown", edits::moveHere).enabledWhen(edits.reaches(0)),
            all.add("Put it earlier", () -> edits.swap(-1)).enabledWhen(edits.reaches(-1)),
            all.add("Put it later", () -> edits.swap(1)).enabledWhen(edits.reaches(1)),
            all.add("Delete it", edits::delete).enabledWhen(edits.reaches(0)));
  }

  List<MenuItem> menuItems() {
    return commands.stream().map(Command::menuItem).toList();
  }

  private void ask(Bookmark old, boolean isNew, Consumer<Bookmark> made) {
    BookmarkDialog dialog =
        DialogPlacement.over(
            stage,
            new BookmarkDialog(
                old,
                session,
                draft -> session.document().type(session.bookmarkEdits().withDraft(draft, isNew))));
    dialog.setOnHidden(
        event -> {
          session.document().stopTyping();
          Optional.ofNullable(dialog.getResult()).ifPresent(made);
        });
    dialog.show();
  }
}
