package org.sightline.page.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sightline.course.check.Report;
import org.sightline.files.JsonFile;
import org.sightline.files.ScenarioJson;
import org.sightline.files.TextFile;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioWriter;

/** What Find my bug found, as it comes back from the worker. */
record BugReport(
    String summary, List<String> remarks, List<Failing> failures, boolean earnsFullPoints) {
  record Failing(String sentence, Scenario scenario) {}

  static BugReport of(
      String summary, List<String> remarks, Report report, boolean earnsFullPoints) {
    return new BugReport(
        summary,
        remarks,
        report.failures().stream()
            .map(
                failure ->
                    new Failing(
                        failure.sentence(), failure.scenario().withNotes(failure.sentence())))
            .toList(),
        earnsFullPoints);
  }

  String text() {
    return JsonText.inline(
        Map.of(
            "summary",
            summary,
            "full",
            earnsFullPoints,
            "remarks",
            remarks,
            "failures",
            failures.stream()
                .map(
                    failing -> List.of(failing.sentence(), ScenarioWriter.text(failing.scenario())))
                .toList()));
  }

  static BugReport read(String text) {
    try {
      JsonValue json = new JsonFile(new TextFile("The report", text)).parse();
      List<Failing> failures = new ArrayList<>();
      for (JsonValue pair : json.required("failures").entries()) {
        failures.add(
            new Failing(
                pair.entries().get(0).text(),
                ScenarioJson.read("The failing map", pair.entries().get(1).text())));
      }
      return new BugReport(
          json.required("summary").text(),
          json.required("remarks").entries().stream().map(JsonValue::asText).toList(),
          failures,
          json.required("full").truth());
    } catch (BadInput noAnswer) {
      return new BugReport(
          "This browser could not finish testing it. Does one line take very long, such as a sum of"
              + " endless numbers?",
          List.of(),
          List.of(),
          false);
    }
  }
}
