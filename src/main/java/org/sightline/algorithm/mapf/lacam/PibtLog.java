package org.sightline.algorithm.mapf.lacam;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.PackedSteps;
import org.sightline.api.Cell;
import org.sightline.trace.Facts;
import org.sightline.trace.Line;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;

/** The steps of one call of {@link Pibt}, as four ints each. */
public final class PibtLog extends PackedSteps {
  /**
   * One step, which is about an agent and a cell. The {@code other} agent may be {@link
   * Floor#NONE}.
   */
  public record Entry(Line line, int agent, int cell, int other) {
    public boolean is(Line wanted) {
      return line.equals(wanted);
    }

    /** Whether the step gives the cell to the agent, in place of any that the agent had claimed. */
    public boolean claims() {
      return is(Pibt.CLAIM) || is(Pibt.STAY) || is(Pibt.FIXED) || is(Pibt.PULL) || is(Pibt.STUCK);
    }
  }

  private static final int FIELDS = 3;

  private final Agents agents;
  private final @Nullable Configuration from;

  /** Begins the log of the moves from a configuration. With none, nothing is logged. */
  PibtLog(Agents agents, @Nullable Configuration from) {
    super(Pibt.CODE, FIELDS);
    this.agents = agents;
    this.from = from;
  }

  /** Returns the cell from which an agent moves. */
  public int cellOf(int agent) {
    return Objects.requireNonNull(from).cell(agent);
  }

  void add(Line line, int agent, int cell, int other) {
    if (from != null) {
      addLine(line);
      addField(agent);
      addField(cell);
      addField(other);
    }
  }

  public Entry entry(int index) {
    return new Entry(line(index), field(index, 0), field(index, 1), field(index, 2));
  }

  @Override
  public Step step(int index) {
    Entry entry = entry(index);
    Cell cell = agents.floor().cell(entry.cell());
    return new Step(
        entry.line(),
        depth(index),
        Facts.about(
            cell,
            name ->
                switch (name) {
                  case "tank" -> agents.name(entry.agent());
                  case "other" -> agents.name(entry.other());
                  case "cell" -> cell;
                  case "distance" -> nearness(entry);
                  default -> throw new IllegalArgumentException(name);
                }));
  }

  private String nearness(Entry entry) {
    int moves = agents.distance(entry.agent(), entry.cell());
    return moves == 0 ? "its goal" : Narration.count(moves, "move") + " from its goal";
  }
}
