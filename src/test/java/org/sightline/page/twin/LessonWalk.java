package org.sightline.page.twin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Runs a page on the JVM, and goes through every bookmark and every tab. Each step that it returns
 * has the "id" of an element, the "type" and "properties" of an event that the element got, and
 * what was then "shown". It is loaded by {@link StandInLoader}, so it speaks only in the JDK's
 * types.
 */
public final class LessonWalk implements BiFunction<String, Integer, List<Map<String, Object>>> {
  private final List<Map<String, Object>> steps = new ArrayList<>();
  private final Map<StandInElement, List<String>> lastMarks = new HashMap<>();
  private StandInElement body;

  @Override
  public List<Map<String, Object>> apply(String pageData, Integer bookmarks) {
    body = StandInBrowser.open(pageData);
    for (int bookmark = 0; bookmark < bookmarks; bookmark++) {
      fire("bookmarks", "change", Map.of("value", "" + bookmark));
      StandInBrowser.byId("stop-asking")
          .ifPresent(asking -> fire("stop-asking", "click", Map.of()));
      openEveryTab();
    }
    // A click brings out the pane of a cell, a node or a tank.
    Map<String, Object> middle = Map.of("clientX", 450.0, "clientY", 300.0, "pointerType", "mouse");
    fire("map", "pointerdown", middle);
    fire("map", "pointerup", middle);
    openEveryTab();
    return steps;
  }

  private void openEveryTab() {
    body.all()
        .filter(element -> "tab".equals(element.attributes.get("role")))
        .map(tab -> tab.attributes.get("id"))
        .toList()
        .forEach(tab -> fire(tab, "click", Map.of()));
  }

  private void fire(String id, String type, Map<String, Object> properties) {
    StandInBrowser.fire(id, type, properties);
    String shown =
        body.all()
            .filter(this::isNews)
            .flatMap(element -> element.shown().stream())
            .collect(Collectors.joining("\n"));
    steps.add(Map.of("id", id, "type", type, "properties", properties, "shown", shown));
  }

  /** A picture is long, so it is listed only when it has changed. */
  private boolean isNews(StandInElement element) {
    return element.marks.isEmpty()
        || !element.marks.equals(lastMarks.put(element, List.copyOf(element.marks)));
  }
}
