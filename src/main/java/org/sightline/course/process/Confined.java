package org.sightline.course.process;

import java.util.ArrayList;
import java.util.List;
import org.sightline.course.process.confine.Jvm;
import org.sightline.world.format.BadInput;

/** Which layers of confinement are in force on this machine, for a report. */
public final class Confined {
  private Confined() {}

  /** Python is spoken of only if there is one. */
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
      // Then none was run.
    }
    return byLanguageAlone.isEmpty()
        ? "Code is confined by its language and by the kernel."
        : "Code in "
            + String.join(" and ", byLanguageAlone)
            + " is confined by its language alone, which stops accidents but not intent. The"
            + " kernel's layer needs Linux with Landlock.";
  }
}
