package org.sightline.marking.upload;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.lang3.StringUtils;
import org.sightline.check.Language;
import org.sightline.files.TextFile;
import org.sightline.format.BadInput;
import org.sightline.format.Wording;
import org.sightline.homework.HandIn;
import org.sightline.process.source.SourceFiles;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;

/** One student's files, with their zips opened. */
public final class Upload {
  public static final int MOST_MEGABYTES = 100;
  private static final int MOST_FILES = 20_000;
  private static final int DEEPEST_ZIP = 3;

  private final Map<String, String> sources = new TreeMap<>();
  private final List<HandIn> handIns = new ArrayList<>();
  private final List<String> unused = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private long bytesLeft = (long) MOST_MEGABYTES << 20;
  private int filesLeft = MOST_FILES;

  Upload(List<Entry> entries) throws BadInput {
    take(entries, "", 0);
  }

  /** The .java and .py files, by their paths. */
  public Map<String, String> sources() {
    return sources;
  }

  public List<HandIn> handIns() {
    return handIns;
  }

  /** The paths of the files that are neither. */
  public List<String> unused() {
    return unused;
  }

  /** Why some file could not be read. */
  public List<String> faults() {
    return faults;
  }

  private void take(List<Entry> entries, String within, int depth) throws BadInput {
    for (Entry entry : entries) {
      String path = within + entry.path();
      if (entry.path().matches("(?s)/.*|[A-Za-z]:/.*|(.*/)?\\.\\.(/.*)?")) {
        throw new BadInput(Wording.quoted(path), "this names a place outside the student's folder");
      }
      spend(path, entry.size());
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
      if (!entry.path().isEmpty() && !entry.path().endsWith("/") && !Litter.is(entry.path())) {
        try {
          take(entry, within + entry.path(), depth);
        } catch (IOException e) {
          faults.add(
              within
                  + entry.path()
                  + " cannot be read: "
                  + StringUtils.uncapitalize(String.valueOf(e.getMessage())));
        }
      }
    }
  }

  private void take(Entry entry, String path, int depth) throws IOException, BadInput {
    // A browser or a mail program may add .txt.
    String name = path.replaceFirst("(?i)(\\.(?:json|py|java))\\.txt$", "$1");
    if (name.matches("(?is).*\\.zip") && depth < DEEPEST_ZIP) {
      try (ZipFile zip =
          ZipFile.builder()
              .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytesOf(entry, path)))
              .get()) {
        take(Entry.in(zip), path + "/", depth + 1);
      }
    } else if (Language.ofFile(name).isPresent() || name.matches("(?is).*\\.json")) {
      takeText(name, bytesOf(entry, path));
    } else {
      unused.add(path);
    }
  }

  private void takeText(String name, byte[] content) {
    try {
      TextFile file = TextFile.decoded(name, content);
      if (Language.ofFile(name).isPresent()) {
        sources.put(name, SourceFiles.text(file));
      } else if (HandIn.seemsToBe(file.text())) {
        handIns.add(HandIn.read(file));
      } else {
        unused.add(name);
      }
    } catch (BadInput bad) {
      faults.add(String.valueOf(bad.getMessage()));
    }
  }

  /** A zip may understate a size. */
  private byte[] bytesOf(Entry entry, String path) throws IOException, BadInput {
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
