package org.sightline.marking.upload;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.FileFault;
import org.sightline.format.BadInput;
import org.sightline.format.Wording;

/** A folder or a zip, divided among its students. */
public final class Uploads implements AutoCloseable {
  public static final int MOST_STUDENTS = 2000;

  private final @Nullable ZipFile zip;
  private final Map<Owner, List<Entry>> students =
      new TreeMap<>(
          Comparator.comparing(Owner::name, String.CASE_INSENSITIVE_ORDER)
              .thenComparing(Owner::name)
              .thenComparing(Owner::id));
  private final List<String> remarks = new ArrayList<>();

  private Uploads(@Nullable ZipFile zip) {
    this.zip = zip;
  }

  /** What is {@code leftOut}, such as the assignment itself, is nobody's work. */
  public static Uploads ofClass(Path place, List<Path> leftOut) throws BadInput {
    Uploads uploads = open(place);
    List<Entry> entries =
        uploads.entries(place, leftOut).stream()
            .map(entry -> entry.at(StringUtils.stripStart(entry.path(), "/")))
            .filter(entry -> !entry.path().isEmpty())
            .toList();
    for (Entry entry : unwrapped(entries, FilenameUtils.getBaseName(place.toString()))) {
      Owner.Claim claim = Owner.of(entry.path());
      if (entry.path().startsWith("../")) {
        uploads.remarks.add(
            "passed over " + Wording.quoted(entry.path()) + ", which is in no student's folder");
      } else if (!Litter.is(StringUtils.substringBefore(entry.path(), '/'))) {
        uploads
            .students
            .computeIfAbsent(claim.owner(), any -> new ArrayList<>())
            .add(entry.at(claim.path()));
      }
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

  /** All of a folder, a zip or a single file is one student's. */
  public static Uploads ofOne(Path place, List<Path> leftOut) throws BadInput {
    if (!Files.exists(place)) {
      throw FileFault.cannotBe("read", place.toString(), new NoSuchFileException(place.toString()));
    }
    Uploads uploads = new Uploads(null);
    String name = Objects.toString(place.toAbsolutePath().normalize().getFileName(), "");
    uploads.students.put(
        new Owner(name, ""),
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

  /** Zipping a folder puts that folder round everything. It could also be the only student's. */
  private static List<Entry> unwrapped(List<Entry> all, String nameOfWhole) {
    List<Entry> entries =
        all.stream()
            .filter(entry -> !Litter.is(StringUtils.substringBefore(entry.path(), '/')))
            .toList();
    Set<String> tops =
        entries.stream()
            .map(entry -> StringUtils.substringBefore(entry.path(), '/'))
            .collect(Collectors.toSet());
    List<Entry> inner =
        entries.stream()
            .map(entry -> entry.at(StringUtils.substringAfter(entry.path(), '/')))
            .filter(entry -> !entry.path().isEmpty())
            .toList();
    boolean wrapped =
        tops.size() == 1
            && !inner.isEmpty()
            && entries.stream().noneMatch(entry -> Owner.isNamedByAPlatform(entry.path()))
            && (tops.contains(nameOfWhole)
                || inner.stream().anyMatch(entry -> Owner.isNamedByAPlatform(entry.path())));
    return wrapped ? inner : entries;
  }

  /** In the order of their names. */
  public List<Owner> students() {
    return List.copyOf(students.keySet());
  }

  /** About files that are nobody's. */
  public List<String> remarks() {
    return remarks;
  }

  /**
   * Any thread may ask. Throws {@link BadInput} if it is too large, or names a path outside its
   * folder.
   */
  public Upload of(Owner student) throws BadInput {
    return new Upload(requireNonNull(students.get(student)));
  }

  @Override
  public void close() {
    ZipFile.closeQuietly(zip);
  }
}
