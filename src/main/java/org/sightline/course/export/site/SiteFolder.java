package org.sightline.course.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.course.export.ExportRefused;
import org.sightline.files.AtomicFile;
import org.sightline.files.FileFault;
import org.sightline.files.Replacing;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;

/** The folder of a site, with the scripts and the manual that its pages share. */
final class SiteFolder {
  /**
   * Every page of a site has this tag. A page without it is the user's own, and is never replaced.
   */
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"Sightline\">";

  private static final String ELSEWHERE = "choose another folder";
  private static final String PYTHON = "python.js";
  private static final List<String> OF_PYODIDE =
      List.of(
          "pyodide.js",
          "pyodide.asm.js",
          "pyodide.asm.wasm",
          "python_stdlib.zip",
          "pyodide-lock.json");

  /** The kinds of page in a site. A page may replace only a page of the same kind. */
  enum Page {
    GALLERY(text -> !text.contains("\"scenario\":")),
    LESSON(text -> text.contains("\"gallery\":")),
    ASSIGNMENT(text -> text.contains("\"assignment\":"));

    @SuppressWarnings("ImmutableEnumChecker") // A function with no state.
    private final Predicate<String> fits;

    Page(Predicate<String> fits) {
      this.fits = fits;
    }
  }

  private SiteFolder() {}

  /** Makes the folder ready for these pages, unless they would replace the user's own files. */
  static void prepare(Path target, Map<String, Page> pages, @Nullable Path pyodide)
      throws BadInput, ExportRefused {
    String script = LivePage.script();
    String python = pyodide == null ? "" : packed(pyodide);
    Path manual = target.resolve(ManualPage.NAME + ".html");
    try {
      if (Files.exists(target) && !Files.isDirectory(target)) {
        throw new BadInput(target.toString(), "it is a file, and a site needs a folder");
      }
      for (Map.Entry<String, Page> page : pages.entrySet()) {
        Replacing.requireOwn(
            target.resolve(page.getKey() + ".html"),
            text -> text.contains(SIGNATURE) && page.getValue().fits.test(text),
            ELSEWHERE);
      }
      Replacing.requireOwn(
          target.resolve(LivePage.SCRIPT),
          text -> text.startsWith("function teavmRuntime"),
          ELSEWHERE);
      Replacing.requireOwn(manual, text -> text.contains(SIGNATURE), ELSEWHERE);
      if (!python.isEmpty()) {
        Replacing.requireOwn(
            target.resolve(PYTHON), text -> text.contains("window.sightlinePython"), ELSEWHERE);
      }
      Files.createDirectories(target);
    } catch (IOException e) {
      throw FileFault.cannotBe("saved", target.toString(), e);
    }
    AtomicFile.write(target.resolve(LivePage.SCRIPT), script.getBytes(UTF_8));
    AtomicFile.write(manual, ManualPage.withPictures());
    if (!python.isEmpty()) {
      AtomicFile.write(target.resolve(PYTHON), python.getBytes(UTF_8));
    }
  }

  /** Returns the address of the site's own Python, or an empty text if it has none. */
  static String python(@Nullable Path pyodide) {
    return pyodide == null ? "" : PYTHON;
  }

  /** Packs Pyodide as one script, since a page opened from the disk can load only scripts. */
  private static String packed(Path given) throws BadInput {
    Path folder =
        Stream.of(".", "package", "pyodide", "node_modules/pyodide")
            .map(given::resolve)
            .filter(place -> Files.exists(place.resolve(OF_PYODIDE.get(0))))
            .findFirst()
            .orElse(given)
            .normalize();
    Map<String, String> files = new LinkedHashMap<>();
    for (String name : OF_PYODIDE) {
      try {
        files.put(
            name, Base64.getEncoder().encodeToString(Files.readAllBytes(folder.resolve(name))));
      } catch (IOException e) {
        throw new BadInput(
            given.toString(),
            "this folder has no "
                + name
                + "; unpack the npm package pyodide@0.29.4, and name that folder");
      }
    }
    return "// Pyodide (https://github.com/pyodide/pyodide), unchanged, under the MPL 2.0. It holds"
        + " Python, under the PSF licence.\n"
        + "window.sightlinePython = "
        + JsonText.inline(files)
        + ";\n";
  }
}
