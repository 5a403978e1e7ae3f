package org.sightline.window.code;

import java.nio.file.Path;
import javafx.scene.control.Menu;
import org.sightline.course.logger.Logger;
import org.sightline.session.Session;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.Commands;
import org.sightline.world.format.BadInput;

/** The submenu that writes a logger for the user's own game. */
final class LoggerMenu {
  private final Session session;
  private final FileActions files;

  LoggerMenu(Session session, FileActions files) {
    this.session = session;
    this.files = files;
  }

  Menu menu(Commands commands) {
    Menu menu = new Menu("Write a logger for my game");
    for (Logger logger : Logger.values()) {
      menu.getItems()
          .add(commands.add("In " + logger.language() + "…", () -> choose(logger)).menuItem());
    }
    return menu;
  }

  private void choose(Logger logger) {
    files.chooseToWrite(
        "Write the logger beside your game", logger.fileName(), file -> write(logger, file));
  }

  private void write(Logger logger, Path file) {
    try {
      logger.writeTo(file);
      session.edits().say("Wrote " + file + ". Its first lines show what to add to your game.");
    } catch (BadInput bad) {
      files.failure("The logger cannot be written", bad);
    }
  }
}
