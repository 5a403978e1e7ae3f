package org.sightline.course.process;

import java.util.ArrayList;
import java.util.List;
import org.sightline.course.process.confine.Jvm;
import org.sightline.world.format.BadInput;

/** Says in a report which layers of confinement are in force on this machine. */
public final class Confined {
  private Confined() {}

  /** The sentence names Python only if this machine has a Python. */
  public static String sentence(Python python) {
    List<String> byLanguageAlone = new ArrayList<>();
    if (!Jvm.CONFINEMENT.isByKernel()) {
      byLanguageAlone.add("Java");
    }
    try {
      if (!python.find().confinement().isByKernel()) {
        byLanguageAlone.add("Python");
      }
    } catch (BadInput noPython) {
      // With no Python, no Python code was run.
    }
    return byLanguageAlone.isEmpty()
        ? "Code is confined by its language and by the kernel."
        : "Code in "
            + String.join(" and ", byLanguageAlone)
            + " is confined by its language alone, which stops accidents but not intent. The"
            + " kernel's layer needs Linux with Landlock.";
  }
}
