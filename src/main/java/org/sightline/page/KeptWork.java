package org.sightline.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.files.ScenarioJson;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.session.document.History;
import org.sightline.session.document.Version;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioWriter;

/**
 * What a tab keeps while the page is away: the place, the undo history, and the address that went
 * with them.
 *
 * @param time when it was kept, in milliseconds since 1970
 */
record KeptWork(double time, String fragment, SessionState state, History history) {
  private static final String NAME = "The kept work";

  String text() {
    Map<String, @Nullable Object> tree = StateJson.tree(state);
    tree.put("fragment", fragment);
    tree.put("time", time);
    tree.put("first", tree("", history.first()));
    tree.put(
        "edits", history.edits().stream().map(edit -> tree(edit.name(), edit.after())).toList());
    tree.put("done", history.done());
    return JsonText.inline(tree);
  }

  private static Map<String, String> tree(String edit, Version after) {
    return Map.of(
        "name", edit, "scenario", ScenarioWriter.text(after.scenario()), "file", after.file());
  }

  private static Version version(JsonValue json) throws BadInput {
    return new Version(
        ScenarioJson.read(NAME, json.required("scenario").text()), json.required("file").text());
  }

  static KeptWork read(String text) throws BadInput {
    JsonValue json = PageData.parsed(NAME, text);
    List<History.Edit> edits = new ArrayList<>();
    for (JsonValue edit : json.required("edits").entries()) {
      edits.add(new History.Edit(edit.required("name").text(), version(edit)));
    }
    return new KeptWork(
        json.required("time").number(),
        json.required("fragment").text(),
        StateJson.read(json),
        new History(version(json.required("first")), edits, json.required("done").wholeNumber()));
  }
}
