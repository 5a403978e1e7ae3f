package org.sightline.files;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.Tiles;
import org.sightline.world.format.BadInput;

/**
 * A scenario that is fit to run, and a sentence for each thing of its file that was left out or
 * changed.
 *
 * @param renamed the name of each node of a graph that is not called by its id in the file
 */
public record Imported(Scenario scenario, List<String> remarks, Map<String, String> renamed)
    implements Draft {
  public Imported(Scenario scenario, List<String> remarks) {
    this(scenario, remarks, Map.of());
  }

  /** Refuses what an importer has made if it breaks a limit. */
  public static Imported checked(String file, Scenario scenario, List<String> remarks)
      throws BadInput {
    Optional<Problem> problem = ScenarioCheck.firstProblem(scenario);
    if (problem.isPresent()) {
      throw new BadInput(file, problem.get().cause());
    }
    Tiles tiles = scenario.tiles();
    boolean allWall =
        scenario.hasTiles()
            && tiles.equals(Tiles.filled(tiles.width(), tiles.height(), Tiles.WALL));
    return new Imported(
        scenario,
        Stream.concat(
                allWall
                    ? Stream.of("Every cell is a wall, so nothing can move here.")
                    : Stream.empty(),
                remarks.stream())
            .toList());
  }

  @Override
  public Imported finish(ImportOptions options) {
    return this;
  }
}
