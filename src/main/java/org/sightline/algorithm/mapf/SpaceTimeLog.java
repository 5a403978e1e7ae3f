package org.sightline.algorithm.mapf;

import org.sightline.api.Cell;
import org.sightline.trace.Facts;
import org.sightline.trace.IntLog;
import org.sightline.trace.Line;
import org.sightline.trace.Step;
import org.sightline.trace.Trace;

/** The steps of one {@link SpaceTimeAStar}, as five ints each. */
public final class SpaceTimeLog implements Trace {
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

  private static final int FIELDS = 5;

  private final Agents agents;
  private final int agent;
  private final Restrictions restrictions;
  private final boolean on;
  private final IntLog fields = new IntLog();

  SpaceTimeLog(Agents agents, int agent, Restrictions restrictions, boolean on) {
    this.agents = agents;
    this.agent = agent;
    this.restrictions = restrictions;
    this.on = on;
  }

  void add(Line line, int from, int cell, int time, int value) {
    if (on) {
      fields.add(line.id());
      fields.add(from);
      fields.add(cell);
      fields.add(time);
      fields.add(value);
    }
  }

  public int agent() {
    return agent;
  }

  public Entry entry(int index) {
    int first = FIELDS * index;
    return new Entry(
        lineOf(index),
        fields.get(first + 1),
        fields.get(first + 2),
        fields.get(first + 3),
        fields.get(first + 4));
  }

  private Line lineOf(int index) {
    return SpaceTimeAStar.CODE.line(fields.get(FIELDS * index));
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
