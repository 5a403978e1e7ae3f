package org.sightline.algorithm.mapf.lacam;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.api.Cell;
import org.sightline.trace.Facts;
import org.sightline.trace.IntLog;
import org.sightline.trace.Line;
import org.sightline.trace.Narration;
import org.sightline.trace.Step;
import org.sightline.trace.Trace;

/** The steps of one call of {@link Pibt}, as four ints each. */
public final class PibtLog implements Trace {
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

  private static final int FIELDS = 4;

  private final Agents agents;
  private final @Nullable Configuration from;
  private final IntLog fields = new IntLog();

  /** Begins the log of the moves from a configuration. With none, nothing is logged. */
  PibtLog(Agents agents, @Nullable Configuration from) {
    this.agents = agents;
    this.from = from;
  }

  /** Returns the cell from which an agent moves. */
  public int cellOf(int agent) {
    return Objects.requireNonNull(from).cell(agent);
  }

  void add(Line line, int agent, int cell, int other) {
    if (from != null) {
      fields.add(line.id());
      fields.add(agent);
      fields.add(cell);
      fields.add(other);
    }
  }

  public Entry entry(int index) {
    int first = FIELDS * index;
    return new Entry(
        lineOf(index), fields.get(first + 1), fields.get(first + 2), fields.get(first + 3));
  }

  private Line lineOf(int index) {
    return Pibt.CODE.line(fields.get(FIELDS * index));
  }

  @Override
  public int size() {
    return fields.size() / FIELDS;
  }

  @Override
  public int depth(int index) {
    return lineOf(index).depth();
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
