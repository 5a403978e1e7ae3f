package org.sightline.course.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.course.check.DoesNotCompile.Complaint;
import org.sightline.course.lesson.Lesson;
import org.sightline.trace.Listing;
import org.sightline.world.Wording;

/**
 * A student's pathfinder or behaviour as text.
 *
 * @param name the name of the main file, whose extension gives the language
 * @param companions the other files that the code uses, by their paths from the main file
 * @param folder the main file's folder within the submission, such as "hw/search/"
 * @param data the files that the code may read, in Base64, by their paths from the main file
 * @param isBehaviour whether the code is run as a tank's behaviour, and not as a pathfinder
 */
public record Source(
    String name,
    String text,
    Map<String, String> companions,
    String folder,
    Map<String, String> data,
    boolean isBehaviour) {
  public static final int MOST_CHARACTERS = 200_000;
  private static final Pattern THINK =
      Pattern.compile("(^|\\n)(def +think\\b|think *=|from .* import .*\\bthink\\b)");

  public Source(String name, String text) {
    this(name, text, Map.of());
  }

  public Source(String name, String text, Map<String, String> companions) {
    this(name, text, companions, "submission/", Map.of());
  }

  /** A file that has both a pathfinder and a behaviour is taken for a pathfinder. */
  public Source(
      String name,
      String text,
      Map<String, String> companions,
      String folder,
      Map<String, String> data) {
    this(
        name,
        text,
        companions,
        folder,
        data,
        hasBehaviour(name, text) && !hasPathfinder(name, text));
  }

  /** The faulty pathfinder of a museum lesson. Java comes first, as Python may not be installed. */
  public static Optional<Source> ofExhibit(Lesson lesson) {
    return lesson
        .javaExhibit()
        .map(text -> new Source("Exhibit.java", text))
        .or(() -> lesson.pythonExhibit().map(text -> new Source("exhibit.py", text)));
  }

  public Language language() {
    return Language.ofFile(name).orElse(Language.JAVA);
  }

  /** Returns these files as a behaviour or as a pathfinder, if they can be run as that. */
  public Optional<Source> as(boolean behaviour) {
    boolean serves =
        behaviour
            ? hasBehaviour(name, text)
            : hasPathfinder(name, text) || !hasBehaviour(name, text);
    return serves
        ? Optional.of(new Source(name, text, companions, folder, data, behaviour))
        : Optional.empty();
  }

  private static boolean hasBehaviour(String name, String text) {
    return isPython(name)
        ? THINK.matcher(text).find()
        : text.contains("TankBehaviour") || text.contains("void think(");
  }

  private static boolean hasPathfinder(String name, String text) {
    return text.contains(isPython(name) ? "def find_path" : "findPath");
  }

  private static boolean isPython(String name) {
    return Language.ofFile(name).equals(Optional.of(Language.PYTHON));
  }

  public List<String> lines() {
    return linesOf("");
  }

  /** The main file's name is empty here, as it is in a {@link SourceLine}. */
  private List<String> linesOf(String file) {
    return List.of(
        (file.isEmpty() ? text : companions.getOrDefault(file, ""))
            .replace("\t", "    ")
            .split("\r\n?|\n", 0));
  }

  /** Returns each file's listing, by the file's name in a {@link SourceLine}. */
  public Map<String, Listing> listings() {
    Map<String, Listing> listings = new HashMap<>();
    listings.put("", Listing.ofSource(name, lines()));
    companions.keySet().forEach(file -> listings.put(file, Listing.ofSource(file, linesOf(file))));
    return listings;
  }

  public Complaint complaintAt(SourceLine line, String message) {
    List<String> lines = linesOf(line.file());
    String code =
        line.isKnown() && line.number() <= lines.size() ? lines.get(line.number() - 1).strip() : "";
    return new Complaint(
        line,
        Wording.visible(message),
        Wording.visible(StringUtils.abbreviate(code, 160)),
        Complaint.Kind.PLAIN);
  }
}
