package org.sightline.files.squad;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.api.Cell;
import org.sightline.files.Draft;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.ProblemSet;
import org.sightline.files.ProblemSet.Entry;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/** A problem set with its map. Its problems are posed one at a time, or together as one squad. */
public record ProblemSetDraft(ProblemSet set, Scenario map) implements Draft {
  private static final String SQUAD = "a";

  /** Reads a problem set, and the map that its first problem names. */
  public static ProblemSetDraft read(Path file) throws BadInput {
    ProblemSet set = ProblemSet.read(file);
    set.requireTiles();
    return new ProblemSetDraft(set, ScenarioFiles.read(set.mapOf(set.entries().get(0))));
  }

  @Override
  public Imported finish(ImportOptions options) throws BadInput {
    SquadOptions squad = options.squad();
    if (squad != null) {
      return asTanks(squad);
    }
    return new Imported(
        set.firstPosedOn(map),
        List.of(
            "One tank searches alone, and the Problems tab lists "
                + Wording.count(set.onFirstMap().size(), "problem")
                + " to pick from."));
  }

  private Imported asTanks(SquadOptions squad) throws BadInput {

    return Imported.checked(
        set.file().toString(),
        squadOn(map, instance(squad.agents()), squad.settings()),
        List.of(
            "The squad has %s, one for each problem from the first on, and %s plans it."
                .formatted(
                    Wording.count(squad.agents(), "tank"), squad.settings().algorithm().phrase())));
  }

  /** Returns the map with a cooperating tank for each agent, in place of any tanks that it had. */
  public static Scenario squadOn(Scenario map, Instance instance, Cooperate settings) {
    List<Tank> tanks = new ArrayList<>();
    for (Instance.Agent agent : instance.agents()) {
      tanks.add(
          Tank.of(
                  "t" + (tanks.size() + 1),
                  map.centreOf(agent.start()),
                  settings.aimedAt(map.centreOf(agent.goal())))
              .withSquad(SQUAD));
    }
    return map.withTanks(tanks).withCollide(true);
  }

  /** Returns the first problems as one instance, by the rules of Stern and others (2019). */
  public Instance instance(int count) throws BadInput {
    List<Entry> entries = set.entries();
    if (count > entries.size()) {
      throw set.fault(
          entries.get(entries.size() - 1),
          "the set ends here, after %s, so it cannot give %s"
              .formatted(Wording.count(entries.size(), "problem"), Wording.count(count, "agent")));
    }
    CellGrid grid = new Terrain(map).grid(0);
    Map<Cell, Entry> starts = new HashMap<>();
    Map<Cell, Entry> goals = new HashMap<>();
    List<Instance.Agent> agents = new ArrayList<>();
    for (Entry entry : entries.subList(0, count)) {
      requireFirstMap(entry);
      set.requireSize(entry, map.tiles());
      claim("start", entry.start(), entry, starts, grid);
      claim("goal", entry.goal(), entry, goals, grid);
      agents.add(new Instance.Agent("agent " + (agents.size() + 1), entry.start(), entry.goal()));
    }
    return new Instance(new Floor(grid), agents, /* allowsRings= */ true);
  }

  private void requireFirstMap(Entry entry) throws BadInput {
    Entry first = set.entries().get(0);
    if (!entry.map().equals(first.map())) {
      throw set.fault(
          entry,
          "this problem is on %s, but that of line %s is on %s; all agents must be on one map"
              .formatted(Wording.quoted(entry.map()), first.line(), Wording.quoted(first.map())));
    }
  }

  /** Refuses a start or a goal that is not open ground, or that an earlier problem has claimed. */
  private void claim(String end, Cell cell, Entry entry, Map<Cell, Entry> claimed, CellGrid grid)
      throws BadInput {
    if (!grid.isOpen(cell)) {
      throw set.fault(entry, "the %s %s is %s".formatted(end, cell, grid.whyClosed(cell)));
    }
    Entry earlier = claimed.putIfAbsent(cell, entry);
    if (earlier != null) {
      throw set.fault(
          entry,
          "the %s %s is also that of line %s, and two agents cannot have one %s; ask for %s at most"
              .formatted(end, cell, earlier.line(), end, Wording.count(claimed.size(), "agent")));
    }
  }
}
