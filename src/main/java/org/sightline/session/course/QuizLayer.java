package org.sightline.session.course;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.scene.picture.Nodes;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.question.Prediction;
import org.sightline.session.view.MapView;
import org.sightline.session.view.Pointer;
import org.sightline.session.view.PointerHandler;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Agent;
import org.sightline.world.LayerId;

/** A question on the map: what can be clicked, and afterwards what was right. */
public final class QuizLayer implements PointerHandler {
  /** In screen pixels: how far an option is from its anchor, and how near a click must be. */
  private static final double AWAY = 64;

  private static final double REACH = 56;
  private static final double TYPE = 15;

  /** The sides of a cell on the screen at which its one number, or its g and h, can be read. */
  private static final double CELL_FOR_NUMBER = 38;

  private static final double CELL_FOR_SUM = 48;

  /** The room for a node's labels, in screen pixels. */
  private static final double ROUND_A_NODE = 30;

  private final Debugger debugger;
  private final MapView view;
  private final Quiz quiz;

  /** How many times their usual size the options were when they were last drawn. */
  private double magnification = 1;

  public QuizLayer(Debugger debugger, MapView view, Quiz quiz) {
    this.debugger = debugger;
    this.view = view;
    this.quiz = quiz;
    quiz.prediction().onChange(view::redraw);
    quiz.verdict().onChange(view::redraw);
    quiz.chosen().onChange(view::redraw);
    quiz.compulsory().onChange(view::redraw);
    quiz.prediction()
        .listen(
            (before, now) -> {
              if (now != null) {
                bringIntoView(now);
              }
            });
  }

  /** Closes in until the numbers of the places that are asked about can be read. */
  private void bringIntoView(Prediction prediction) {
    prediction.anchor().ifPresent(view::reveal);
    Moment moment = debugger.moment();
    List<Point> places =
        prediction.candidates().stream()
            .flatMap(place -> view.picture().centreOf(moment, place).stream())
            .toList();
    if (places.isEmpty()) {
      return;
    }
    view.setShown(LayerId.NUMBERS, true);
    Viewport viewport = view.camera().viewport();
    int side = moment.scenario().tileSize();
    Box all = Box.enclosing(places);
    if (prediction.candidates().get(0) instanceof Cell) {
      double cell = prediction.asksForF() ? CELL_FOR_SUM : CELL_FOR_NUMBER;
      view.camera().insistOn(all.grown(0.4 * side), cell / side);
    } else {
      double readable = view.picture().nodes(moment).map(Nodes::scaleToAsk).orElse(0.0);
      view.camera()
          .insistOn(all.grown(ROUND_A_NODE / Math.max(readable, viewport.scale())), readable);
    }
    view.redraw();
  }

  /** Tells a sketch to hide what homework asks for. It must be called before anything is drawn. */
  public void hideAnswers(Sketch sketch) {
    if (quiz.compulsory().get() == Quiz.Compulsory.BY_HAND) {
      sketch.beginByHand();
    }
  }

  public void sketch(Sketch sketch) {
    magnification = sketch.px(1) * sketch.viewport().scale();
    Prediction.Verdict verdict = quiz.verdict().get();
    Place chosen = quiz.chosen().get();
    if (verdict != null) {
      verdict
          .places()
          .forEach(
              place -> view.picture().mark(sketch, debugger.moment(), Roles.RIGHT_ANSWER, place));
      if (chosen != null && !verdict.places().contains(chosen)) {
        view.picture().mark(sketch, debugger.moment(), Roles.WRONG_ANSWER, chosen);
        double half = sketch.scenario().tileSize() / 2.0;
        view.picture()
            .centreOf(debugger.moment(), chosen)
            .ifPresent(at -> sketch.cross(Roles.WRONG_MARK, at.plus(half, -half)));
      }
    } else if (chosen != null) {
      view.picture().mark(sketch, debugger.moment(), Roles.PICKED, chosen);
    }
    quiz.unanswered()
        .ifPresent(
            open ->
                open.anchor()
                    .ifPresent(
                        anchor -> {
                          for (Prediction.Option option : open.options()) {
                            Point spot = spotOf(anchor, option, sketch.viewport());
                            sketch.arrow(
                                Roles.SELECTION,
                                anchor.toward(spot, 18 / sketch.viewport().scale()),
                                spot.toward(anchor, 14 / sketch.viewport().scale()),
                                sketch.px(8));
                            sketch.text(Roles.OPTION, spot, option.label(), sketch.px(TYPE), true);
                          }
                        }));
  }

  /**
   * Returns the nearest spot in the option's direction at which the option's label hides no body.
   */
  private Point spotOf(Point anchor, Prediction.Option option, Viewport viewport) {
    Moment moment = debugger.moment();
    List<Agent> agents = moment.scenario().agents();
    List<Body> places = moment.bodies();
    List<Box> bodies =
        IntStream.range(0, Math.min(agents.size(), places.size()))
            .mapToObj(
                i ->
                    Box.around(
                        places.get(i).at(),
                        AgentMarks.drawnRadius(agents.get(i), viewport.scale())))
            .toList();
    return DoubleStream.of(1, 1.4, 1.8, 2.3)
        .mapToObj(times -> spotOf(anchor, option, viewport, times * AWAY))
        .filter(spot -> bodies.stream().noneMatch(boundsOf(spot, option, viewport)::meets))
        .findFirst()
        .orElse(spotOf(anchor, option, viewport, AWAY));
  }

  private Box boundsOf(Point spot, Prediction.Option option, Viewport viewport) {
    return new Mark.Caption(
            Roles.OPTION, spot, option.label(), TYPE * magnification / viewport.scale(), true)
        .bounds();
  }

  private Point spotOf(Point anchor, Prediction.Option option, Viewport viewport, double away) {
    double scale = viewport.scale();
    // A long label needs more room sideways than up or down.
    Point way = Headings.unit(option.heading());
    Point spot =
        anchor.plus(
            way.x() * (away + 3.0 * option.label().length()) / scale, way.y() * away / scale);
    Box label = boundsOf(spot, option, viewport);
    Box view = viewport.visible().grown(-2 / scale);
    return view.contains(anchor)
        ? spot.plus(
            Math.max(0, view.left() - label.left()) - Math.max(0, label.right() - view.right()),
            Math.max(0, view.top() - label.top()) - Math.max(0, label.bottom() - view.bottom()))
        : spot;
  }

  @Override
  public void click(Pointer pointer) {
    quiz.unanswered()
        .ifPresent(
            open -> {
              if (open.options().isEmpty() && quiz.isOnGraph()) {
                view.picture()
                    .nodes(debugger.moment())
                    .flatMap(nodes -> nodes.at(pointer.at(), view.camera().viewport()))
                    .ifPresent(quiz::choose);
              } else if (open.options().isEmpty()) {
                quiz.choose(pointer.cell());
              }
              open.anchor()
                  .ifPresent(
                      anchor -> {
                        ToDoubleFunction<Integer> distance =
                            option ->
                                spotOf(anchor, open.options().get(option), view.camera().viewport())
                                        .distanceTo(pointer.at())
                                    * pointer.scale();
                        IntStream.range(0, open.options().size())
                            .boxed()
                            .min(Comparator.comparingDouble(distance))
                            .filter(option -> distance.applyAsDouble(option) <= REACH)
                            .ifPresent(option -> quiz.answer(Prediction.Answer.of(option)));
                      });
            });
  }
}
