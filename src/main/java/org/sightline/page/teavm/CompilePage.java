package org.sightline.page.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.sightline.course.check.Language;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Starters;
import org.sightline.world.format.JsonText;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the page, and packs it with its loader into one script. The build runs this class. */
public final class CompilePage {
  /** The script that loads what TeaVM has compiled. */
  public static final String RUNTIME = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

  private static final String SCRIPT = "org/sightline/course/export/sightline.js";
  private static final String PRISM = "/META-INF/resources/webjars/prismjs/1.30.0/components/";
  private static final String WASM = "sightline.wasm";
  private static final List<String> LICENCES =
      List.of("Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "EPL-2.0", "Unicode-3.0");

  private CompilePage() {}

  /**
   * Writes the script. The arguments are the folder of compiled classes and a folder to work in.
   */
  public static void main(String[] args) throws IOException, TeaVMToolException {
    Path classes = Path.of(args[0]);
    Path work = Files.createDirectories(Path.of(args[1]));
    Path stamp = work.resolve("compiled-from.txt");
    String inputs = digestOfInputs(classes);
    if (!Files.exists(stamp) || !Files.readString(stamp).equals(inputs)) {
      Files.deleteIfExists(stamp);
      compile("org.sightline.page.Page", work);
      Files.writeString(stamp, inputs);
    }
    byte[] script = script(Files.readAllBytes(work.resolve(WASM))).getBytes(UTF_8);
    Path target = classes.resolve(SCRIPT);
    // A file that is only touched would have the build pack the jar again.
    if (!Files.exists(target) || !Arrays.equals(script, Files.readAllBytes(target))) {
      Files.write(target, script);
    }
  }

  /** Returns a checksum of the libraries' names and of every class that the page could use. */
  private static String digestOfInputs(Path classes) throws IOException {
    CRC32 digest = new CRC32();
    digest.update(System.getProperty("java.class.path").getBytes(UTF_8));
    Path root = classes.resolve("org/sightline");
    List<Path> unused =
        Stream.of("window", "cli", "engine", "course/export", "course/marking", "course/process")
            .map(root::resolve)
            .toList();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file :
          files
              .filter(
                  each ->
                      each.toString().endsWith(".class")
                          && unused.stream().noneMatch(each::startsWith))
              .sorted()
              .toList()) {
        digest.update(Files.readAllBytes(file));
      }
    }
    return Long.toHexString(digest.getValue());
  }

  /** Compiles a program to WebAssembly in the folder {@code work}, and returns that file. */
  public static Path compile(String mainClass, Path work) throws TeaVMToolException {
    TeaVMTool tool = new TeaVMTool();
    tool.setMainClass(mainClass);
    // The searches count in longs, which JavaScript has only as slow BigInts.
    tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
    tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    tool.setStrict(true);
    tool.setObfuscated(!Boolean.getBoolean("sightline.page.names"));
    tool.setTargetDirectory(work.toFile());
    tool.setTargetFileName(WASM);
    tool.setClassPath(
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .toList());
    tool.generate();
    if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
      TeaVMProblemRenderer.describeProblems(
          tool.getDependencyInfo().getCallGraph(),
          tool.getProblemProvider(),
          new ConsoleTeaVMToolLog(false));
      throw new IllegalStateException("The page uses what a browser's Java library lacks");
    }
    return work.resolve(WASM);
  }

  private static String script(byte[] wasm) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(wasm);
    }
    StringBuilder credits =
        new StringBuilder(
            resource("/META-INF/sightline/LICENSE")
                + "\n"
                + resource("/META-INF/sightline/CREDITS.md"));
    for (String licence : LICENCES) {
      credits.append('\n').append(resource("/META-INF/licences/" + licence + ".txt"));
    }
    Map<String, String> modules = new TreeMap<>();
    for (String module : PythonProtocol.MODULES) {
      modules.put(module, resource("/org/sightline/course/check/" + module));
    }
    // The runtime is in a function, whose text a worker can be given.
    return "function teavmRuntime() {\n"
        + resource(RUNTIME)
        + "\nreturn TeaVM;\n}\n"
        + "window.Prism = {manual: true};\n"
        + resource(PRISM + "prism-core.min.js")
        + "\n"
        + resource(PRISM + "prism-python.min.js")
        + "\n"
        + resource("/org/sightline/page/python.js")
            .replace("TANK_STARTER", literal(Starters.of(Language.PYTHON, true)))
            .replace("STARTER_PY", literal(Starters.of(Language.PYTHON)))
            .replace("PYTHON_MODULES", literal(modules))
        + resource("/org/sightline/page/loader.js")
            .replace("PACKED_ENGINE", Base64.getEncoder().encodeToString(packed.toByteArray()))
        + "/*\n"
        + credits.toString().replace("*/", "* /")
        + "*/\n";
  }

  /** Writes a value as JavaScript that has no "<", and so cannot end a script element. */
  private static String literal(Object value) {
    return JsonText.inline(value).replace("<", "\\u003c");
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString(name, UTF_8);
  }
}
