package org.sightline.window.files;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;

/**
 * Where the open scenario came from.
 *
 * @param name what the title bar calls it
 * @param file the scenario or map that was read; null for a lesson or a new map
 * @param lastChanged when that file was last changed, as of reading or writing it here
 */
public record Origin(String name, @Nullable Path file, long lastChanged) {
  static final Origin UNTITLED = new Origin("Untitled", null);

  Origin(String name, @Nullable Path file) {
    this(name, file, 0);
  }

  static Origin of(Path file) {
    Path whole = file.toAbsolutePath();
    return new Origin(String.valueOf(whole.getFileName()), whole, whole.toFile().lastModified());
  }

  /** Returns the file that Save may write without asking. An imported map has no such file. */
  Optional<Path> saveTarget() {
    return Optional.ofNullable(file).filter(ScenarioFiles::isScenario);
  }

  /** The name to offer in Save as: the file's own, or else one made from the title. */
  String suggestedName(Scenario scenario) {
    if (file != null) {
      return String.valueOf(asScenario(file).getFileName());
    }
    String words =
        (scenario.title().isBlank() ? name : scenario.title())
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ");
    String stem = words.substring(0, Math.min(words.length(), 60)).strip().replace(' ', '-');
    return (stem.isEmpty() ? "untitled" : stem) + ".json";
  }

  /** The path with a scenario's extension, in place of a map's or added to any other name. */
  static Path asScenario(Path file) {
    if (ScenarioFiles.isScenario(file)) {
      return file;
    }
    String name = String.valueOf(file.getFileName());
    boolean map =
        FilenameUtils.isExtension(name.toLowerCase(Locale.ROOT), ScenarioFiles.EXTENSIONS);
    return file.resolveSibling((map ? FilenameUtils.removeExtension(name) : name) + ".json");
  }
}
