package org.sightline.course.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;
import org.sightline.course.check.shape.Invocation;
import org.sightline.course.check.shape.Outline;
import org.sightline.course.check.shape.Tap;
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
          "sightline_grid.py",
          "sightline_lines.py",
          "sightline_log.py",
          "sightline_outline.py",
          "sightline_pacman.py",
          "sightline_recorder.py",
          "sightline_runner.py",
          "sightline_shapes.py",
          "sightline_streams.py",
          "sightline_tank.py",
          "sightline_versions.py",
          "sightline_watch.py",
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
    tree.put("diagonal", "" + request.diagonal());
    tree.put("mostLines", request.mostLines());
    tree.put("ownCall", request.manner() == Request.Manner.OWN_CALL);
    tree.put(
        "invocation",
        Optional.ofNullable(request.invocation()).map(PythonProtocol::tree).orElse(Map.of()));
    Tap tap = request.tap();
    tree.put(
        "tap",
        tap == null
            ? List.of()
            : List.of(tap.file(), tap.line(), tap.kind().name(), tap.x(), tap.y()));
    return JsonText.inline(tree);
  }

  private static Map<String, Object> tree(Invocation call) {
    Map<String, Object> tree = new LinkedHashMap<>();
    tree.put("function", call.function());
    tree.put("makesObject", call.makesObject());
    tree.put("making", tree(call.making()));
    tree.put("arguments", tree(call.arguments()));
    tree.put("globals", tree(call.globals()));
    tree.put("form", call.form().name());
    tree.put("rows", call.rows().stream().map(row -> String.join("|", row)).toList());
    tree.put("ends", call.ends());
    tree.put("moves", call.moves());
    return tree;
  }

  private static List<List<String>> tree(List<Invocation.Given> values) {
    return values.stream()
        .map(given -> List.of(given.name(), given.kind().name(), given.text()))
        .toList();
  }

  /** Reads what the file offers to call, from Python's answer to {@link #load}. */
  public static Outline outline(String answer) throws BadInput {
    JsonValue json = parsed(answer).required("outline");
    List<Outline.Routine> routines = new ArrayList<>();
    for (JsonValue routine : json.required("routines").entries()) {
      routines.add(
          new Outline.Routine(
              routine.get("name").text(),
              !routine.get("static").truth(),
              parameters(routine.get("making")),
              parameters(routine.get("parameters"))));
    }
    return new Outline(
        json.get("takesGrid").truth(),
        routines,
        json.get("globals").entries().stream()
            .map(name -> new Outline.Global(name.asText(), Outline.Type.ANY, 0))
            .toList());
  }

  private static List<Outline.Parameter> parameters(JsonValue list) throws BadInput {
    List<Outline.Parameter> parameters = new ArrayList<>();
    for (JsonValue pair : list.entries()) {
      parameters.add(
          new Outline.Parameter(
              pair.entries().get(0).text(), Outline.Type.ANY, pair.entries().get(1).truth()));
    }
    return parameters;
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
    List<JsonValue> dump = json.required("dump").entries();
    return new Transcript(
        calls,
        json.get("expansions").wholeNumber(),
        Transcript.Outcome.valueOf(json.get("outcome").text()),
        path,
        Wording.visible(json.get("detail").text()),
        line(json.get("line")),
        json.get("leftThread").truth(),
        json.get("effort").number(),
        remarks,
        new Transcript.Dump(dump.get(0).text(), dump.get(1).text(), dump.get(2).text()));
  }

  /** Reads one call. A check has tens of thousands of calls, so each is a flat list. */
  private static Transcript.Call call(List<?> parts) {
    IntUnaryOperator number = index -> ((Number) parts.get(index)).intValue();
    return new Transcript.Call(
        Transcript.Kind.valueOf((String) parts.get(0)),
        new SourceLine((String) parts.get(1), number.applyAsInt(2)),
        new Cell(number.applyAsInt(3), number.applyAsInt(4)),
        new Cell(number.applyAsInt(5), number.applyAsInt(6)),
        Wording.visible((String) parts.get(7)),
        number.applyAsInt(8));
  }

  private static SourceLine line(JsonValue pair) throws BadInput {
    return new SourceLine(pair.entries().get(0).text(), pair.entries().get(1).wholeNumber());
  }

  private static JsonValue parsed(String answer) throws BadInput {
    return new JsonFile(new TextFile("Python's answer", answer)).parse();
  }
}
