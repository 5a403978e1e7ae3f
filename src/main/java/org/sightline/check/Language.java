package org.sightline.check;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a pathfinder may be written in. */
public enum Language {
  JAVA(".java", "MyPathfinder"),
  PYTHON(".py", "my_pathfinder");

  private final String extension;
  private final String usualStem;

  Language(String extension, String usualStem) {
    this.extension = extension;
    this.usualStem = usualStem;
  }

  public static Optional<Language> ofFile(String name) {
    return Stream.of(values())
        .filter(language -> name.toLowerCase(Locale.ROOT).endsWith(language.extension))
        .findFirst();
  }

  public String usualFileName() {
    return usualStem + extension;
  }
}
