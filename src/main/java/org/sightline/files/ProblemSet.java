package org.sightline.files;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.files.TextFile.Line;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Agent;
import org.sightline.world.Player;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;

/** A Moving AI {@code .scen}: searches whose cheapest cost has been published. */
public record ProblemSet(Path file, List<Entry> entries) {
  public static final String EXTENSION = "scen";

  private static final int FIELDS = 9;
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,9}");
  private static final Pattern DECIMAL =
      Pattern.compile("-?\\d{1,9}(\\.\\d{0,20})?([eE]-\\d\\d?)?");
  private static final Pattern LENGTH =
      Pattern.compile("\\d{1,20}(\\.\\d{1,20})?([eE][+-]?\\d\\d?)?");

  /**
   * One problem, on a map of this name and size.
   *
   * @param published the length of its cheapest route, which a set made for squads may leave out
   */
  public record Entry(
      int line, String map, int width, int height, Segment way, @Nullable BigDecimal published) {
    /** Returns the published length, in a set that has passed {@link #requireLengths}. */
    public BigDecimal length() {
      return Objects.requireNonNull(published);
    }

    /** Whether the problem is on a mesh, where its ends are points in the mesh's units. */
    public boolean isOnMesh() {
      return MeshFile.isOne(map);
    }

    public Cell start() {
      return new Cell((int) way.from().x(), (int) way.from().y());
    }

    public Cell goal() {
      return new Cell((int) way.to().x(), (int) way.to().y());
    }

    /**
     * Returns the scenario with its tanks at this start and its players at this goal. A tank or a
     * player is added if the scenario has none.
     */
    public Scenario posedOn(Scenario map) {
      Scenario posed =
          map.tanks().isEmpty()
              ? map.with(Tank.of("t1", map.centreOf(start()), Pathfind.DEFAULTS))
              : map;
      posed = map.players().isEmpty() ? posed.with(Player.of("p1", map.centreOf(goal()))) : posed;
      for (Agent agent : posed.agents()) {
        posed = posed.with(agent.withAt(map.centreOf(agent instanceof Tank ? start() : goal())));
      }
      return posed;
    }

    public boolean isOnGround(Tiles map) {
      return Stream.of(start(), goal())
          .allMatch(end -> map.contains(end.x(), end.y()) && !map.isWall(end.x(), end.y()));
    }

    /** Whether the cost is the published length, as nearly as that was written down. */
    public boolean matches(double cost) {
      BigDecimal length = length();
      if (length.signum() == 0 && (way.length() > 0 || Double.isInfinite(cost))) {
        // That is how the published sets write that there is no route.
        return Double.isInfinite(cost);
      }
      // Lengths have two decimals or six digits at least; in a shorter one zeros were dropped.
      int wholeDigits = length.precision() - length.scale();
      int decimals = Math.max(length.scale(), Math.min(2, 6 - wholeDigits));
      double rounding = BigDecimal.valueOf(5, decimals + 1).doubleValue();
      // Published lengths stray from the exact ones by up to one part in 10^8 before rounding.
      // Those on a mesh were worked out from corners of single precision.
      double drift = isOnMesh() ? 1e-4 : 1e-7 * length.doubleValue();
      return Math.abs(cost - length.doubleValue()) <= rounding + drift;
    }
  }

  public static boolean isOne(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith("." + EXTENSION);
  }

  /** The problems that are on the same map as the first. */
  public List<Entry> onFirstMap() {
    return entries.stream().filter(entry -> entry.map().equals(entries.get(0).map())).toList();
  }

  /** Refuses a set that gives no lengths to compare with. */
  public void requireLengths() throws BadInput {
    if (entries.get(0).published() == null) {
      throw fault(entries.get(0), "this line has 8 fields, so it gives no length to compare with");
    }
  }

  /** Refuses a set whose problems are on a mesh. */
  public void requireTiles() throws BadInput {
    if (entries.get(0).isOnMesh()) {
      throw fault(
          entries.get(0),
          "these problems are on a mesh; open the .mesh file itself, or solve them with the scen"
              + " command");
    }
  }

  /** Returns the set's first map, set up for the first problem whose ends are not in walls. */
  public Scenario firstPosedOn(Scenario map) throws BadInput {
    for (Entry entry : onFirstMap()) {
      requireSize(entry, map.tiles());
    }
    Scenario posed =
        onFirstMap().stream()
            .filter(entry -> entry.isOnGround(map.tiles()))
            .findFirst()
            .orElse(entries.get(0))
            .posedOn(map);
    Optional<Problem> problem = ScenarioCheck.firstProblem(posed);
    if (problem.isPresent()) {
      throw fault(entries.get(0), problem.get().cause());
    }
    return posed;
  }

  /** Refuses a problem that gives another size than the map's, as it is meant for a scaled map. */
  public void requireSize(Entry entry, Tiles map) throws BadInput {
    // Sets that are written by hand give 0 by 0 for any size.
    boolean isStated = entry.width() != 0 || entry.height() != 0;
    if (isStated && (entry.width() != map.width() || entry.height() != map.height())) {
      throw fault(
          entry,
          "this problem is for a map of %s by %s tiles, but its map is %s by %s; maps are not scaled"
              .formatted(entry.width(), entry.height(), map.width(), map.height()));
    }
  }

  public static ProblemSet read(Path file) throws BadInput {
    TextFile text = TextFile.read(file);
    Iterator<Line> lines = text.lines();
    Line first = lines.next();
    List<Line> rows = new ArrayList<>();
    if (first.text().strip().matches("\\d+\\s.*") && fieldsOf(first).size() >= FIELDS - 1) {
      // The line with the version has been left out.
      rows.add(first);
    } else if (!first.text().strip().matches("(?i)version\\s+1(\\.0+)?")) {
      throw text.fault(
          first, "a problem set begins with \"version 1\", not " + Wording.quoted(first.text()));
    }
    lines.forEachRemaining(rows::add);
    // Only a whole set may leave its lengths out. One short line has more likely lost a number.
    boolean hasLengths = rows.stream().anyMatch(row -> fieldsOf(row).size() >= FIELDS);
    List<Entry> entries = new ArrayList<>();
    for (Line row : rows) {
      entries.add(entry(text, row, hasLengths));
    }
    if (entries.isEmpty()) {
      throw text.fault(first, "the problem set is empty: no problem follows this line");
    }
    return new ProblemSet(file, List.copyOf(entries));
  }

  private static List<String> fieldsOf(Line line) {
    return List.of(SPACES.split(line.text().strip()));
  }

  private static Entry entry(TextFile text, Line line, boolean hasLength) throws BadInput {
    List<String> fields = fieldsOf(line);
    if (fields.size() < (hasLength ? FIELDS : FIELDS - 1)) {
      throw text.fault(
          line,
          "this line has "
              + Wording.count(fields.size(), "field")
              + ", but a problem has 9 with tabs or spaces between them: bucket, map, width,"
              + " height, start x, start y, goal x, goal y and length");
    }
    // Counted from the end, because a map's name may hold spaces.
    int afterMap = fields.size() - (hasLength ? 7 : 6);
    List<String> names = List.of("width", "height", "start x", "start y", "goal x", "goal y");
    String map = String.join(" ", fields.subList(1, afterMap)).replace('\\', '/');
    double[] n = new double[names.size()];
    for (int i = 0; i < n.length; i++) {
      String field = fields.get(afterMap + i);
      if (!(MeshFile.isOne(map) ? DECIMAL : WHOLE).matcher(field).matches()) {
        throw text.fault(
            line,
            "the %s is %s, but must be a %s"
                .formatted(
                    names.get(i),
                    Wording.quoted(field),
                    MeshFile.isOne(map) ? "number" : "whole number"));
      }
      n[i] = Double.parseDouble(field);
    }
    String length = fields.get(fields.size() - 1);
    if (hasLength && !LENGTH.matcher(length).matches()) {
      throw text.fault(
          line, "the length is " + Wording.quoted(length) + ", but must be a number like 12.5");
    }

    return new Entry(
        line.number(),
        map,
        (int) n[0],
        (int) n[1],
        new Segment(new Point(n[2], n[3]), new Point(n[4], n[5])),
        hasLength ? new BigDecimal(length) : null);
  }

  /** Where the problem's map is: at its path from this file's folder, or else beside this file. */
  public Path mapOf(Entry entry) throws BadInput {
    String missing =
        "the map "
            + Wording.quoted(entry.map())
            + " is not beside this file; put it there, or give a command --map";
    try {
      String bare = entry.map().replaceFirst("^.*/", "");
      return Stream.of(entry.map(), bare, bare + ".map")
          .map(file::resolveSibling)
          .filter(Files::isRegularFile)
          .findFirst()
          .orElseThrow(() -> fault(entry, missing));
    } catch (InvalidPathException e) {
      throw fault(entry, missing);
    }
  }

  public BadInput fault(Entry entry, String cause) {
    return new BadInput(file.toString(), entry.line(), cause);
  }
}
