package org.sightline.files;

import java.nio.file.Path;
import java.util.List;
import org.sightline.world.format.BadInput;

/** A file that has been read, and becomes a scenario once any choices about it are made. */
public interface Draft {
  /** Makes the scenario. A preview calls this method again for each change of the options. */
  Imported finish(ImportOptions options) throws BadInput;

  /** Returns the files that this file named and that were read with it, such as tilesets. */
  default List<Path> otherFilesRead() {
    return List.of();
  }
}
