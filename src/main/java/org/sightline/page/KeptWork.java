package org.sightline.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.files.JsonFile;
import org.sightline.files.ScenarioJson;
import org.sightline.files.TextFile;
import org.sightline.format.BadInput;
import org.sightline.format.JsonText;
import org.sightline.format.JsonValue;
import org.sightline.format.ScenarioWriter;
import org.sightline.session.SessionState;
import org.sightline.session.StateJson;
import org.sightline.session.document.History;

/**
 * What a tab keeps while the page is away: the place, the undo history, and the address that went
 * with them.
 */
record KeptWork(String fragment, SessionState state, History history) {
  private static final String NAME = "The kept work";

  String text() {
    Map<String, @Nullable Object> tree = StateJson.tree(state);
    tree.put("fragment", fragment);
    tree.put("first", ScenarioWriter.text(history.first()));
    tree.put(
        "edits",
        history.edits().stream()
            .map(edit -> Map.of("name", edit.name(), "after", ScenarioWriter.text(edit.after())))
            .toList());
    tree.put("done", history.done());
    return JsonText.inline(tree);
  }

  static KeptWork read(String text) throws BadInput {
    JsonValue json = new JsonFile(new TextFile(NAME, text)).parse();
    List<History.Edit> edits = new ArrayList<>();
    for (JsonValue edit : json.required("edits").entries()) {
      edits.add(
          new History.Edit(
              edit.required("name").text(),
              ScenarioJson.read(NAME, edit.required("after").text())));
    }
    return new KeptWork(
        json.required("fragment").text(),
        StateJson.read(json),
        new History(
            ScenarioJson.read(NAME, json.required("first").text()),
            edits,
            json.required("done").wholeNumber()));
  }
}
