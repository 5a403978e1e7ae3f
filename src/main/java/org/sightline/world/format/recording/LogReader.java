package org.sightline.world.format.recording;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Narration;
import org.sightline.world.Cancellation;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Header;
import org.sightline.world.recording.LogText;

/**
 * Reads a recording piece by piece, so that it can be followed while a game writes it. A line is
 * JSON, a row of a CSV, or else one of the game's own prints.
 */
public final class LogReader {
  /** A file with one of these endings is a recording, whatever it holds. */
  public static final List<String> EXTENSIONS = List.of("jsonl", "ndjson");

  /** This many characters show what kind of file it is. */
  public static final int BEGINNING = 1 << 16;

  private static final List<String> SHARED_EXTENSIONS = List.of("csv", "tsv", "txt", "log", "json");
  private static final int MOST_NAMED_BAD_LINES = 20;
  private static final int LINES_BETWEEN_CHECKS = 1 << 16;

  private final String file;
  private final Entry entry = new Entry();
  private final JsonLines json = new JsonLines();
  private final List<String> badLines = new ArrayList<>();
  private RunBuilder run;

  /**
   * The run that a second header has ended, until the next frame shows whether the game has started
   * again.
   */
  private @Nullable RunBuilder runBeforeHeader;

  private Header header = Header.NONE;
  private @Nullable CsvColumns columns;
  private @Nullable List<String> keptText = new ArrayList<>();

  /** Holds the beginning of a line whose end has not been written yet. */
  private char[] buffer = new char[1024];

  private int waiting;
  private long length;
  private int lineNumber;
  private boolean afterCarriageReturn;
  private int badLineCount;
  private int lineOfLastRun;

  /** Messages call the recording by the name {@code file}. */
  public LogReader(String file) {
    this.file = file;
    run = new RunBuilder(file);
  }

  public static GameLog read(String file, String text) throws BadInput {
    LogReader reader = new LogReader(file);
    char[] characters = StringUtils.removeStart(text, '\uFEFF').toCharArray();
    reader.add(characters, characters.length);
    reader.finish();
    return reader.log();
  }

  public static boolean isNamedAsOne(String file) {
    return EXTENSIONS.contains(extensionOf(file));
  }

  /** Whether a file with this name may be a recording, if it begins like one. */
  public static boolean mayBeOne(String file) {
    return SHARED_EXTENSIONS.contains(extensionOf(file));
  }

  private static String extensionOf(String file) {
    return StringUtils.substringAfterLast(file, '.').toLowerCase(Locale.ROOT);
  }

  /** Whether a file that may be a recording, a scenario or a map begins as a recording does. */
  public static boolean recognises(String file, String text) {
    String beginning = StringUtils.left(text, BEGINNING);
    // A scenario may hold a recording's lines.
    return mayBeOne(file)
        && !(extensionOf(file).equals("json") && beginning.contains("\"format\""))
        && Stream.of(StringUtils.split(beginning, "\r\n\uFEFF"))
            .limit(200)
            .map(String::strip)
            .anyMatch(
                line -> JsonLines.looksLikeOne(line) || CsvColumns.of(line, false).isPresent());
  }

  /**
   * Reads the whole lines among these characters, and keeps the rest until its line is complete.
   */
  public void add(char[] characters, int count) throws BadInput {
    if (waiting + count > buffer.length) {
      buffer = Arrays.copyOf(buffer, Math.max(waiting + count, 2 * buffer.length));
    }
    System.arraycopy(characters, 0, buffer, waiting, count);
    int end = waiting + count;
    int whole = end;
    while (whole > waiting && !endsLine(buffer[whole - 1])) {
      whole--;
    }
    if (whole > waiting) {
      readLines(whole);
      System.arraycopy(buffer, whole, buffer, 0, end - whole);
      end -= whole;
    }
    waiting = end;
    if (waiting > RecordingLimits.LINE) {
      throw new BadInput(
          file,
          lineNumber + 1,
          "the line is too long: the limit is " + (RecordingLimits.LINE >> 20) + " MiB");
    }
  }

  /**
   * Reads a last line that has no line end, unless it is plainly half written. Returns whether it
   * did, after which nothing may be added.
   */
  public boolean finish() throws BadInput {
    String last = new String(buffer, 0, waiting).strip();
    boolean isWhole =
        last.startsWith("{")
            ? StringUtils.countMatches(last, '{') <= StringUtils.countMatches(last, '}')
            : !last.isEmpty() && (columns == null || columns.isWholeRow(last));
    if (isWhole) {
      add(new char[] {'\n'}, 1);
    }
    return isWhole;
  }

  static boolean endsLine(char character) {
    return character == '\n' || character == '\r';
  }

  private void readLines(int end) throws BadInput {
    length += end;
    keptText = length > LogText.LONGEST ? null : keptText;
    if (keptText != null) {
      keptText.add(new String(buffer, 0, end));
    }
    json.readFrom(buffer, end);
    for (int from = 0, to; from < end; from = to + 1) {
      to = buffer[from] == '{' ? json.readOn(from, entry, header.onXz()) : -1;
      boolean isParsed = to >= 0;
      to = isParsed ? to : endOfLine(from);
      if (!(afterCarriageReturn && to == from && buffer[to] == '\n')) {
        take(isParsed ? null : new String(buffer, from, to - from));
      }
      afterCarriageReturn = buffer[to] == '\r';
    }
  }

  private int endOfLine(int from) {
    int to = from;
    while (!endsLine(buffer[to])) {
      to++;
    }
    return to;
  }

  /** Takes one line into the recording. Its text is null if the entry holds it already. */
  private void take(@Nullable String line) throws BadInput {
    if (++lineNumber % LINES_BETWEEN_CHECKS == 0) {
      Cancellation.check();
      run.requireRoom();
    }
    // A game that empties its file while another still writes there leaves zero bytes.
    String bare = line == null ? "" : StringUtils.stripStart(line, " \t\0\uFEFF");
    try {
      if (line == null) {
        addJson();
      } else if (bare.startsWith("{")) {
        json.alone(bare, entry, header.onXz());
        addJson();
      } else if (!bare.isEmpty()) {
        readText(line);
      }
    } catch (BadLine bad) {
      if (++badLineCount <= MOST_NAMED_BAD_LINES) {
        badLines.add("Line " + lineNumber + " is left out: " + bad.getMessage() + ".");
      }
    }
  }

  private void addJson() throws BadLine, BadInput {
    Map<String, @Nullable Object> aboutMap = json.aboutMap();
    if (!aboutMap.isEmpty()) {
      if (aboutMap.containsKey(MapKeys.VERSION) && run.hasFrames()) {
        runBeforeHeader = run;
        run = new RunBuilder(file);
        header = Header.NONE;
      }
      MapKeys keys = new MapKeys(file, lineNumber, aboutMap);
      header = keys.header(header);
      entry.walls.addAll(keys.changes(header));
    } else if (!entry.isOfAgent()) {
      throw new BadLine(
          "it says nothing of an agent. A line needs \"frame\", \"agent\" and \"at\"");
    }
    addEntry();
  }

  private void readText(String line) throws BadLine, BadInput {
    CsvColumns table = columns;
    List<String> row = table == null ? List.of() : table.row(line);
    if (table != null && !row.isEmpty()) {
      for (CsvAgent agent : table.agents()) {
        entry.clear();
        agent.read(row, entry);
        addEntry();
      }
      return;
    }
    Optional<CsvColumns> headings = CsvColumns.of(line, header.onXz());
    if (headings.isPresent()) {
      columns = headings.get();
    } else {
      run.print(line.stripTrailing());
    }
  }

  private void addEntry() throws BadLine, BadInput {
    if (runBeforeHeader != null && entry.isOfAgent() && entry.isDated()) {
      if (runBeforeHeader.carriesOnWith(run, entry)) {
        run = runBeforeHeader;
      } else {
        lineOfLastRun = lineNumber;
      }
      runBeforeHeader = null;
    } else if (run.isBegunAgainBy(entry)) {
      run = run.again();
      lineOfLastRun = lineNumber;
    }
    run.add(entry);
  }

  /** Returns all that has been read so far. */
  public GameLog log() {
    RunBuilder shown = requireNonNullElse(runBeforeHeader, run);
    List<String> remarks = new ArrayList<>(shown.remarks());
    if (lineOfLastRun > 0) {
      remarks.add(
          "The game starts again at line "
              + lineOfLastRun
              + ", so the lines before that are left out."
              + (columns != null && !columns.namesAgents()
                  ? " If those are other agents, name them in a column called agent."
                  : ""));
    }
    remarks.addAll(badLines);
    if (badLineCount > badLines.size()) {
      remarks.add("In all, " + Narration.count(badLineCount, "bad line") + " are left out.");
    }
    return shown.log(
        header, remarks, new LogText(keptText == null ? null : List.copyOf(keptText), length));
  }

  /** Refuses a recording that has no agent to show, and says why it has none. */
  public static void requireAgents(String file, GameLog log) throws BadInput {
    if (log.tracks().stream()
        .allMatch(track -> track.positions().size() == 0 && track.searchLines().size() == 0)) {
      throw new BadInput(
          file,
          "it has no line with a position, such as {\"frame\": 1, \"agent\": \"enemy\", \"at\":"
              + " [16, 16]}, and no rows under CSV headings for a frame or a time, an x and a y"
              + log.remarks().stream()
                  .findFirst()
                  .map(first -> ". " + StringUtils.removeEnd(first, "."))
                  .orElse(""));
    }
  }
}
