package org.sightline.course.check.challenge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.sightline.course.check.Source;

/** Students' behaviours for tests. */
public final class Behaviours {
  private Behaviours() {}

  public static Source named(String file) throws IOException {
    return new Source(
        file,
        IOUtils.resourceToString(
            "/behaviours/" + file + (file.endsWith(".java") ? ".txt" : ""), UTF_8));
  }

  /** Its first statement is on line 3, and it has a counter, calls. */
  public static Source inPython(String... statements) {
    return new Source(
        "mine.py", "calls = []\ndef think(tank):\n    " + String.join("\n    ", statements) + "\n");
  }

  /** Likewise. */
  public static Source inJava(String... statements) {
    return new Source(
        "Mine.java",
        "import org.sightline.api.*; public class Mine implements TankBehaviour { static int"
            + " calls;\n"
            + "public void think(Tank tank) {\n"
            + String.join("\n", statements)
            + "\n}}");
  }
}
