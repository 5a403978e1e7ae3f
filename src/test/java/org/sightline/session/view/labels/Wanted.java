package org.sightline.session.view.labels;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.sightline.algorithm.navigation.Funnel;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.session.question.Prediction;
import org.sightline.session.view.labels.Shown.Round;
import org.sightline.session.view.labels.Shown.Text;
import org.sightline.topic.circumnavigate.CircumnavigateRoles;
import org.sightline.topic.crowd.CrowdRoles;
import org.sightline.topic.search.SearchRoles;

/** What a pane must say, so that labels cannot be kept in order by leaving them out. */
final class Wanted {
  private static final int FEW_AGENTS = 6;

  /** In screen pixels. */
  private static final double LEGIBLE = 10;

  private Wanted() {}

  /** Returns whether each label that matters is there. */
  static Map<String, Boolean> labels(Shown pane, String said) {
    Map<String, Boolean> wanted = new LinkedHashMap<>();
    boolean isWorking =
        pane.isSearching()
            || pane.moment.step().flatMap(step -> step.subject(Funnel.State.class)).isPresent();
    if (pane.isMap()
        && !isWorking
        && !pane.scenario().compare()
        && pane.scenario().agents().size() <= FEW_AGENTS) {
      pane.bodies().forEach((name, body) -> want(pane, name, body, wanted));
    }
    var search = pane.moment.search();
    List<String> path =
        search == null || pane.towns().isEmpty()
            ? List.of()
            : search.recorded().orElseThrow().pathAt(search.step()).stream()
                .map(Object::toString)
                .toList();
    pane.towns()
        .forEach(
            (name, town) -> {
              if (path.contains(name)
                  || Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(said).find()) {
                want(pane, name, town, wanted);
              }
            });
    if (pane.isMap() && !pane.scenario().compare()) {
      pane.scenario().doors().stream()
          .filter(door -> said.contains(door.id()))
          .forEach(
              door ->
                  want(
                      pane,
                      door.id(),
                      new Round(pane.scenario().centreOf(door.tiles().get(0)), 0),
                      wanted));
    }
    for (Role route :
        List.of(CircumnavigateRoles.CLOCKWISE, CircumnavigateRoles.COUNTER_CLOCKWISE)) {
      if (pane.sketch.drawn().containsKey(route) && pane.sketch.shows(route)) {
        wanted.put(
            "the length of " + route.layer().label(),
            pane.texts.stream()
                .anyMatch(
                    text -> text.role().layer() == route.layer() && text.words().contains(" px")));
      }
    }
    if (pane.isDiagram) {
      Map.of(
              CrowdRoles.VELOCITY_OBSTACLE,
              "hits",
              CrowdRoles.CHOSEN_VELOCITY,
              "chosen",
              CrowdRoles.PREFERRED,
              "preferred")
          .forEach(
              (role, word) -> {
                if (pane.sketch.drawn().containsKey(role)) {
                  wanted.put(
                      word, pane.texts.stream().anyMatch(text -> text.words().startsWith(word)));
                }
              });
    }
    return wanted;
  }

  private static void want(Shown pane, String name, Round thing, Map<String, Boolean> wanted) {
    if (pane.view().contains(thing.centre())) {
      wanted.put(
          name, pane.texts.stream().anyMatch(text -> text.words().split(":", -1)[0].equals(name)));
    }
  }

  /**
   * Finds the places that a question asks about whose numbers cannot be read, and returns how many
   * lie outside the view.
   */
  static int numbers(
      Shown pane, Prediction question, Function<Place, Point> centreOf, Consumer<String> fault) {
    int outside = 0;
    for (Place place : question.candidates()) {
      Point centre = centreOf.apply(place);
      if (!pane.view()
          .grown(place instanceof Cell ? -0.4 * pane.scenario().tileSize() : 0)
          .contains(centre)) {
        outside++;
      } else if (!isLegible(pane, place, centre, question.asksForF())) {
        fault.accept("the question's numbers for " + place + " cannot be read");
      }
    }
    return outside;
  }

  private static boolean isLegible(Shown pane, Place place, Point centre, boolean isSum) {
    List<Text> legible =
        pane.texts.stream()
            .filter(text -> text.caption().size() * pane.scale() >= LEGIBLE)
            .toList();
    if (place instanceof Cell cell) {
      long written =
          legible.stream()
              .filter(text -> text.isNumber() || text.words().matches("[fgh] [\\d.]+"))
              .filter(text -> pane.scenario().cellAt(text.caption().at()).equals(cell))
              .count();
      // The h of the goal is 0, and is not written.
      boolean isGoal =
          pane.bodies().values().stream()
              .anyMatch(body -> pane.scenario().cellAt(body.centre()).equals(cell));
      return written >= (isSum && !isGoal ? 2 : 1);
    }
    Misreading reader = new Misreading(pane, any -> {});
    return legible.stream()
        .filter(text -> text.role() == SearchRoles.NODE_NUMBERS)
        .anyMatch(
            text ->
                pane.towns().isEmpty()
                    ? text.words().startsWith(place + ": ")
                    : text.area().distanceTo(centre) < pane.sketch.px(90)
                        && reader.areNumbersOf(place.toString(), text.words()));
  }
}
