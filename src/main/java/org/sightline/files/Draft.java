package org.sightline.files;

import java.nio.file.Path;
import java.util.List;
import org.sightline.world.format.BadInput;

/** A file that has been read, and becomes a scenario once any choices about it are made. */
public interface Draft {
  /** May be asked again and again, as for a preview. */
  Imported finish(ImportOptions options) throws BadInput;

  /** Those that the file named, and that were read with it. */
  default List<Path> otherFilesRead() {
    return List.of();
  }
}
