package org.sightline.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sightline.world.format.BadInput;

/** Keeps what is written from replacing what it was made from. */
public final class Inputs {
  private Inputs() {}

  /** Refuses a target that is one of the inputs, by any path or link. */
  public static void requireApart(Path target, List<Path> inputs) throws BadInput {
    for (Path input : inputs) {
      if (areOne(target, input)) {
        throw new BadInput(
            target.toString(),
            "this would replace " + input + ", which is being read; choose another name");
      }
    }
  }

  public static boolean areOne(Path one, Path other) {
    try {
      return Files.exists(one) && Files.isSameFile(one, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }
}
