package org.sightline.cli;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.cli.flags.Arguments;
import org.sightline.cli.flags.RecordingFlags;
import org.sightline.course.exercise.SheetFeature;
import org.sightline.course.export.Range;
import org.sightline.course.process.PickedCode;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.graph.GraphOptions;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.files.tiled.TileIds;
import org.sightline.geometry.Point;
import org.sightline.scene.Theme;
import org.sightline.world.LayerId;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.Neighbours;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.squad.PlanningOrder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line as a whole: which command runs, and how a failure is reported. */
@Command(
    name = "sightline",
    description = "A time-travel debugger for game AI. With no command, opens the window.",
    subcommands = {
      SearchCommand.class,
      RouteCommand.class,
      HeuristicCommand.class,
      ScenCommand.class,
      MapfCommand.class,
      RunCommand.class,
      InspectCommand.class,
      RenderCommand.class,
      SiteCommand.class,
      ConvertCommand.class,
      CheckCommand.class,
      WatchCommand.class,
      LoggerCommand.class,
      AssignCommand.class,
      MarkCommand.class,
      SchemaCommand.class
    },
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Cli.Version.class,
    sortOptions = false,
    sortSynopsis = false)
public final class Cli implements Callable<Integer> {
  /** Opens the window, and returns the exit status once it has closed. */
  public interface WindowOpener {
    int open(@Nullable Path file, RecordingOptions recording, @Nullable PickedCode code);
  }

  private final WindowOpener window;

  @SuppressWarnings("NullAway.Init")
  @Spec
  private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A scenario, a map or a recording to open.")
  private @Nullable Path file;

  @Mixin private final RecordingFlags recording = new RecordingFlags();

  public Cli(WindowOpener window) {
    this.window = window;
  }

  /** Does what the arguments ask, and returns the exit status. */
  public int execute(PrintWriter out, PrintWriter err, String... args) {
    int status;
    try {
      status = commandLine().setOut(out).setErr(err).execute(args);
    } catch (UnsatisfiedLinkError | InternalError e) {
      err.println(
          "sightline: Java lacks a library or a font that it needs ("
              + e.getMessage()
              + "). On Linux, install fontconfig and a font such as DejaVu");
      status = ExitStatus.FAILED;
    } catch (OutOfMemoryError e) {
      err.println("sightline: out of memory; allow more, as in java -Xmx4g -jar sightline.jar");
      status = ExitStatus.FAILED;
    }
    if (out.checkError()) {
      err.println("sightline: the output could not be written in full");
      status = ExitStatus.FAILED;
    }
    err.flush();
    return status;
  }

  private static <E extends Enum<E>> void readByName(CommandLine line, Class<E> type) {
    line.registerConverter(type, typed -> Arguments.named(typed, List.of(type.getEnumConstants())));
  }

  private CommandLine commandLine() {
    CommandLine line = new CommandLine(this);
    readByName(line, Algorithm.class);
    readByName(line, MapfAlgorithm.class);
    readByName(line, PlanningOrder.class);
    readByName(line, SheetFeature.class);
    readByName(line, Theme.class);
    readByName(line, LayerId.class);
    readByName(line, Range.Detail.class);
    readByName(line, Neighbours.class);
    readByName(line, GraphOptions.Edges.class);
    readByName(line, GraphOptions.DecimalMark.class);
    readByName(line, GraphOptions.Names.class);
    return line.setExpandAtFiles(false)
        .registerConverter(Path.class, Arguments::path)
        .registerConverter(Point.class, Arguments::point)
        .registerConverter(Cell.class, Arguments::cell)
        .registerConverter(TileIds.class, Arguments::tileIds)
        .registerConverter(
            Integer.class,
            typed -> Arguments.wholeNumber(typed, Integer.MIN_VALUE, Integer.MAX_VALUE))
        .setExecutionStrategy(this::dispatch)
        .setParameterExceptionHandler((misuse, args) -> explain(misuse))
        .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, command));
  }

  private int dispatch(ParseResult parsed) {
    if (parsed.hasSubcommand()
        && (file != null
            || parsed.hasMatchedOption("--map")
            || parsed.hasMatchedOption("--tile-size")
            || parsed.hasMatchedOption("--y-up"))) {
      throw new ParameterException(
          spec.commandLine(),
          "The command must come before " + (file == null ? "the flags" : file));
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  @Override
  public Integer call() throws BadInput {
    if (mistypedCommand().isPresent()) {
      throw new ParameterException(spec.commandLine(), mistypedCommand().get());
    }
    return window.open(file, recording.optionsFor(file, ScenarioFiles::read), null);
  }

  int watch(PickedCode code) {
    return window.open(null, RecordingOptions.NONE, code);
  }

  /**
   * Returns advice if the argument is a bare word that names no file, and so was meant as a
   * command.
   */
  private Optional<String> mistypedCommand() {
    if (file == null || Files.isRegularFile(file) || file.toString().contains(".")) {
      return Optional.empty();
    }
    String typed = file.toString();
    return Optional.of(
        "There is no command or file called "
            + Wording.quoted(typed)
            + "; "
            + Wording.advice(typed, List.copyOf(spec.subcommands().keySet())));
  }

  private int explain(ParameterException misuse) {
    CommandLine command = misuse.getCommandLine();
    PrintWriter err = command.getErr();
    Optional<String> mistyped = mistypedCommand();
    err.println(mistyped.orElse(misuse.getMessage()));
    if (mistyped.isEmpty()) {
      UnmatchedArgumentException.printSuggestions(misuse, err);
    }
    err.print(command.getHelp().fullSynopsis());
    err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.BAD_INPUT;
  }

  private static int report(Exception failure, CommandLine command) {
    if (failure instanceof BadInput) {
      command.getErr().println(Wording.visible(String.valueOf(failure.getMessage())));
      return ExitStatus.BAD_INPUT;
    }
    command.getErr().println("sightline: this is a bug; please report it with the lines below");
    failure.printStackTrace(command.getErr());
    return ExitStatus.FAILED;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Cli.class.getPackage().getImplementationVersion();
      return new String[] {"Sightline " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
