package org.sightline.files.recording;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/**
 * The folder of a recording or a scenario. Nothing outside it is read, by whatever path or link it
 * is named.
 */
record OwnFolder(Path file) {
  boolean holds(Path other) {
    try {
      Path folder = requireNonNull(file.toAbsolutePath().getParent());
      return other.toAbsolutePath().normalize().startsWith(folder.normalize())
          && other.toRealPath().startsWith(folder.toRealPath())
          && Files.isRegularFile(other);
    } catch (IOException missing) {
      return false;
    }
  }

  /** Finds a file that is named as, for example, "the map". */
  Path find(String what, String name) throws BadInput {
    try {
      Path named = file.resolveSibling(name.replace('\\', '/'));
      if (holds(named)) {
        return named;
      }
    } catch (InvalidPathException noSuchFile) {
      // An invalid name gets the same message as any other name that is not in the folder.
    }
    throw new BadInput(
        file.toString(), what + " " + Wording.quoted(name) + " is not a file in its own folder");
  }
}
