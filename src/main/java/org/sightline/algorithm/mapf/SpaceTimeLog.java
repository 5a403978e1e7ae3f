package org.sightline.algorithm.mapf;

import org.sightline.api.Cell;
import org.sightline.trace.Facts;
import org.sightline.trace.Line;
import org.sightline.trace.Step;

/** The steps of one {@link SpaceTimeAStar}, as five ints each. */
public final class SpaceTimeLog extends PackedSteps {
  /**
   * One step, which is about being in a cell at a time.
   *
   * @param from the cell of the time before, if the step is about a move
   * @param value the state's f or, for a forbidden move, the number of its forbidder
   */
  public record Entry(Line line, int from, int cell, int time, int value) {
    public boolean is(Line other) {
      return line.equals(other);
    }
  }

  private static final int FIELDS = 4;

  private final Agents agents;
  private final int agent;
  private final Restrictions restrictions;
  private final boolean on;

  SpaceTimeLog(Agents agents, int agent, Restrictions restrictions, boolean on) {
    super(SpaceTimeAStar.CODE, FIELDS);
    this.agents = agents;
    this.agent = agent;
    this.restrictions = restrictions;
    this.on = on;
  }

  void add(Line line, int from, int cell, int time, int value) {
    if (on) {
      addLine(line);
      addField(from);
      addField(cell);
      addField(time);
      addField(value);
    }
  }

  public int agent() {
    return agent;
  }

  public Entry entry(int index) {
    return new Entry(
        line(index), field(index, 0), field(index, 1), field(index, 2), field(index, 3));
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
                  case "tank" -> agents.name(agent);
                  case "cell" -> cell;
                  case "t" -> entry.time();
                  case "h" -> entry.value() - entry.time();
                  case "f" -> entry.value();
                  case "move" -> (entry.from() == entry.cell() ? "wait in " : "move to ") + cell;
                  case "reason" ->
                      restrictions.reason(entry.value(), entry.from(), entry.cell(), entry.time());
                  default -> throw new IllegalArgumentException(name);
                }));
  }
}
