package org.sightline.cli.flags;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Draft;
import org.sightline.files.FloorPlan;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.Inputs;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.graph.EdgeTable;
import org.sightline.files.graph.GraphDraft;
import org.sightline.files.graph.GraphOptions;
import org.sightline.files.recording.RecordingDraft;
import org.sightline.files.recording.RecordingFile;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.files.tiled.TileIds;
import org.sightline.files.tiled.TiledMap;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.MeshOutside;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags for importing a map, which every command that reads one has. */
public final class MapFlags {
  @SuppressWarnings("NullAway.Init")
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--walls",
      order = 90,
      paramLabel = "LAYER",
      description = "A Tiled layer that is walls; give it again for more.")
  private @Nullable List<String> walls;

  @Option(
      names = "--wall-tiles",
      order = 90,
      paramLabel = "IDS",
      description = "Tiled tiles that are walls on any layer, as in 2,5-9.")
  private @Nullable TileIds wallTiles;

  @Option(
      names = "--objects",
      order = 91,
      paramLabel = "LAYER",
      description = "A Tiled layer whose objects become shapes and paths, or none.")
  private @Nullable List<String> objects;

  @Option(
      names = "--threshold",
      order = 92,
      paramLabel = "N",
      description = "In a picture, what is darker than this is wall: 1 to 255. Default: 128.")
  private @Nullable Integer threshold;

  @Option(
      names = "--cell-size",
      order = 93,
      paramLabel = "N",
      description = "How many of a picture's pixels make a cell's side.")
  private @Nullable Integer cellSize;

  @Option(
      names = "--from-column",
      order = 94,
      paramLabel = "NAME",
      description = "The column of a CSV that edges leave, by its heading or its number.")
  private @Nullable String fromColumn;

  @Option(
      names = "--to-column",
      order = 94,
      paramLabel = "NAME",
      description = "The column of a CSV that edges lead to.")
  private @Nullable String toColumn;

  @Option(
      names = "--cost",
      order = 95,
      paramLabel = "NAME",
      description = "The column or attribute that is an edge's cost, or none.")
  private @Nullable String cost;

  @Option(
      names = "--edges",
      order = 96,
      paramLabel = "KIND",
      description = "Makes an imported graph directed or undirected, whatever its file says.")
  private GraphOptions.@Nullable Edges edges;

  @Option(
      names = "--decimal-mark",
      order = 97,
      paramLabel = "MARK",
      description = "What stands before a cost's decimals: point or comma.")
  private GraphOptions.@Nullable DecimalMark decimalMark;

  @Option(
      names = "--names",
      order = 98,
      paramLabel = "KIND",
      description = "Names the nodes of DOT or GraphML by their labels or ids. Default: labels.")
  private GraphOptions.@Nullable Names names;

  public Scenario read(Path file, Path... outputs) throws BadInput {
    return imported(file, outputs).scenario();
  }

  /**
   * Reads a scenario, a map or a recording. With {@code --map}, the flags for importing are that
   * map's.
   */
  public Scenario read(Path file, RecordingFlags flags, Path... outputs) throws BadInput {
    RecordingOptions options = flags.optionsFor(file, map -> read(map, outputs));
    if (options.equals(RecordingOptions.NONE)) {
      return read(file, outputs);
    }
    RecordingDraft draft = new RecordingDraft(file, RecordingFile.read(file), options);
    requireApart(file, draft, outputs);
    Imported imported = draft.imported();
    imported.remarks().forEach(remark -> remark(file, remark));
    return imported.scenario();
  }

  private static void requireApart(Path file, Draft draft, Path... outputs) throws BadInput {
    for (Path output : outputs) {
      Inputs.requireApart(
          output, Stream.concat(Stream.of(file), draft.otherFilesRead().stream()).toList());
    }
  }

  /** Reads a map, and also reports any cracks in its mesh, since no route can cross them. */
  public Scenario readForRouting(Path file) throws BadInput {
    Scenario scenario = read(file);
    MeshOutside.of(scenario).cracks().remark().ifPresent(remark -> remark(file, remark));
    return scenario;
  }

  /**
   * Imports a file, and reports on standard error what was left out. Refuses any of the {@code
   * outputs} that would replace a file that was read.
   */
  public Imported imported(Path file, Path... outputs) throws BadInput {
    Draft draft = ScenarioFiles.open(file);
    requireApart(file, draft, outputs);
    GraphOptions graph = new GraphOptions(fromColumn, toColumn, cost, edges, decimalMark, names);
    if ((walls != null || wallTiles != null || objects != null) && !(draft instanceof TiledMap)) {
      throw misplaced(file, "--walls, --wall-tiles and --objects", "Tiled maps");
    }
    if ((threshold != null || cellSize != null) && !(draft instanceof FloorPlan)) {
      throw misplaced(file, "--threshold and --cell-size", "pictures");
    }
    if ((fromColumn != null || toColumn != null) && !(draft instanceof EdgeTable)) {
      throw misplaced(file, "--from-column and --to-column", "a CSV table of edges");
    }
    if (!graph.equals(GraphOptions.USUAL) && !(draft instanceof GraphDraft)) {
      throw misplaced(
          file, "--cost, --edges, --decimal-mark and --names", "a graph in DOT, GraphML or CSV");
    }
    Imported imported =
        draft.finish(
            new ImportOptions(
                walls,
                wallTiles,
                objects,
                threshold == null ? null : Arguments.within(file, "--threshold", threshold, 1, 255),
                cellSize == null ? null : Arguments.within(file, "--cell-size", cellSize, 1, 4096),
                graph,
                /* squad= */ null));
    imported.remarks().forEach(remark -> remark(file, remark));
    if (draft instanceof EdgeTable && graph.equals(GraphOptions.USUAL)) {
      remark(file, "To read it otherwise, use --from-column, --to-column, --cost or --edges.");
    }
    return imported;
  }

  private static BadInput misplaced(Path file, String flags, String kind) {
    return new BadInput(file.toString(), flags + " are for " + kind + ", and this is not one");
  }

  private void remark(Path file, String sentence) {
    command.commandLine().getErr().println(Wording.visible(file + ": " + sentence));
  }
}
