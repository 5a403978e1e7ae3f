package org.sightline.course.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.api.Pathfinder;
import org.sightline.api.TankBehaviour;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.DoesNotCompile.Complaint;
import org.sightline.course.check.Source;
import org.sightline.course.process.child.Classes;
import org.sightline.course.process.confine.Jvm;
import org.sightline.course.process.confine.Rewriter;
import org.sightline.course.process.source.JavaText;
import org.sightline.world.Cancellation;

/** Turns a student's source into classes, running none of it. */
final class Compilation {
  private static final int MOST_COMPLAINTS = 10;

  /** The codes of javac's errors that a library, or a later Java, would put right. */
  private static final Pattern LACKING =
      Pattern.compile(
          "compiler\\.err\\.(doesnt\\.exist|preview\\.feature.*|is\\.preview|feature\\.not\\.supported.*)");

  /** The methods that Java 21 gave to every list, and that editors now suggest. */
  private static final Pattern OF_JAVA_21 =
      Pattern.compile("\\.(?:(?:get|add|remove)(?:First|Last)|reversed|clamp)\\(");

  /**
   * A student's classes. {@code fileNames} maps the name of each copy that was compiled to the
   * file's name in a {@link SourceLine}.
   */
  record Compiled(Classes classes, Map<String, String> fileNames, boolean isBehaviour) {
    Compiled rewritten(boolean confined) throws DoesNotCompile {
      return new Compiled(Rewriter.rewrite(classes, confined), fileNames, isBehaviour);
    }
  }

  private final Source source;
  private final Path folder;
  private final Map<String, String> fileNames = new LinkedHashMap<>();

  private Compilation(Source source, Path folder) {
    this.source = source;
    this.folder = folder;
  }

  static Compiled of(Source source) throws DoesNotCompile {
    return of(
        source,
        Objects.requireNonNullElseGet(ToolProvider.getSystemJavaCompiler(), EclipseCompiler::new));
  }

  static Compiled of(Source source, JavaCompiler compiler) throws DoesNotCompile {
    try {
      Path folder = Files.createTempDirectory("sightline");
      try {
        Compilation compilation = new Compilation(source, folder);
        Classes classes = compilation.withMain(compilation.compile(compiler));
        return new Compiled(classes, compilation.fileNames, source.isBehaviour());
      } finally {
        FileUtils.deleteQuietly(folder.toFile());
      }
    } catch (IOException e) {
      Cancellation.check();
      throw new UncheckedIOException("The folder for temporary files cannot be used", e);
    }
  }

  /** Copies a file for the compiler under its class's name, since platforms rename files. */
  private File copy(String file, String text) throws IOException {
    String number = "" + fileNames.size();
    String name = JavaText.of(text).publicType().orElse("Unnamed" + number) + ".java";
    fileNames.putIfAbsent(name, file);
    Path copy = Files.createTempDirectory(folder, number).resolve(name);
    return Files.write(copy, text.getBytes(StandardCharsets.UTF_8)).toFile();
  }

  private Map<String, byte[]> compile(JavaCompiler compiler) throws IOException, DoesNotCompile {
    List<File> copies = new ArrayList<>(List.of(copy("", source.text())));
    for (Map.Entry<String, String> other : source.companions().entrySet()) {
      copies.add(copy(other.getKey(), other.getValue()));
    }
    Path out = Files.createDirectory(folder.resolve("out"));
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> options =
        new ArrayList<>(
            List.of(
                "-g",
                "-nowarn",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                out.toString(),
                "-classpath",
                Jvm.placeOf(Pathfinder.class).toString()));
    options.addAll(
        compiler instanceof EclipseCompiler
            ? List.of("-" + languageLevel())
            : List.of("-sourcepath", out.toString()));
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(found, Locale.ENGLISH, StandardCharsets.UTF_8)) {
      var units = files.getJavaFileObjectsFromFiles(copies);
      if (!compiler.getTask(Writer.nullWriter(), files, found, options, null, units).call()) {
        Cancellation.check();
        throw refusal(found);
      }
    } catch (StackOverflowError | IllegalStateException gaveUp) {
      throw new DoesNotCompile(
          "The compiler gave up on this file. Is something nested very deeply?");
    }
    Map<String, byte[]> classes = new TreeMap<>();
    for (File file : FileUtils.listFiles(out.toFile(), new String[] {"class"}, true)) {
      classes.put(
          FilenameUtils.removeExtension(out.relativize(file.toPath()).toString())
              .replace(File.separatorChar, '.'),
          Files.readAllBytes(file.toPath()));
    }
    return classes;
  }

  /** Returns the running Java's level, as javac would use, so a JRE and a JDK give one verdict. */
  private static int languageLevel() {
    return Math.min(
        Runtime.version().feature(), Integer.parseInt(CompilerOptions.getLatestVersion()));
  }

  private DoesNotCompile refusal(DiagnosticCollector<JavaFileObject> found) {
    List<Complaint> complaints =
        found.getDiagnostics().stream()
            .filter(one -> one.getKind() == Diagnostic.Kind.ERROR)
            .limit(MOST_COMPLAINTS)
            .map(this::complaint)
            .toList();
    return complaints.isEmpty()
        ? new DoesNotCompile("The compiler gave up on this file.")
        : new DoesNotCompile(complaints);
  }

  private Complaint complaint(Diagnostic<? extends JavaFileObject> error) {
    String message = String.valueOf(error.getMessage(Locale.ENGLISH));
    String file =
        error.getSource() == null
            ? ""
            : fileNames.getOrDefault(FilenameUtils.getName(error.getSource().getName()), "");
    Complaint complaint =
        source.complaintAt(
            new SourceLine(file, (int) Math.max(0, error.getLineNumber())),
            StringUtils.normalizeSpace(message.replace("\n", "; "))
                + (message.matches("(?s).*symbol: +class.*")
                    ? " (is it imported, and is its file in the same folder?)"
                    : ""));
    return complaint.mayCompileElsewhere(
        LACKING.matcher(String.valueOf(error.getCode())).matches()
            || complaint.code().startsWith("import ")
            || (Runtime.version().feature() < 21 && OF_JAVA_21.matcher(complaint.code()).find()));
  }

  /**
   * Picks the class to run. Of several, the one in the student's own file comes first. A pathfinder
   * of its own shape has none.
   */
  private Classes withMain(Map<String, byte[]> compiled) throws DoesNotCompile {
    Class<?> wanted = source.isBehaviour() ? TankBehaviour.class : Pathfinder.class;
    Complaint.Kind kind = source.isBehaviour() ? Complaint.Kind.NO_BEHAVIOUR : Complaint.Kind.PLAIN;
    Set<String> own = JavaText.of(source.text()).types();
    ClassLoader loader = new Classes(compiled, "").loader();
    try {
      List<Class<?>> candidates = new ArrayList<>();
      for (String name : compiled.keySet()) {
        Class<?> type = loader.loadClass(name);
        if (wanted.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
          candidates.add(type);
        }
      }
      if (candidates.isEmpty() && !source.isBehaviour()) {
        return new Classes(compiled, "");
      }
      if (candidates.isEmpty()) {
        throw new DoesNotCompile("No class in the file implements " + wanted.getName() + ".", kind);
      }
      Class<?> main =
          Collections.min(
              candidates,
              Comparator.comparing((Class<?> type) -> !own.contains(type.getSimpleName()))
                  .thenComparing(type -> !Modifier.isPublic(type.getModifiers()))
                  .thenComparing(type -> type.getName().length()));
      if (Stream.of(main.getDeclaredConstructors())
          .noneMatch(constructor -> constructor.getParameterCount() == 0)) {
        throw new DoesNotCompile(
            main.getSimpleName() + " needs a constructor that takes nothing.", kind);
      }
      return new Classes(compiled, main.getName());
    } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
      throw new DoesNotCompile("Its classes cannot be loaded: " + unloadable.getMessage());
    }
  }
}
