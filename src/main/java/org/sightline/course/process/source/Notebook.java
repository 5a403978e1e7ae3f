package org.sightline.course.process.source;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;

/** A Jupyter notebook as one Python file. */
final class Notebook {
  /** Jupyter's own lines, such as "%matplotlib inline" and "!pip install numpy". */
  private static final Pattern MAGIC = Pattern.compile("(?m)^(\\h*)((?:%{1,2}[A-Za-z]|![^=]).*)");

  private Notebook() {}

  /**
   * Each cell of code follows a comment with its number, by which {@code sightline_code.py} tells
   * them apart.
   */
  static String python(TextFile file) throws BadInput {
    StringBuilder python = new StringBuilder();
    int number = 0;
    for (JsonValue cell : new JsonFile(file).parse().required("cells").entries()) {
      number++;
      if (cell.get("cell_type").asText().equals("code")) {
        JsonValue source = cell.required("source");
        String code =
            source.isScalar()
                ? source.text()
                : source.entries().stream().map(JsonValue::asText).collect(Collectors.joining());
        python.append("# Cell " + number + "\n");
        python.append(MAGIC.matcher(code).replaceAll("$1pass  # $2")).append('\n');
      }
    }
    return python.toString();
  }
}
