package org.sightline.session.debugger;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.MapBoard;
import org.sightline.scene.picture.Picture;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Variable;
import org.sightline.session.view.MapView;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Agent;
import org.sightline.world.Player;

/** Draws the debugger's moment on the map, and keeps what it is about in view. */
public final class MomentLayer {
  private final Document document;
  private final Picture picture;
  private final Selection selection;
  private final BooleanSupplier hidesAnswers;
  private final Debugger debugger;
  private final Variable<Boolean> following = new Variable<>(true);
  private @Nullable Moment keptMoment;
  private List<Body> keptBodies = List.of();

  /** While {@code hidesAnswers} holds, the picture gives no answer away. */
  public MomentLayer(
      Document document,
      Selection selection,
      MapView view,
      Debugger debugger,
      BooleanSupplier hidesAnswers) {
    this.document = document;
    picture = view.picture();
    this.selection = selection;
    this.debugger = debugger;
    this.hidesAnswers = hidesAnswers;
    List.of(debugger.breakpoints(), selection.item(), selection.place(), selection.hovered())
        .forEach(drawn -> drawn.onChange(view::redraw));
    debugger
        .shown()
        .listen(
            (before, now) -> {
              if (following.get()
                  && !before.position().equals(now.position())
                  && before.scenario().tiles().equals(now.scenario().tiles())
                  && !picture.board(now.scenario()).isAside()) {
                subject(now).ifPresent(view::reveal);
              }
              view.redraw();
            });
  }

  /** Whether the view pans after the current cell or the tank when it leaves the screen. */
  public Variable<Boolean> following() {
    return following;
  }

  /** Where an agent is drawn. */
  public Point shownAt(Agent agent) {
    Moment moment = debugger.moment();
    int index = moment.scenario().agents().stream().map(Agent::id).toList().indexOf(agent.id());
    return index < 0 || !MapBoard.canShow(moment, document.scenario())
        ? agent.at()
        : bodiesAt(moment).get(index).at();
  }

  /** The pointer asks about every agent in turn, so a moment's bodies are kept. */
  @SuppressWarnings("ReferenceEquality") // Comparing two moments would cost more than is saved.
  private List<Body> bodiesAt(Moment moment) {
    if (moment != keptMoment) {
      keptMoment = moment;
      keptBodies = picture.bodies(moment);
    }
    return keptBodies;
  }

  public void sketch(Sketch sketch) {
    if (hidesAnswers.getAsBoolean()) {
      sketch.beginAsking();
    }
    picture.sketch(sketch, debugger.moment());
    if (debugger.board().isAside()) {
      return;
    }
    debugger
        .breakpoints()
        .get()
        .places()
        .forEach(
            place ->
                cornerOf(sketch, place)
                    .ifPresent(
                        corner ->
                            sketch.disc(
                                Roles.BREAKPOINT,
                                corner.plus(sketch.px(6), sketch.px(6)),
                                sketch.px(5.5))));
    Place picked = selection.place().get();
    if (picked != null) {
      picture.mark(sketch, debugger.moment(), Roles.PICKED, picked);
    }
    Place hovered = selection.hovered().get();
    if (hovered != null) {
      picture.mark(sketch, debugger.moment(), Roles.HOVER, hovered);
    }
  }

  private Optional<Point> cornerOf(Sketch sketch, Place place) {
    return place instanceof Cell cell
        ? Optional.of(sketch.scenario().boxOf(cell).corners().get(0))
        : picture
            .centreOf(debugger.moment(), place)
            .map(at -> at.plus(sketch.px(-24), sketch.px(-24)));
  }

  private Optional<Point> subject(Moment moment) {
    if (moment.scenario().item(selection.item().get()).orElse(null) instanceof Player player
        && moment.isFrameEnd()) {
      return Optional.of(shownAt(player));
    }
    SearchMoment search = moment.search();
    if (search != null && search.underWay()) {
      return picture.centreOf(moment, search.search().placeAt(search.step()));
    }
    return picture
        .focus(moment)
        .or(() -> moment.tank().map(tank -> moment.tankState(moment.watched()).body().at()))
        .or(() -> picture.board(moment.scenario()).focus(moment));
  }
}
