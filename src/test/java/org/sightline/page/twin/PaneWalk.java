package org.sightline.page.twin;

import static org.sightline.page.twin.StandInBrowser.fire;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Runs a page on the JVM, and returns the text of each of its panes by the pane's name: first at
 * each bookmark, and last after a click in the middle of the map. It is loaded by {@link
 * StandInLoader}, so it speaks only in the JDK's types.
 */
public final class PaneWalk implements BiFunction<String, Integer, List<Map<String, String>>> {
  private static final List<String> ALWAYS_SHOWN =
      List.of("caption", "caveat", "narration", "editor", "suggestions", "legend", "code");

  private StandInElement body;

  @Override
  public List<Map<String, String>> apply(String pageData, Integer bookmarks) {
    body = StandInBrowser.open(pageData);
    List<Map<String, String>> stops = new ArrayList<>();
    for (int bookmark = 0; bookmark < bookmarks; bookmark++) {
      fire("bookmarks", "change", Map.of("value", "" + bookmark));
      stops.add(panes());
    }
    Map<String, Object> middle = Map.of("clientX", 450.0, "clientY", 300.0, "pointerType", "mouse");
    fire("map", "pointerdown", middle);
    fire("map", "pointerup", middle);
    stops.add(panes());
    return stops;
  }

  private Map<String, String> panes() {
    Map<String, String> panes = new LinkedHashMap<>();
    if (StandInBrowser.byId("question").isPresent()) {
      panes.put("question", textOf("question"));
      fire("stop-asking", "click", Map.of());
    }
    ALWAYS_SHOWN.forEach(id -> panes.put(id, textOf(id)));
    List<StandInElement> tabs =
        body.all().filter(element -> "tab".equals(element.attributes.get("role"))).toList();
    panes.put("tabs", tabs.stream().map(StandInElement::text).collect(Collectors.joining()));
    for (String tab : tabs.stream().map(element -> element.attributes.get("id")).toList()) {
      fire(tab, "click", Map.of());
      panes.put(tab, textOf("panel"));
    }
    return panes;
  }

  private static String textOf(String id) {
    return StandInBrowser.byId(id).map(StandInElement::text).orElse("");
  }
}
