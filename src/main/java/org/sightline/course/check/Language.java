package org.sightline.course.check;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a student's code may be written in. */
public enum Language {
  JAVA(".java", "MyPathfinder", "MyTank"),
  PYTHON(".py", "my_pathfinder", "my_tank");

  private final String extension;
  private final String usualStem;
  private final String behaviourStem;

  Language(String extension, String usualStem, String behaviourStem) {
    this.behaviourStem = behaviourStem;
    this.extension = extension;
    this.usualStem = usualStem;
  }

  public static Optional<Language> ofFile(String name) {
    if (isNotebook(name)) {
      return Optional.of(PYTHON);
    }
    String lower = name.toLowerCase(Locale.ROOT);
    return Stream.of(values()).filter(language -> lower.endsWith(language.extension)).findFirst();
  }

  public String usualFileName(boolean behaviour) {
    return (behaviour ? behaviourStem : usualStem) + extension;
  }

  public static boolean isNotebook(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".ipynb");
  }
}
