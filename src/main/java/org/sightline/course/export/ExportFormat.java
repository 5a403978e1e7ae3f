package org.sightline.course.export;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.NamedValues;
import org.sightline.world.setting.Settings;

/** The kinds of file that a run can be exported as. Each name is also the extension. */
public enum ExportFormat {
  PNG,
  SVG,
  GIF,
  HTML,
  CSV;

  /** Whether the file shows a range of positions, and not a single position. */
  public boolean isRange() {
    return this != PNG && this != SVG;
  }

  public static ExportFormat of(Path file) throws BadInput {
    String extension = FilenameUtils.getExtension(file.toString().replace(':', '_'));
    List<String> endings = Stream.of(values()).map(kind -> "." + Settings.spelling(kind)).toList();
    String why = "an export's name must end in " + Wording.oneOf(endings);
    return NamedValues.find(
            extension.equalsIgnoreCase("htm") ? "html" : extension, List.of(values()))
        .orElseThrow(() -> new BadInput(file.toString(), why));
  }
}
