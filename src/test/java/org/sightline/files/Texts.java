package org.sightline.files;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** Reads files that exist only as text. */
public final class Texts {
  private Texts() {}

  static Scenario read(String name, String text) throws BadInput {
    return read(name, text.getBytes(StandardCharsets.UTF_8));
  }

  static Scenario read(String name, byte[] bytes) throws BadInput {
    return ScenarioFiles.read(name, new ByteArrayInputStream(bytes));
  }

  public static String refusal(String name, String text) {
    return assertThrows(BadInput.class, () -> read(name, text)).getMessage();
  }
}
