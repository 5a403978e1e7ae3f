package org.sightline.files.recording;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Draft;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.PictureFiles;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.Backdrop;
import org.sightline.world.recording.Doubts;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Header;
import org.sightline.world.recording.Recording;

/** A recording that has been read, with the map and the picture that its first line names. */
public final class RecordingDraft implements Draft {
  private final Path file;
  private final GameLog log;
  private final RecordingOptions options;
  private final Named named;

  /** What the first line names, and what could not be read of that. */
  private record Named(
      @Nullable Scenario map, @Nullable Backdrop picture, List<Path> files, List<String> remarks) {}

  public RecordingDraft(Path file, GameLog log, RecordingOptions options) {
    this(file, log, options, named(new OwnFolder(file), log.header(), options.map()));
  }

  private RecordingDraft(Path file, GameLog log, RecordingOptions options, Named named) {
    this.file = file;
    this.log = log;
    this.options = options;
    this.named = named;
  }

  /** Returns the draft of a later reading of the same file. */
  public RecordingDraft grown(GameLog later) {
    return later.run().equals(log.run()) && later.header().equals(log.header())
        ? new RecordingDraft(file, later, options, named)
        : new RecordingDraft(file, later, options);
  }

  private static Named named(OwnFolder folder, Header header, @Nullable Scenario chosenMap) {
    List<Path> files = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    Scenario map = chosenMap;
    Backdrop picture = null;
    try {
      if (map == null && !header.map().isEmpty()) {
        files.add(folder.find("the map", header.map()));
        Draft draft = ScenarioFiles.openMap(files.get(0), folder::holds);
        files.addAll(draft.otherFilesRead());
        Imported imported = draft.finish(ImportOptions.USUAL);
        remarks.addAll(imported.remarks());
        map = requireTiles(files.get(0), imported.scenario());
      }
    } catch (BadInput bad) {
      remarks.add("The map is left out. " + bad.getMessage() + ".");
    }
    try {
      if (!header.picture().isEmpty()) {
        Path found = folder.find("the picture", header.picture());
        files.add(found);
        picture =
            PictureFiles.backdrop(found)
                .orElseThrow(
                    () ->
                        new BadInput(
                            found.toString(), "it is not a PNG or a JPEG of at most 8 MB"));
      }
    } catch (BadInput bad) {
      remarks.add("The picture is left out. " + bad.getMessage() + ".");
    }
    return new Named(map, picture, files, remarks);
  }

  public static Scenario requireTiles(Path file, Scenario map) throws BadInput {
    if (!map.hasTiles()) {
      throw new BadInput(file.toString(), "it has no tiles, so it cannot be a recording's map");
    }
    return map;
  }

  /** Gives a scenario the lines of the recording that it names, and checks its picture. */
  public static Scenario completed(Path file, Scenario scenario) throws BadInput {
    Recording recording = scenario.recording();
    if (recording == null) {
      return scenario;
    }
    if (recording.picture() != null && !PictureFiles.isReadable(recording.picture())) {
      throw new BadInput(
          file.toString(), "its recording's \"picture\" is not a PNG or a JPEG in Base64");
    }
    return recording.needsFile()
        ? recording
            .withLines(
                RecordingFile.read(new OwnFolder(file).find("the recording", recording.file())))
            .completing(scenario)
        : scenario;
  }

  /** Refuses to save a scenario away from a recording that is too long for the scenario to hold. */
  public static void requireSavable(Scenario scenario, Path file) throws BadInput {
    Recording recording = scenario.recording();
    if (recording != null
        && !recording.lines().text().isKept()
        && !Files.isRegularFile(file.resolveSibling(recording.file()))) {
      throw new BadInput(
          file.toString(),
          "cannot be saved here: the recording is too long to go inside it, so save it in the"
              + " folder of "
              + recording.file());
    }
  }

  public Imported imported() {
    Recording recording =
        new Recording(
            String.valueOf(file.getFileName()),
            options.tileSize(),
            options.yUp(),
            null,
            named.picture(),
            log);
    Scenario scenario = named.map() == null ? recording.scenario() : recording.on(named.map());
    List<String> remarks = new ArrayList<>(named.remarks());
    remarks.addAll(log.remarks());
    remarks.addAll(Doubts.about(scenario, log));
    return new Imported(scenario, remarks);
  }

  @Override
  public Imported finish(ImportOptions ofMaps) {
    return imported();
  }

  @Override
  public List<Path> otherFilesRead() {
    return named.files();
  }
}
