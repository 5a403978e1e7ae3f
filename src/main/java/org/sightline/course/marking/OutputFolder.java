package org.sightline.course.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.sightline.files.AtomicFile;
import org.sightline.files.FileFault;
import org.sightline.files.Inputs;
import org.sightline.files.Replacing;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/**
 * A folder of results. New results are written in its folder {@code unfinished}, and replace the
 * earlier results only once they are whole. A hidden list names the files that were written here,
 * so that the user's own files and edits are never replaced.
 */
final class OutputFolder implements AutoCloseable {
  static final String UNFINISHED = "unfinished";
  private static final String EARLIER = "earlier";
  private static final String LIST = ".sightline-written";
  private static final String LOCK = ".sightline-lock";
  private static final String ELSEWHERE = "choose another folder";

  private final Path folder;
  private final Path drafts;
  private final String command;
  private final Predicate<String> looksOwn;

  /** The checksum of each file as it was written, by its name. */
  private final Map<String, String> written = new TreeMap<>();

  private final Set<String> names = new LinkedHashSet<>();
  private final List<String> remarks = new ArrayList<>();
  private final FileChannel lock;

  /**
   * Refuses a folder in which any of the {@code planned} names is somebody's own file.
   *
   * @param looksOwn tells from a file's text whether this command wrote it, if it is not listed
   */
  OutputFolder(
      Path folder,
      String command,
      List<String> planned,
      Predicate<String> looksOwn,
      List<Path> inputs)
      throws BadInput {
    this.folder = folder;
    this.command = command;
    this.looksOwn = looksOwn;
    drafts = folder.resolve(UNFINISHED);
    try {
      readList();
      for (String name : planned) {
        Inputs.requireApart(folder.resolve(name), inputs);
        requireOwn(name);
      }
      if (Files.exists(drafts) && Files.notExists(drafts.resolve(LOCK))) {
        throw new BadInput(
            drafts.toString(), "this name is needed while the work goes on; " + ELSEWHERE);
      }
      Files.createDirectories(drafts);
      lock = lock();
      for (File left :
          requireNonNull(drafts.toFile().listFiles(file -> !file.getName().equals(LOCK)))) {
        FileUtils.forceDelete(left);
      }
    } catch (IOException e) {
      throw FileFault.cannotBe("made", folder.toString(), e);
    }
  }

  private void readList() throws IOException, BadInput {
    List<String> lines =
        Files.exists(folder.resolve(LIST)) ? Files.readAllLines(folder.resolve(LIST)) : List.of();
    if (!lines.isEmpty() && !lines.get(0).equals(command)) {
      throw new BadInput(
          folder.toString(), "this holds the results of another command; " + ELSEWHERE);
    }
    lines.stream()
        .skip(1)
        .map(line -> line.split(" ", 2))
        .filter(parts -> parts.length == 2 && parts[1].matches("([\\w-]+/)?[\\w-]+\\.\\w+"))
        .forEach(parts -> written.put(parts[1], parts[0]));
  }

  private void requireOwn(String name) throws BadInput {
    if (!written.containsKey(name)) {
      Replacing.requireOwn(folder.resolve(name), looksOwn, ELSEWHERE);
    }
  }

  private FileChannel lock() throws IOException, BadInput {
    FileChannel channel =
        FileChannel.open(drafts.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        return channel;
      }
    } catch (OverlappingFileLockException heldByThisProgram) {
      // Refused below.
    } catch (IOException noLocksOnThisDisk) {
      return channel;
    }
    channel.close();
    throw new BadInput(
        folder.toString(),
        "results are being written here already; wait for them, or " + ELSEWHERE);
  }

  /** Writes a new result. The name may begin with one folder, as in "feedback/ann.html". */
  void write(String name, byte[] content, OpenOption... how) throws BadInput {
    requireOwn(name);
    Path draft = drafts.resolve(name);
    try {
      Files.createDirectories(requireNonNull(draft.getParent()));
      Files.write(draft, content, how);
      names.add(name);
    } catch (IOException e) {
      throw FileFault.cannotBe("saved", draft.toString(), e);
    }
  }

  byte[] read(String name) throws IOException {
    return Files.readAllBytes(drafts.resolve(name));
  }

  /**
   * Puts the new files in place of the earlier ones, and returns what the teacher should know of
   * that.
   *
   * @param stale the names of earlier files, beyond those on the list, that must go if they look
   *     like this command's
   */
  List<String> finish(List<String> stale) throws BadInput {
    try {
      Set<String> earlier = new TreeSet<>(written.keySet());
      stale.stream()
          .filter(
              name -> !written.containsKey(name) && Replacing.holds(folder.resolve(name), looksOwn))
          .forEach(earlier::add);
      earlier.addAll(names);
      Map<String, String> now = new TreeMap<>();
      for (String name : names) {
        now.put(name, checksum(drafts.resolve(name)));
      }
      Set<String> stuck = clear(earlier);
      for (String name : names) {
        String place = stuck.contains(name) ? freeName(name) : name;
        Files.createDirectories(requireNonNull(folder.resolve(place).getParent()));
        Files.move(drafts.resolve(name), folder.resolve(place), StandardCopyOption.ATOMIC_MOVE);
        written.put(place, requireNonNull(now.get(name)));
        if (stuck.contains(name)) {
          remarks.add(
              name + " is open in another program or read-only, so the new one is " + place + ".");
        }
      }
      return remarks;
    } catch (IOException e) {
      throw FileFault.cannotBe("saved", folder.toString(), e);
    } finally {
      StringBuilder list = new StringBuilder(command + "\n");
      written.forEach((name, checksum) -> list.append(checksum + " " + name + "\n"));
      AtomicFile.write(folder.resolve(LIST), list.toString().getBytes(UTF_8));
    }
  }

  /**
   * Deletes the files that are as they were written, and sets the others aside. Returns those that
   * cannot be moved.
   */
  private Set<String> clear(Set<String> earlier) {
    Set<String> stuck = new HashSet<>();
    List<String> setAside = new ArrayList<>();
    Path aside = folder.resolve(freeName(EARLIER));
    for (String name : earlier) {
      Path file = folder.resolve(name);
      try {
        if (isOpenInASpreadsheet(file) || Files.isDirectory(file)) {
          stuck.add(name);
          continue;
        }
        if (Files.exists(file) && !checksum(file).equals(written.get(name))) {
          Files.createDirectories(requireNonNull(aside.resolve(name).getParent()));
          Files.move(file, aside.resolve(name));
          setAside.add(name);
        }
        Files.deleteIfExists(file);
        written.remove(name);
      } catch (IOException heldOpen) {
        stuck.add(name);
      }
    }
    stuck.stream()
        .filter(name -> !names.contains(name))
        .sorted()
        .forEach(name -> remarks.add(name + " is out of date, and could not be removed."));
    if (!setAside.isEmpty()) {
      remarks.add(
          "Any changes of yours to "
              + Wording.someOf(setAside)
              + " are not in the new marks. They are kept in the folder "
              + Wording.quoted(String.valueOf(aside.getFileName()))
              + ".");
    }
    return stuck;
  }

  /**
   * Looks for a spreadsheet's lock file. Only Windows refuses to move an open file, and elsewhere
   * the spreadsheet would later save the old marks over the new.
   */
  private static boolean isOpenInASpreadsheet(Path file) {
    return Files.exists(file)
        && (Files.exists(file.resolveSibling(".~lock." + file.getFileName() + "#"))
            || Files.exists(file.resolveSibling("~$" + file.getFileName())));
  }

  private String freeName(String wanted) {
    String name = wanted;
    for (int number = 2; Files.exists(folder.resolve(name)); number++) {
      name = wanted.replaceFirst("(\\.\\w+)?$", "-" + number + "$1");
    }
    return name;
  }

  private static String checksum(Path file) throws IOException {
    return Long.toHexString(FileUtils.checksumCRC32(file.toFile()));
  }

  /** The names of the files that a folder of the results has now. */
  List<String> filesIn(String inner) {
    return Stream.of(ArrayUtils.nullToEmpty(folder.resolve(inner).toFile().list()))
        .map(name -> inner + name)
        .toList();
  }

  /** Releases the folder. The results of an interrupted run stay in {@code unfinished}. */
  @Override
  public void close() {
    IOUtils.closeQuietly(lock);
    if (names.stream().noneMatch(name -> Files.exists(drafts.resolve(name)))) {
      FileUtils.deleteQuietly(drafts.toFile());
    }
  }
}
