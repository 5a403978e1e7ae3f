package org.sightline.session;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.course.Quiz;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Watch;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Bookmark;
import org.sightline.world.Limits;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.FormatOne;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioReader;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.graph.NodeName;
import org.sightline.world.setting.Settings;

/** A {@link SessionState} as JSON. Links hold this, so a key that is released keeps its meaning. */
public final class StateJson {
  private StateJson() {}

  public static Map<String, @Nullable Object> tree(SessionState state) {
    Map<String, @Nullable Object> tree = new LinkedHashMap<String, @Nullable Object>();
    tree.put("format", ScenarioReader.FORMAT);
    tree.put("place", ScenarioWriter.json(state.place()));
    tree.put("bookmark", state.bookmark());
    tree.put("asking", ScenarioWriter.json(state.asking()));
    tree.put("right", state.score().right());
    tree.put("asked", state.score().asked());
    Breakpoints stops = state.breakpoints();
    tree.put(
        "rows",
        stops.rows().stream()
            .map(row -> List.<Object>of(row.title(), row.index(), row.code()))
            .toList());
    tree.put("places", stops.places().stream().map(StateJson::tree).toList());
    tree.put("events", ScenarioWriter.json(stops.events().stream().sorted().toList()));
    if (!stops.watches().isEmpty()) {
      tree.put(
          "watches",
          stops.watches().stream()
              .map(
                  watch ->
                      List.of(watch.variable(), Settings.spelling(watch.test()), watch.value()))
              .toList());
    }
    tree.put("speed", state.speed());
    tree.put("tab", state.tab());
    tree.put("selected", state.selected());
    tree.put("picked", state.picked() == null ? null : tree(state.picked()));
    return tree;
  }

  private static Object tree(Place place) {
    return place instanceof Cell cell ? List.of(cell.x(), cell.y()) : place.toString();
  }

  public static SessionState read(JsonValue json) throws BadInput {
    // The place is written as a scenario's bookmark. Links of release 1.0.0 name no format.
    JsonValue written = json.required("place");
    Bookmark place =
        ScenarioReader.settings(
            json.has("format") ? written : FormatOne.migrated(written), Bookmark.SETTINGS);
    Integer step = place.step();
    if (place.frame() < 0 || place.frame() > Limits.LAST_FRAME || (step != null && step < 1)) {
      throw json.fault("the place is not on the timeline");
    }
    return new SessionState(
        place,
        json.required("bookmark").wholeNumber(),
        json.required("asking").named(List.of(SessionState.Asking.values())),
        new Quiz.Score(json.required("right").wholeNumber(), json.required("asked").wholeNumber()),
        breakpoints(json),
        json.required("speed").wholeNumber(),
        textOrNull(json.get("tab")),
        textOrNull(json.get("selected")),
        json.get("picked").tree() == null ? null : place(json.get("picked")));
  }

  private static @Nullable String textOrNull(JsonValue json) throws BadInput {
    return json.tree() == null ? null : json.text();
  }

  private static Breakpoints breakpoints(JsonValue json) throws BadInput {
    Set<Breakpoints.Row> rows = new LinkedHashSet<>();
    for (JsonValue row : json.required("rows").entries()) {
      List<JsonValue> parts = row.entries();
      if (parts.size() != 3) {
        throw row.fault("a row has a title, a number and its text");
      }
      rows.add(
          new Breakpoints.Row(
              parts.get(0).text(), parts.get(1).wholeNumber(), parts.get(2).text()));
    }
    Set<Place> places = new LinkedHashSet<>();
    for (JsonValue place : json.required("places").entries()) {
      places.add(place(place));
    }
    Set<EventType> events = new LinkedHashSet<>();
    for (JsonValue event : json.required("events").entries()) {
      events.add(event.named(List.of(EventType.values())));
    }
    return new Breakpoints(
        rows, places, events, json.has("watches") ? watches(json.get("watches")) : Set.of());
  }

  private static Set<Watch> watches(JsonValue json) throws BadInput {
    Set<Watch> watches = new LinkedHashSet<>();
    for (JsonValue watch : json.entries()) {
      List<JsonValue> parts = watch.entries();
      if (parts.size() != 3) {
        throw watch.fault("a watch has a variable, a test and a value");
      }
      watches.add(
          new Watch(
              parts.get(0).text(),
              parts.get(1).named(List.of(Watch.Test.values())),
              parts.get(2).text()));
    }
    return watches;
  }

  private static Place place(JsonValue json) throws BadInput {
    return json.isScalar() ? new NodeName(json.text()) : json.cell();
  }
}
