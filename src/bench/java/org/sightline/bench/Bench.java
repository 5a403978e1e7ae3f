package org.sightline.bench;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.world.format.BadInput;

/** Takes the measures that were asked for, and prints them as Markdown. */
public final class Bench {
  private Bench() {}

  public static void main(String[] args) throws RunnerException, IOException {
    Report report = new Report();
    try {
      Map<String, Measure> measures = measures(System.getProperty("maps", ""));
      for (String name : chosen(measures.keySet())) {
        System.err.println("Measuring " + name);
        measures.get(name).addTo(report);
      }
    } catch (BadInput | Refusal e) {
      System.err.println(e.getMessage());
      System.exit(2);
    } finally {
      // What was measured before a failure is still worth having.
      System.out.print(report.markdown());
    }
  }

  private interface Measure {
    void addTo(Report report) throws RunnerException, IOException, BadInput;
  }

  private static Map<String, Measure> measures(String maps) {
    Map<String, Measure> measures = new LinkedHashMap<>();
    measures.put("search", report -> SearchBenchmark.measure(maps, report));
    measures.put("rebuilding", report -> RebuildBenchmark.measure(maps, report));
    measures.put("big-maps", report -> BigMapsMeasure.measure(maps, report));
    measures.put("recording", report -> RecordingMeasure.measure(maps, report));
    measures.put("seeking", SeekBenchmark::measure);
    measures.put("drawing", report -> DrawBenchmark.measure(maps, report));
    measures.put("editing", EditBenchmark::measure);
    measures.put("crowd", CrowdBenchmark::measure);
    measures.put("scaling", ScaleBenchmark::measure);
    measures.put("roads", RoadSearchBenchmark::measure);
    measures.put("road-view", RoadViewBenchmark::measure);
    measures.put("navigation", report -> NavigationBenchmark.measure(maps, report));
    measures.put("polyanya", report -> PolyanyaBenchmark.measure(maps, report));
    measures.put("avoidance", AvoidanceBenchmark::measure);
    measures.put("squads", SquadBenchmark::measure);
    measures.put("page", PageBenchmark::measure);
    measures.put("programs", ProgramsBenchmark::measure);
    measures.put("games", GamesBenchmark::measure);
    measures.put("loggers", LoggersBenchmark::measure);
    measures.put("marking", MarkingBenchmark::measure);
    measures.put("marking-growth", MarkingBenchmark::measureGrowth);
    return measures;
  }

  private static List<String> chosen(Set<String> known) {
    String asked = System.getProperty("measures", "").strip().toLowerCase(Locale.ROOT);
    List<String> names = asked.isEmpty() ? List.copyOf(known) : List.of(asked.split("[,\\s]+"));
    for (String name : names) {
      if (!known.contains(name)) {
        throw new Refusal(
            "There is no measure \"" + name + "\"; choose from " + String.join(", ", known));
      }
    }
    return names.stream().distinct().toList();
  }
}
