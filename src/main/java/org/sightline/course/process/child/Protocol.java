package org.sightline.course.process.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.api.Cell;
import org.sightline.course.check.Request;
import org.sightline.world.Wording;

/**
 * The bytes that pass between Sightline and the child JVM. Java's own serialisation is slower than
 * the searches, and would have Sightline build objects that the child names.
 */
public final class Protocol {
  interface Reader<T> {
    T read() throws IOException;
  }

  private Protocol() {}

  public static void write(DataOutputStream out, Classes classes) throws IOException {
    out.writeUTF(classes.main());
    out.writeInt(classes.byName().size());
    for (Map.Entry<String, byte[]> one : classes.byName().entrySet()) {
      out.writeUTF(one.getKey());
      write(out, one.getValue());
    }
  }

  static Classes classes(DataInputStream in) throws IOException {
    String main = in.readUTF();
    return new Classes(
        list(in, () -> Map.entry(in.readUTF(), in.readNBytes(in.readInt()))).stream()
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
        main);
  }

  public static void write(DataOutputStream out, Request request) throws IOException {
    out.writeInt(request.width());
    write(out, request.costs());
    write(out, request.moves());
    out.writeDouble(request.diagonal());
    write(out, request.start());
    write(out, request.goal());
    out.writeBoolean(request.usedObject());
    out.writeUTF(request.manner().name());
    ShapeProtocol.write(out, request.invocation());
    ShapeProtocol.write(out, request.tap());
    out.flush();
  }

  static Request request(DataInputStream in) throws IOException {
    return new Request(
        in.readInt(),
        in.readNBytes(in.readInt()),
        in.readNBytes(in.readInt()),
        in.readDouble(),
        cell(in),
        cell(in),
        in.readBoolean(),
        Request.Manner.valueOf(in.readUTF()),
        ShapeProtocol.invocation(in),
        ShapeProtocol.tap(in));
  }

  static void write(DataOutputStream out, Transcript transcript) throws IOException {
    out.writeInt(transcript.calls().size());
    for (Transcript.Call call : transcript.calls()) {
      out.writeUTF(call.kind().name());
      write(out, call.line());
      write(out, call.from());
      write(out, call.to());
      out.writeUTF(call.text());
      out.writeInt(call.after());
    }
    out.writeLong(transcript.expansions());
    out.writeUTF(transcript.outcome().name());
    out.writeInt(transcript.path().size());
    for (Cell cell : transcript.path()) {
      write(out, cell);
    }
    out.writeUTF(transcript.detail());
    write(out, transcript.line());
    out.writeBoolean(transcript.leftThread());
    out.writeDouble(transcript.effort());
    out.writeInt(transcript.remarks().size());
    for (Remark remark : transcript.remarks()) {
      out.writeUTF(remark.kind().name());
      write(out, remark.line());
      out.writeUTF(remark.text());
    }
    for (String text :
        List.of(
            transcript.dump().lines(), transcript.dump().answer(), transcript.dump().printed())) {
      write(out, text.getBytes(UTF_8));
    }
    out.flush();
  }

  /** Reads a transcript. Throws {@link IllegalArgumentException} if other bytes are in the pipe. */
  public static Transcript transcript(DataInputStream in, UnaryOperator<String> fileNames)
      throws IOException {
    return new Transcript(
        list(
            in,
            () ->
                new Transcript.Call(
                    Transcript.Kind.valueOf(in.readUTF()),
                    line(in, fileNames),
                    cell(in),
                    cell(in),
                    Wording.visible(in.readUTF()),
                    in.readInt())),
        in.readLong(),
        Transcript.Outcome.valueOf(in.readUTF()),
        list(in, () -> cell(in)),
        Wording.visible(in.readUTF()),
        line(in, fileNames),
        in.readBoolean(),
        in.readDouble(),
        list(
            in,
            () ->
                new Remark(
                    Remark.Kind.valueOf(in.readUTF()),
                    line(in, fileNames),
                    Wording.visible(in.readUTF()))),
        new Transcript.Dump(longText(in), longText(in), longText(in)));
  }

  private static String longText(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), UTF_8);
  }

  private static void write(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static void write(DataOutputStream out, Cell cell) throws IOException {
    out.writeInt(cell.x());
    out.writeInt(cell.y());
  }

  private static void write(DataOutputStream out, SourceLine line) throws IOException {
    out.writeUTF(line.file());
    out.writeInt(line.number());
  }

  private static SourceLine line(DataInputStream in, UnaryOperator<String> fileNames)
      throws IOException {
    return new SourceLine(fileNames.apply(in.readUTF()), in.readInt());
  }

  private static Cell cell(DataInputStream in) throws IOException {
    return new Cell(in.readInt(), in.readInt());
  }

  static <T> List<T> list(DataInputStream in, Reader<T> entry) throws IOException {
    List<T> list = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      list.add(entry.read());
    }
    return list;
  }
}
