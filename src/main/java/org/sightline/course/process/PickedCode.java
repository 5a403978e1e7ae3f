package org.sightline.course.process;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.shape.Prober;

/**
 * The code that the window is asked to watch as it opens.
 *
 * @param file null if a command is watched
 * @param command empty if a file is watched
 * @param python the Python to use, or null for the window's own choice
 */
public record PickedCode(
    @Nullable Path file, String command, Prober.Wishes wishes, @Nullable Path python) {}
