package org.sightline.course.process.child;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.variables.LineLog;
import org.sightline.course.check.shape.Invocation;
import org.sightline.course.check.shape.MapForm;
import org.sightline.course.check.shape.Tap;

/** The part of the {@link Protocol} that says how to call a method of its own shape. */
final class ShapeProtocol {
  private ShapeProtocol() {}

  static void write(DataOutputStream out, @Nullable Invocation call) throws IOException {
    out.writeBoolean(call != null);
    if (call != null) {
      out.writeUTF(call.function());
      out.writeBoolean(call.makesObject());
      for (List<Invocation.Given> values :
          List.of(call.making(), call.arguments(), call.globals())) {
        out.writeInt(values.size());
        for (Invocation.Given given : values) {
          write(out, List.of(given.name(), given.kind().name(), given.text()));
        }
      }
      out.writeUTF(call.form().name());
      out.writeInt(call.rows().size());
      for (List<String> row : call.rows()) {
        out.writeUTF(String.join("|", row));
      }
      out.writeInt(call.moves());
    }
  }

  static @Nullable Invocation invocation(DataInputStream in) throws IOException {
    return in.readBoolean()
        ? new Invocation(
            in.readUTF(),
            in.readBoolean(),
            given(in),
            given(in),
            given(in),
            MapForm.valueOf(in.readUTF()),
            Protocol.list(in, () -> List.of(in.readUTF().split("\\|", 0))),
            "",
            in.readInt())
        : null;
  }

  private static List<Invocation.Given> given(DataInputStream in) throws IOException {
    return Protocol.list(in, () -> texts(in)).stream()
        .map(
            parts ->
                new Invocation.Given(
                    parts.get(0), Invocation.Kind.valueOf(parts.get(1)), parts.get(2)))
        .toList();
  }

  static void write(DataOutputStream out, @Nullable Tap tap) throws IOException {
    out.writeBoolean(tap != null);
    if (tap != null) {
      out.writeUTF(tap.file());
      out.writeInt(tap.line());
      out.writeUTF(tap.kind().name());
      write(out, tap.x());
      write(out, tap.y());
    }
  }

  static @Nullable Tap tap(DataInputStream in) throws IOException {
    return in.readBoolean()
        ? new Tap(
            in.readUTF(), in.readInt(), LineLog.Kind.valueOf(in.readUTF()), texts(in), texts(in))
        : null;
  }

  private static void write(DataOutputStream out, List<String> texts) throws IOException {
    out.writeInt(texts.size());
    for (String text : texts) {
      out.writeUTF(text);
    }
  }

  private static List<String> texts(DataInputStream in) throws IOException {
    return Protocol.list(in, in::readUTF);
  }
}
