package org.sightline.course.marking.upload;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.FileFault;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** A folder or a zip, divided among its students. */
public final class Uploads implements AutoCloseable {
  public static final int MOST_STUDENTS = 2000;

  private final @Nullable ZipFile zip;
  private final Map<Owner, List<Entry>> students = new TreeMap<>(Owner.BY_NAME);
  private final Map<Owner, String> doubts = new HashMap<>();
  private final List<String> remarks = new ArrayList<>();

  private Uploads(@Nullable ZipFile zip) {
    this.zip = zip;
  }

  /**
   * Opens a class's zip or folder. The files {@code leftOut}, such as the assignment itself, are
   * nobody's work.
   */
  public static Uploads ofClass(Path place, List<Path> leftOut) throws BadInput {
    Uploads uploads = open(place);
    List<Entry> entries =
        uploads.entries(place, leftOut).stream()
            .map(entry -> entry.at(StringUtils.stripStart(entry.path(), "/")))
            .filter(entry -> !entry.path().isEmpty())
            .toList();
    Roster roster = new Roster(entries, FilenameUtils.getBaseName(place.toString()));
    uploads.students.putAll(roster.students);
    uploads.doubts.putAll(roster.doubts);
    uploads.remarks.addAll(roster.remarks);
    if (roster.students.size() == 1 && uploads.students().get(0).naming() == Owner.Naming.PLAIN) {
      uploads.remarks.add(
          "All of "
              + Wording.quoted(uploads.students().get(0).name())
              + " was taken to be one student's work.");
    }
    if (uploads.students.isEmpty() || uploads.students.size() > MOST_STUDENTS) {
      uploads.close();
      throw new BadInput(
          place.toString(),
          uploads.students.isEmpty()
              ? "it holds no student's folder or file"
              : "it holds "
                  + uploads.students.size()
                  + " students, and the limit is "
                  + MOST_STUDENTS);
    }
    return uploads;
  }

  /** Opens a folder, a zip or a single file, all of which is one student's work. */
  public static Uploads ofOne(Path place, List<Path> leftOut) throws BadInput {
    if (!Files.exists(place)) {
      throw FileFault.cannotBe("read", place.toString(), new NoSuchFileException(place.toString()));
    }
    Uploads uploads = new Uploads(null);
    String name = Objects.toString(place.toAbsolutePath().normalize().getFileName(), "");
    uploads.students.put(
        Owner.plain(name),
        Files.isDirectory(place)
            ? uploads.entries(place, leftOut)
            : List.of(new Entry(name, place.toFile().length(), () -> Files.newInputStream(place))));
    return uploads;
  }

  private static Uploads open(Path place) throws BadInput {
    try {
      return new Uploads(Files.isDirectory(place) ? null : ZipFile.builder().setPath(place).get());
    } catch (IOException e) {
      throw Files.isReadable(place)
          ? new BadInput(
              place.toString(), "this is neither a folder nor a whole zip; download it again")
          : FileFault.cannotBe("read", place.toString(), e);
    }
  }

  private List<Entry> entries(Path place, List<Path> leftOut) throws BadInput {
    try {
      Set<Path> skipped = new HashSet<>();
      for (Path path : leftOut) {
        if (Files.exists(path)) {
          skipped.add(path.toRealPath());
        }
      }
      return zip == null ? Entry.under(place.toRealPath(), skipped::contains) : Entry.in(zip);
    } catch (IOException e) {
      throw FileFault.cannotBe("read", place.toString(), e);
    }
  }

  /** Returns the students in the order of their names. */
  public List<Owner> students() {
    return List.copyOf(students.keySet());
  }

  /** Returns why the teacher must say whose this work is, if there is any doubt. */
  public Optional<String> doubtAbout(Owner student) {
    return Optional.ofNullable(doubts.get(student));
  }

  /** Returns remarks on files that belong to no student. */
  public List<String> remarks() {
    return remarks;
  }

  /**
   * Reads a student's files, on any thread. Throws {@link BadInput} if they are too large, or if
   * one has a path outside the student's folder.
   */
  public Upload of(Owner student) throws BadInput {
    return new Upload(requireNonNull(students.get(student)));
  }

  @Override
  public void close() {
    ZipFile.closeQuietly(zip);
  }
}
