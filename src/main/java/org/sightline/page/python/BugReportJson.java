package org.sightline.page.python;

import java.util.ArrayList;
import java.util.List;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.course.code.BugReport;
import org.sightline.course.code.BugReport.FailingMap;
import org.sightline.files.JsonFile;
import org.sightline.files.ScenarioJson;
import org.sightline.files.TextFile;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;
import org.sightline.world.format.ScenarioWriter;

/** Carries a {@link BugReport} from the worker to the page. */
final class BugReportJson {
  private static final String UNFINISHED =
      "This browser could not finish testing it. Does one line take very long, such as a sum of"
          + " endless numbers?";

  private BugReportJson() {}

  static String text(BugReport report) {
    List<List<String>> failures = new ArrayList<>();
    for (FailingMap map : report.failures()) {
      failures.add(List.of(map.flaw().name(), map.sentence(), ScenarioWriter.text(map.scenario())));
    }
    return JsonText.inline(
        List.of(
            report.summary(),
            report.suspicions(),
            report.remarks(),
            failures,
            report.earnsFullPoints()));
  }

  static BugReport read(String text) {
    try {
      List<JsonValue> parts = new JsonFile(new TextFile("The report", text)).parse().entries();
      List<FailingMap> failures = new ArrayList<>();
      for (JsonValue failure : parts.get(3).entries()) {
        List<String> fields = texts(failure);
        Scenario map = ScenarioJson.read("The failing map", fields.get(2));
        failures.add(new FailingMap(Judgement.Flaw.valueOf(fields.get(0)), fields.get(1), map));
      }
      return new BugReport(
          parts.get(0).text(),
          texts(parts.get(1)),
          texts(parts.get(2)),
          failures,
          parts.get(4).truth());
    } catch (BadInput noAnswer) {
      return new BugReport(UNFINISHED, List.of(), List.of(), List.of(), false);
    }
  }

  private static List<String> texts(JsonValue list) throws BadInput {
    return list.entries().stream().map(JsonValue::asText).toList();
  }
}
