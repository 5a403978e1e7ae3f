package org.sightline.window.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.sightline.files.AtomicFile;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * A folder that holds one window's unsaved work. The window keeps a file in it locked; the system
 * lifts that lock when the program dies, which is how a copy is known to be abandoned.
 */
final class RecoveryCopy {
  /**
   * The copies that this process holds. They are never probed, since closing any channel to a file
   * drops the process's lock on that file.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel lock;

  private RecoveryCopy(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  static RecoveryCopy create(Path home) throws IOException {
    Path folder = Files.createDirectories(root(home).resolve(UUID.randomUUID().toString()));
    return claim(folder).orElseThrow(() -> new IOException("Cannot lock " + folder));
  }

  /** Takes hold of the copies that no running window holds, newest first. */
  static List<RecoveryCopy> abandoned(Path home) {
    // A folder with no scenario yet may be one that another window is just about to lock.
    try (Stream<Path> folders = Files.list(root(home))) {
      return folders
          .filter(folder -> Files.exists(scenarioIn(folder)))
          .flatMap(folder -> claim(folder).stream())
          .sorted(Comparator.comparing(RecoveryCopy::written).reversed())
          .toList();
    } catch (IOException | UncheckedIOException noneOrUnreadable) {
      return List.of();
    }
  }

  private static Optional<RecoveryCopy> claim(Path folder) {
    if (!HELD.add(folder)) {
      return Optional.empty();
    }
    FileChannel channel = null;
    try {
      channel =
          FileChannel.open(
              folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (channel.tryLock() != null) {
        return Optional.of(new RecoveryCopy(folder, channel));
      }
    } catch (IOException ignored) {
      // A copy that cannot be locked is left alone, like a copy that another window holds.
    }
    IOUtils.closeQuietly(channel);
    HELD.remove(folder);
    return Optional.empty();
  }

  private static Path root(Path home) {
    return home.toAbsolutePath().normalize().resolve("recovery");
  }

  private static Path scenarioIn(Path folder) {
    return folder.resolve("scenario.json");
  }

  void write(Scenario scenario, Origin origin) throws IOException, BadInput {
    if (!origin.equals(origin())) {
      // A crash just now must not leave one scenario's work tied to another's file.
      Files.deleteIfExists(scenarioIn(folder));
      Properties facts = new Properties();
      facts.setProperty("name", origin.name());
      facts.setProperty("file", Objects.toString(origin.file(), ""));
      facts.setProperty("changed", Long.toString(origin.lastChanged()));
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      facts.store(bytes, null);
      AtomicFile.write(folder.resolve("origin.properties"), bytes.toByteArray());
    }
    ScenarioFiles.write(scenario, scenarioIn(folder));
  }

  Scenario read() throws BadInput {
    return ScenarioFiles.read(scenarioIn(folder));
  }

  Origin origin() {
    try (InputStream in = Files.newInputStream(folder.resolve("origin.properties"))) {
      Properties facts = new Properties();
      facts.load(in);
      String file = facts.getProperty("file", "");
      return new Origin(
          facts.getProperty("name", Origin.UNTITLED.name()),
          file.isEmpty() ? null : Path.of(file),
          Long.parseLong(facts.getProperty("changed", "0")));
    } catch (IOException | IllegalArgumentException noneOrDamaged) {
      return Origin.UNTITLED;
    }
  }

  Instant written() {
    return Instant.ofEpochMilli(scenarioIn(folder).toFile().lastModified());
  }

  /** Lets go of the copy and leaves it for a later start. */
  void release() {
    IOUtils.closeQuietly(lock);
    HELD.remove(folder);
  }

  void delete() {
    // The scenario goes while the lock is held, so that no other window can offer it.
    FileUtils.deleteQuietly(scenarioIn(folder).toFile());
    release();
    FileUtils.deleteQuietly(folder.toFile());
  }
}
