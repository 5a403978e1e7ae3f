package org.sightline.topic.decision;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.SideDiagram;
import org.sightline.topic.decision.controller.Finding;
import org.sightline.topic.decision.controller.StateChart;
import org.sightline.world.decision.Part;

/**
 * Draws a machine's states one below another, each with a row for every transition. Arrows that
 * lead down run on the right, and the others on the left, so that no arrow crosses a word.
 */
public final class ChartDrawing implements Drawing {
  private static final double WIDEST = 300;
  private static final double TRACK = 12;

  /** The room beside the boxes for the sign of the start, and for one arrow. */
  private static final double LEAST_MARGIN = 22;

  /** A transition's arrow. {@code track} counts the arrows between it and the boxes. */
  private record Arrow(Part from, int to, int track) {
    boolean leadsDown() {
      return to > from.number();
    }

    boolean overlaps(Arrow other) {
      return leadsDown() == other.leadsDown()
          && Math.min(from.number(), to) <= Math.max(other.from.number(), other.to)
          && Math.min(other.from.number(), other.to) <= Math.max(from.number(), to);
    }
  }

  private final StateChart<?> chart;
  private final IntFunction<Role> colours;
  private final Map<Part, Box> boxes = new LinkedHashMap<>();
  private final List<Arrow> arrows = new ArrayList<>();
  private final double scale;
  private final double spacing;

  public ChartDrawing(StateChart<?> chart, IntFunction<Role> colours, Box area) {
    this.chart = chart;
    this.colours = colours;
    route();
    int states = chart.states().size();
    double least = 24.0 * states + 19.0 * arrows.size() + 10.0 * (states - 1);
    scale = Math.max(1, Math.min(1.5, area.height() / least));
    int tracks = 1 + arrows.stream().mapToInt(Arrow::track).max().orElse(0);
    double margin =
        Math.max(
            LEAST_MARGIN,
            Math.min(
                area.width() / (area.width() < SideDiagram.ROOMY ? 8 : 5),
                LEAST_MARGIN + TRACK * tracks));
    spacing = Math.max(2, (margin - LEAST_MARGIN) / tracks);
    double half = Math.min(WIDEST / 2, area.width() / 2 - margin);
    double gap = Math.min(36, 10 * scale + Math.max(0, area.height() - least * scale) / states);
    double y = area.top();
    for (int state = 0; state < states; state++) {
      for (int row = -1; row < chart.states().get(state).next().size(); row++) {
        double height = (row < 0 ? 24 : 19) * scale;
        boxes.put(
            new Part(state, row),
            new Box(area.centre().x() - half, y, area.centre().x() + half, y + height));
        y += height;
      }
      y += gap;
    }
  }

  /** Gives each arrow a track, with the short arrows on the inner tracks. */
  private void route() {
    List<Arrow> all = new ArrayList<>();
    for (int state = 0; state < chart.states().size(); state++) {
      List<? extends StateChart.Transition<?>> next = chart.states().get(state).next();
      for (int index = 0; index < next.size(); index++) {
        all.add(new Arrow(new Part(state, index), next.get(index).to(), 0));
      }
    }
    all.sort(Comparator.comparingInt(arrow -> Math.abs(arrow.to() - arrow.from().number())));
    // Beyond what can be told apart, arrows share a track.
    int most = 8;
    for (Arrow arrow : all) {
      int track =
          all.size() > most * most
              ? arrows.size() % most
              : arrows.stream()
                  .filter(arrow::overlaps)
                  .mapToInt(other -> other.track() + 1)
                  .max()
                  .orElse(0);
      arrows.add(new Arrow(arrow.from(), arrow.to(), track));
    }
  }

  @Override
  public Map<Part, Box> boxes() {
    return boxes;
  }

  @Override
  public void draw(Sketch sketch, DecisionProgress decision) {
    arrows.forEach(arrow -> arrow(sketch, arrow, decision));
    boxes.forEach(
        (part, box) -> {
          if (box.bottom() >= 0 && box.top() <= sketch.viewport().visible().bottom()) {
            sketch.box(Roles.NODE, box);
            if (part.isTransition()) {
              transition(sketch, part, box, decision);
            } else {
              state(sketch, part.number(), box, decision);
            }
          }
        });
    Box now = boxes.get(Part.of(decision.current()));
    if (now != null) {
      sketch.box(DecisionRoles.STATE_NOW, now);
    }
    // The usual sign for the start state: a dot with an arrow.
    Box start = boxOf(Part.of(chart.start()));
    Point tip = new Point(start.right() + 2, start.top() + 6);
    sketch.arrow(Roles.CHANGE, tip.plus(13, 0), tip, 6);
    sketch.disc(Roles.START_DOT, tip.plus(14, 0), 3.5);
  }

  private void state(Sketch sketch, int number, Box box, DecisionProgress decision) {
    StateChart.State<?> state = chart.states().get(number);
    sketch.box(colours.apply(number), box);
    Lettering.write(
        sketch,
        box,
        state.name() + (state.does().isEmpty() ? "" : ": " + state.does()),
        Math.min(16, 13 * scale),
        number == decision.current());
  }

  private void transition(Sketch sketch, Part part, Box box, DecisionProgress decision) {
    StateChart.Transition<?> transition =
        chart.states().get(part.number()).next().get(part.transition());
    Point sign = new Point(box.left() + 12, box.centre().y());
    decision
        .findingOf(part)
        .ifPresent(
            finding -> {
              sketch.box(finding.holds() ? DecisionRoles.SUCCEEDED : DecisionRoles.FAILED, box);
              if (finding.holds()) {
                sketch.tick(DecisionRoles.SIGN, sign);
              } else {
                sketch.cross(DecisionRoles.SIGN, sign);
              }
            });
    Lettering.write(
        sketch,
        new Box(box.left() + 20, box.top(), box.right(), box.bottom()),
        transition.label() + " → " + chart.name(transition.to()),
        Math.min(14, 12 * scale),
        false);
  }

  private void arrow(Sketch sketch, Arrow arrow, DecisionProgress decision) {
    Box from = boxOf(arrow.from());
    Box to = boxOf(Part.of(arrow.to()));
    double side = arrow.leadsDown() ? from.right() : from.left();
    double outward = arrow.leadsDown() ? 1 : -1;
    double x = side + outward * (16 + spacing * arrow.track());
    Role role =
        decision.findingOf(arrow.from()).filter(Finding::holds).isPresent()
            ? DecisionRoles.CHANGE_TAKEN
            : Roles.CHANGE;
    Point corner = new Point(x, to.centre().y() + 3);
    sketch.polyline(
        role, List.of(new Point(side, from.centre().y()), new Point(x, from.centre().y()), corner));
    sketch.arrow(role, corner, new Point(side + 3 * outward, corner.y()), 8);
  }

  private Box boxOf(Part part) {
    return requireNonNull(boxes.get(part));
  }
}
