package org.sightline.course.marking.upload;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.check.Language;
import org.sightline.course.homework.HandIn;
import org.sightline.course.process.source.SourceFiles;
import org.sightline.files.TextFile;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** One student's files, with their zips opened. */
public final class Upload {
  public static final int MOST_MEGABYTES = 100;
  private static final int MOST_FILES = 20_000;
  private static final int DEEPEST_ZIP = 3;

  /** A number that Canvas or a browser adds to a name that it has seen before. */
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?s)(.*?([^/]+?))(?:-\\d{1,3}|-\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|"
              + " ?\\(\\d{1,3}\\))(\\.\\w+)");

  private final SortedMap<String, String> sources = new TreeMap<>();
  private final SortedMap<String, byte[]> data = new TreeMap<>();
  private final Map<String, HandIn> handIns = new LinkedHashMap<>();
  private final Set<String> paths = new LinkedHashSet<>();
  private final List<String> unused = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final List<TextBox> textBoxes = new ArrayList<>();
  private long bytesLeft = (long) MOST_MEGABYTES << 20;
  private long dataLeft = SourceFiles.MOST_DATA_BYTES;
  private int filesLeft = MOST_FILES;

  Upload(List<Entry> entries) throws BadInput {
    boolean hasFiles = entries.stream().anyMatch(entry -> !entry.isFolder());
    // Blackboard's receipt is the file that has no name.
    entries.stream()
        .filter(entry -> entry.path().isEmpty())
        .flatMap(receipt -> TextBox.ofReceipt(receipt, hasFiles).stream())
        .forEach(box -> takeTextBox("The text box", box));
    if (!textBoxes.isEmpty()) {
      unused.add("the text box");
    }
    take(entries, "", 0);
    restoreNames(sources);
    restoreNames(data);
  }

  /** The files of Java and Python, by their paths. */
  public Map<String, String> sources() {
    return sources;
  }

  /** The other small files, which Python may read. */
  public Map<String, byte[]> data() {
    return data;
  }

  public List<HandIn> handIns() {
    return List.copyOf(handIns.values());
  }

  /** The paths of the files that are not marked, and that the code does not name. */
  public List<String> unused() {
    return unused.stream()
        .filter(path -> !isMentioned(StringUtils.substringAfterLast("/" + path, '/')))
        .toList();
  }

  /** Returns a reason for each file that could not be read. */
  public List<String> faults() {
    return faults;
  }

  /**
   * Whether work that is missing from the files may be in the platform's text box: the box has a
   * link, or there is no file to mark. Pasted work is among the {@link #faults} instead.
   */
  public boolean mayHaveWorkInTextBox() {
    boolean hasNoFile = sources.isEmpty() && handIns.isEmpty();
    return textBoxes.stream().anyMatch(box -> !box.hasWork() && (hasNoFile || box.hasLink()));
  }

  /** Whether these files look like several people's work, such as a class's zip within the zip. */
  public boolean mayBeSeveral(Owner owner) {
    Set<Owner> named = new HashSet<>();
    Map<String, Set<String>> foldersOfWork = new HashMap<>();
    for (String path : paths) {
      boolean isWork =
          handIns.containsKey(path)
              || StringUtils.indexOfAny(sources.getOrDefault(path, ""), "def find_path", "findPath")
                  >= 0;
      String folder = "";
      for (String part : isWork ? StringUtils.split(path, '/') : new String[0]) {
        PlatformName.of(part).ifPresent(name -> named.add(name.owner()));
        if (!(folder + part).equals(path)
            && !CommonWords.areAllOf(part.replaceFirst("(?i)\\.zip$", ""))) {
          foldersOfWork.computeIfAbsent(folder, any -> new HashSet<>()).add(part);
        }
        folder += part + "/";
      }
    }
    return named.size() > 1
        || (owner.naming() == Owner.Naming.PLAIN
            && foldersOfWork.values().stream().anyMatch(folders -> folders.size() > 1));
  }

  /** Removes the .txt that a browser or a mail program may have added to a name. */
  static String withoutAddedTxt(String name) {
    return name.replaceFirst("(?i)(\\.(?:json|py|java|ipynb))\\.txt$", "$1");
  }

  static boolean isArchive(String name) {
    return name.matches("(?is).*\\.(zip|tar|tar\\.gz|tgz)");
  }

  private static boolean isJson(String name) {
    return name.matches("(?is).*\\.json");
  }

  /**
   * Whether a file is the page's download. Students rename that file to .txt where a platform
   * refuses .json.
   */
  static boolean isHandIn(String name, Entry entry) {
    return name.matches("(?is).*\\.(json|txt)") && HandIn.seemsToBe(entry.beginning());
  }

  private void take(List<Entry> all, String within, int depth) throws BadInput {
    List<Entry> entries = Litter.without(all).stream().filter(entry -> !entry.isFolder()).toList();
    for (Entry entry : entries) {
      String path = within + entry.path();
      if (entry.path().matches("(?s)/.*|[A-Za-z]:/.*|(.*/)?\\.\\.(/.*)?")) {
        throw new BadInput(Wording.quoted(path), "this names a place outside the student's folder");
      }
      if (--filesLeft < 0) {
        throw new BadInput(
            Wording.quoted(path),
            "there are over "
                + Narration.count(MOST_FILES, "file")
                + ", which is the limit for a student");
      }
    }
    for (Entry entry : entries) {
      Cancellation.check();
      String path = freePath(withoutAddedTxt(within + entry.path()));
      try {
        take(entry, path, depth);
      } catch (IOException e) {
        faults.add(
            path + " cannot be read: " + StringUtils.uncapitalize(String.valueOf(e.getMessage())));
      }
    }
  }

  /** Numbers a path that is taken, since two uploads may have had one name. */
  private String freePath(String wanted) {
    String path = wanted;
    for (int number = 2; !paths.add(path); number++) {
      path = wanted.replaceFirst("(\\.\\w+)?$", " (" + number + ")$1");
    }
    return path;
  }

  private void take(Entry entry, String path, int depth) throws IOException, BadInput {
    if (isArchive(path) && depth < DEEPEST_ZIP) {
      byte[] content = bytesOf(entry, path);
      try {
        takeArchive(content, path, depth + 1);
      } catch (IOException inTheLibrarysWords) {
        throw new IOException("it is damaged or cut short", inTheLibrarysWords);
      }
    } else if (path.matches("(?is).*\\.(zip|rar|7z|tar|gz|tgz|bz2|xz)")) {
      faults.add(path + " is an archive that Sightline does not open");
    } else if (Language.ofFile(path).isPresent() || isJson(path) || isHandIn(path, entry)) {
      takeText(path, bytesOf(entry, path));
    } else {
      unused.add(path);
      TextBox.ofFile(path, entry).ifPresent(box -> takeTextBox(path, box));
      if (entry.size() <= dataLeft / 2) {
        keepAsData(path, bytesOf(entry, path));
      }
    }
  }

  private void takeTextBox(String name, TextBox box) {
    textBoxes.add(box);
    if (box.hasWork()) {
      faults.add(name + " seems to have work pasted into it, and only files are marked");
    }
  }

  private void takeArchive(byte[] content, String path, int depth) throws IOException, BadInput {
    if (path.matches("(?is).*\\.zip")) {
      try (ZipFile zip =
          ZipFile.builder()
              .setSeekableByteChannel(new SeekableInMemoryByteChannel(content))
              .get()) {
        take(Entry.in(zip), path + "/", depth);
      }
    } else {
      Entry unzipped =
          new Entry(path, 0, () -> new GZIPInputStream(new ByteArrayInputStream(content)));
      byte[] tar = path.matches("(?is).*\\.tar") ? content : bytesOf(unzipped, path);
      try (TarFile files = new TarFile(tar)) {
        take(Entry.in(files), path + "/", depth);
      }
    }
  }

  private void takeText(String path, byte[] content) {
    try {
      TextFile file = TextFile.decoded(path, content);
      if (Language.ofFile(path).isPresent()) {
        sources.put(path, SourceFiles.text(file));
      } else if (HandIn.seemsToBe(file.text())) {
        handIns.put(path, HandIn.read(file));
      } else if (file.text().isBlank()) {
        faults.add(path + " is empty");
      } else {
        unused.add(path);
        keepAsData(path, content);
      }
    } catch (BadInput bad) {
      faults.add(String.valueOf(bad.getMessage()));
    }
  }

  /** No file may take over half of the room that is left, so that a report crowds out no map. */
  private void keepAsData(String path, byte[] content) {
    if (content.length <= dataLeft / 2) {
      dataLeft -= content.length;
      data.put(path, content);
    }
  }

  /**
   * Gives tools-1.py the name by which the code asks for it. The number stays on a file that
   * nothing asks for, as it may be the student's own.
   */
  private <T> void restoreNames(SortedMap<String, T> files) {
    List<String> latestFirst = new ArrayList<>(files.keySet());
    Collections.reverse(latestFirst);
    for (String path : latestFirst) {
      Matcher numbered = NUMBERED.matcher(path);
      if (numbered.matches()
          && !path.endsWith(".java")
          && !paths.contains(numbered.group(1) + numbered.group(3))
          && !isMentioned(StringUtils.substringAfterLast("/" + path, '/'))
          && (path.endsWith(".py")
              ? isImported(numbered.group(2))
              : isMentioned(numbered.group(2) + numbered.group(3)))) {
        paths.add(numbered.group(1) + numbered.group(3));
        files.put(numbered.group(1) + numbered.group(3), requireNonNull(files.remove(path)));
        unused.remove(path);
      }
    }
  }

  private boolean isMentioned(String name) {
    return sources.values().stream().anyMatch(text -> text.contains(name));
  }

  private boolean isImported(String module) {
    Pattern importing =
        Pattern.compile("\\b(?:from|import)\\b[^\\n#]{0,200}\\b" + Pattern.quote(module) + "\\b");
    return sources.values().stream().anyMatch(text -> importing.matcher(text).find());
  }

  /** Reads a file and charges its true size to the limit, since a zip may understate a size. */
  private byte[] bytesOf(Entry entry, String path) throws IOException, BadInput {
    spend(path, entry.size());
    try (InputStream in = entry.content().open()) {
      byte[] content = in.readNBytes((int) (bytesLeft + entry.size() + 1));
      spend(path, content.length - entry.size());
      return content;
    }
  }

  private void spend(String path, long bytes) throws BadInput {
    bytesLeft -= bytes;
    if (bytesLeft < 0) {
      throw new BadInput(
          Wording.quoted(path),
          "with this the files unpack to over "
              + MOST_MEGABYTES
              + " MB, which is the limit for a student");
    }
  }
}
