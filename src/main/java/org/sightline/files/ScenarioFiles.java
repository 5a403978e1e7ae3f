package org.sightline.files;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.graph.Dimacs;
import org.sightline.files.graph.Dot;
import org.sightline.files.graph.EdgeTable;
import org.sightline.files.graph.GraphMl;
import org.sightline.files.recording.RecordingDraft;
import org.sightline.files.recording.RecordingFile;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.files.tiled.OnDisk;
import org.sightline.files.tiled.TiledJson;
import org.sightline.files.tiled.TiledMap;
import org.sightline.files.tiled.Tmx;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.format.recording.LogReader;

/** Opens every kind of file that Sightline reads, and saves scenarios. */
public final class ScenarioFiles {
  private interface Reader {
    Draft read(String name, @Nullable OnDisk path, byte[] content) throws BadInput;
  }

  private record Format(String extension, Reader reader) {
    boolean fits(String name) {
      return name.toLowerCase(Locale.ROOT).endsWith("." + extension);
    }
  }

  private static final Format SCENARIO = new Format("json", ScenarioFiles::json);
  private static final List<Format> FORMATS =
      List.of(
          SCENARIO,
          new Format("map", (name, path, content) -> MovingAiMap.read(TextFile.of(name, content))),
          new Format(
              "tmx",
              (name, path, content) ->
                  new TiledMap(name, path, Tmx.parse(TextFile.of(name, content)))),
          new Format(
              "tmj",
              (name, path, content) ->
                  new TiledMap(
                      name,
                      path,
                      TiledJson.parse(new JsonFile(TextFile.of(name, content)).parse()))),
          new Format(
              "mesh",
              (name, path, content) -> MeshFile.read(TextFile.of(name, content)).imported(name)),
          new Format("lay", (name, path, content) -> PacmanLayout.read(TextFile.of(name, content))),
          new Format("txt", (name, path, content) -> PlainGrid.read(TextFile.of(name, content))),
          new Format("csv", (name, path, content) -> csv(TextFile.of(name, content))),
          new Format("dot", (name, path, content) -> Dot.read(name, content)),
          new Format("gv", (name, path, content) -> Dot.read(name, content)),
          new Format("graphml", (name, path, content) -> GraphMl.read(TextFile.of(name, content))),
          new Format(
              "gr",
              (name, path, content) ->
                  Dimacs.read(TextFile.of(name, content), path == null ? null : path.file())),
          new Format("png", (name, path, content) -> FloorPlan.read(name, content)),
          new Format("jpg", (name, path, content) -> FloorPlan.read(name, content)),
          new Format("jpeg", (name, path, content) -> FloorPlan.read(name, content)));

  /** The extensions that can be read, in small letters with no dot. A scenario's is first. */
  public static final List<String> EXTENSIONS =
      Stream.concat(FORMATS.stream().map(Format::extension), LogReader.EXTENSIONS.stream())
          .toList();

  private ScenarioFiles() {}

  /** Reads a recording, or else a scenario or a map, as the extension says. */
  public static Draft open(Path file) throws BadInput {
    return RecordingFile.isOne(file)
        ? new RecordingDraft(file, RecordingFile.read(file), RecordingOptions.NONE)
        : openMap(file, any -> true);
  }

  /** Reads a scenario or a map, and those of its tilesets that may be read. */
  public static Draft openMap(Path file, Predicate<Path> mayRead) throws BadInput {
    return formatOf(file.toString())
        .reader()
        .read(file.toString(), new OnDisk(file, mayRead), TextFile.bytesOf(file));
  }

  /** Reads a scenario or a map with the usual choices. The result is fit to run. */
  public static Scenario read(Path file) throws BadInput {
    return open(file).finish(ImportOptions.USUAL).scenario();
  }

  /** Reads a stream as if it were a file of this name. The caller closes the stream. */
  public static Scenario read(String name, InputStream content) throws BadInput {
    return formatOf(name)
        .reader()
        .read(name, null, TextFile.bytesOf(name, content))
        .finish(ImportOptions.USUAL)
        .scenario();
  }

  private static Draft json(String name, @Nullable OnDisk path, byte[] content) throws BadInput {
    JsonValue root = new JsonFile(TextFile.of(name, content)).parse();
    if (TiledJson.isOne(root)) {
      return new TiledMap(name, path, TiledJson.parse(root));
    }
    Scenario scenario = ScenarioJson.read(root);
    PictureFiles.requireReadable(name, scenario);
    return new Imported(
        path == null ? scenario : RecordingDraft.completed(path.file(), scenario), List.of());
  }

  private static Draft csv(TextFile file) throws BadInput {
    return EdgeTable.isOne(file) ? EdgeTable.read(file) : PlainGrid.read(file);
  }

  /** Saves atomically: after a failure the file is as it was. */
  public static void write(Scenario scenario, Path file) throws BadInput {
    RecordingDraft.requireSavable(scenario, file);
    byte[] content = ScenarioWriter.text(scenario).getBytes(StandardCharsets.UTF_8);
    if (content.length > Limits.FILE_BYTES) {
      throw new BadInput(
          file.toString(), "cannot be saved: it would be too large, and " + TextFile.SIZE_LIMIT);
    }
    AtomicFile.write(file, content);
  }

  /** Whether saving over this file would lose comments that were typed into it. */
  public static boolean hasComments(Path file) {
    try {
      return new JsonFile(TextFile.read(file)).hasComments();
    } catch (BadInput nothingToLose) {
      return false;
    }
  }

  /**
   * Refuses to write a scenario over JSON of another kind, such as a Tiled map, an assignment or a
   * student's work.
   */
  public static void requireReplaceable(Path file) throws BadInput {
    if (Files.isRegularFile(file) && file.toFile().length() > 0) {
      Optional<JsonValue> json = jsonIn(file);
      if (json.filter(TiledJson::isOne).isPresent()) {
        throw new BadInput(file.toString(), "this would replace a Tiled map; choose another name");
      }
      // A scenario that is damaged is still one.
      boolean isScenario =
          json.map(root -> root.has("format") && !root.has("tasks"))
              .orElseGet(
                  () ->
                      Replacing.holds(
                          file,
                          text -> text.contains("\"format\"") && !text.contains("\"tasks\"")));
      if (!isScenario) {
        throw new BadInput(
            file.toString(), "this would replace a file that is no scenario; choose another name");
      }
    }
  }

  private static Optional<JsonValue> jsonIn(Path file) {
    try {
      return Optional.of(new JsonFile(TextFile.read(file)).parse());
    } catch (BadInput notJson) {
      return Optional.empty();
    }
  }

  /** Whether a scenario may be saved under this name. An imported map must not be overwritten. */
  public static boolean isScenario(Path file) {
    return SCENARIO.fits(file.toString());
  }

  private static Format formatOf(String name) throws BadInput {
    for (Format format : FORMATS) {
      if (format.fits(name)) {
        return format;
      }
    }
    if (name.toLowerCase(Locale.ROOT).endsWith(".java")) {
      throw new BadInput(
          name, "opening a file never runs code; use Code › Watch my code, or the check command");
    }
    List<String> endings = EXTENSIONS.stream().map(extension -> "." + extension).toList();
    throw new BadInput(
        name, "the name of a scenario, a map or a recording must end in " + Wording.oneOf(endings));
  }
}
