package org.sightline.course.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;

/**
 * The lines of JSON that pass to and from {@code sightline_runner.py}, on a desktop and in a page
 * alike.
 */
public final class PythonProtocol {
  /** The modules that run a student's code, which lie beside this class. */
  public static final List<String> MODULES =
      List.of(
          "sightline_code.py",
          "sightline_runner.py",
          "sightline_streams.py",
          "sightline_tank.py",
          "sightline_versions.py",
          "sightline_work.py");

  private PythonProtocol() {}

  /** Returns the line that sends the code. {@link #complaints} reads Python's answer. */
  public static String load(Source source) {
    return JsonText.inline(
        Map.of(
            "name",
            source.name(),
            "text",
            source.text(),
            "companions",
            source.companions(),
            "folder",
            source.folder(),
            "data",
            source.data(),
            "behaviour",
            source.isBehaviour()));
  }

  /** Returns the line that asks for a search. {@link #transcript} reads Python's answer. */
  public static String search(Request request) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("width", request.width());
    tree.put("costs", Base64.getEncoder().encodeToString(request.costs()));
    tree.put("moves", Base64.getEncoder().encodeToString(request.moves()));
    tree.put("start", List.of(request.start().x(), request.start().y()));
    tree.put("goal", List.of(request.goal().x(), request.goal().y()));
    tree.put("used", request.usedObject());
    tree.put("reload", request.reload());
    tree.put("watched", request.watched());
    tree.put("mostWork", request.mostWork());
    tree.put("mostExpansions", request.mostExpansions());
    tree.put("mostCallsKept", List.of(request.mostCallsKept(false), request.mostCallsKept(true)));
    return JsonText.inline(tree);
  }

  public static List<DoesNotCompile.Complaint> complaints(String answer, Source source)
      throws BadInput {
    List<DoesNotCompile.Complaint> complaints = new ArrayList<>();
    for (JsonValue complaint : parsed(answer).required("complaints").entries()) {
      complaints.add(
          source
              .complaintAt(line(complaint.get("line")), complaint.get("message").text())
              .mayCompileElsewhere(complaint.get("later").truth()));
    }
    return complaints;
  }

  public static Transcript transcript(String answer) throws BadInput {
    JsonValue json = parsed(answer);
    List<Transcript.Call> calls = new ArrayList<>();
    for (Object call : (List<?>) requireNonNull(json.required("calls").tree())) {
      calls.add(call((List<?>) call));
    }
    List<Cell> path = new ArrayList<>();
    for (JsonValue cell : json.required("path").entries()) {
      path.add(cell.cell());
    }
    List<Remark> remarks = new ArrayList<>();
    for (JsonValue remark : json.required("remarks").entries()) {
      List<JsonValue> parts = remark.entries();
      remarks.add(
          new Remark(
              Remark.Kind.valueOf(parts.get(0).text()),
              line(parts.get(1)),
              Wording.visible(parts.get(2).text())));
    }
    return new Transcript(
        calls,
        json.get("expansions").wholeNumber(),
        Transcript.Outcome.valueOf(json.get("outcome").text()),
        path,
        Wording.visible(json.get("detail").text()),
        line(json.get("line")),
        json.get("leftThread").truth(),
        json.get("effort").number(),
        remarks);
  }

  /** Reads one call. A check has tens of thousands of calls, so each is a flat list. */
  private static Transcript.Call call(List<?> parts) {
    IntUnaryOperator number = index -> ((Number) parts.get(index)).intValue();
    return new Transcript.Call(
        Transcript.Kind.valueOf((String) parts.get(0)),
        new SourceLine((String) parts.get(1), number.applyAsInt(2)),
        new Cell(number.applyAsInt(3), number.applyAsInt(4)),
        new Cell(number.applyAsInt(5), number.applyAsInt(6)),
        Wording.visible((String) parts.get(7)));
  }

  private static SourceLine line(JsonValue pair) throws BadInput {
    return new SourceLine(pair.entries().get(0).text(), pair.entries().get(1).wholeNumber());
  }

  private static JsonValue parsed(String answer) throws BadInput {
    return new JsonFile(new TextFile("Python's answer", answer)).parse();
  }
}
