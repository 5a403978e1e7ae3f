package org.sightline.course.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Python;
import org.sightline.course.process.Terms;
import org.sightline.course.process.source.SourceFiles;
import org.sightline.world.format.BadInput;

/** Pathfinders for tests: the correct ones in the resources, and one-line changes to them. */
public final class Submissions {
  public static final Python PYTHON = Python.onThePath();

  private Submissions() {}

  public static Source correct(String name) {
    try {
      return new SourceFiles().read(Path.of("src/test/resources/pathfinders/" + name + ".java"));
    } catch (BadInput e) {
      throw new AssertionError(e);
    }
  }

  public static String changed(String old, String replacement) {
    String text = correct("LazyDeletion").text();
    assertThat(text).contains(old);
    return text.replace(old, replacement);
  }

  /** With a statement put in on line 13, before the search begins. */
  public static String beginningWith(String statement) {
    return changed("g.put(start, 0.0);", statement + " g.put(start, 0.0);");
  }

  public static Report check(Source source, int seed) {
    try {
      return CompiledCode.check(source, PYTHON, seed, Prober.Wishes.NONE);
    } catch (BadInput noPython) {
      throw new AssertionError(noPython);
    }
  }

  public static CompiledCode compiled(Source source) throws DoesNotCompile {
    try {
      return new CompiledCode(source, PYTHON, Terms.ofAuthor());
    } catch (BadInput noPython) {
      throw new AssertionError(noPython);
    }
  }

  /** The correct one in Python, with one change. Its line 5 is "closed = set()". */
  public static String inPython(String old, String replacement) {
    try {
      String text = Files.readString(Path.of("src/test/resources/pathfinders/astar.py"));
      assertThat(text).contains(old);
      return text.replace(old, replacement);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
