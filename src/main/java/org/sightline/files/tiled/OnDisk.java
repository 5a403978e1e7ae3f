package org.sightline.files.tiled;

import java.nio.file.Path;
import java.util.function.Predicate;

/** Where a map's file is, and which of the files that it names may be read with it. */
public record OnDisk(Path file, Predicate<Path> mayRead) {}
