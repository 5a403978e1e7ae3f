package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.files.ProblemSet;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.CellGrid;

/** A Moving AI map, and problems evenly spaced from its shortest to its longest. */
record Sample(Path file, CellGrid grid, List<ProblemSet.Entry> problems) {
  private static final int SIZE = (int) Math.ceil(12 * Timing.EFFORT);

  /** The folder's problem sets, by name. */
  static List<Path> filesIn(String folder) throws IOException {
    if (folder.isBlank() || !Files.isDirectory(Path.of(folder))) {
      throw new Refusal(
          "-Dmaps must name a folder of Moving AI .map and .scen files, not \"" + folder + "\"");
    }
    try (Stream<Path> listed = Files.list(Path.of(folder))) {
      List<Path> files =
          listed
              .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".scen"))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new Refusal("There is no .scen file in " + folder);
      }
      return files;
    }
  }

  static List<Sample> allIn(String folder) throws IOException, BadInput {
    List<Sample> samples = new ArrayList<>();
    for (Path file : filesIn(folder)) {
      samples.add(read(file));
    }
    return samples;
  }

  static Sample read(Path file) throws BadInput {
    return read(file, SIZE);
  }

  static Sample read(Path file, int most) throws BadInput {
    ProblemSet set = ProblemSet.read(file);
    set.requireLengths();
    List<ProblemSet.Entry> all =
        set.entries().stream().sorted(Comparator.comparing(ProblemSet.Entry::length)).toList();
    int size = Math.min(most, all.size());
    return new Sample(
        file,
        new CellGrid(ScenarioFiles.read(set.mapOf(all.get(0)))),
        IntStream.range(0, size)
            .mapToObj(i -> all.get((int) ((i + 0.5) * all.size() / size)))
            .toList());
  }

  static String nameOf(Path file) {
    return file.getFileName().toString().replaceFirst("(?i)(\\.map)?\\.scen$", "");
  }

  /** Throws unless these are the published lengths or, for HPA*, routes that are no shorter. */
  void check(Engine engine, double[] lengths) {
    for (int i = 0; i < lengths.length; i++) {
      ProblemSet.Entry problem = problems.get(i);
      boolean longer = Double.isFinite(lengths[i]) && lengths[i] > problem.length().doubleValue();
      if (!problem.matches(lengths[i]) && !(engine == Engine.HPA && longer)) {
        throw new IllegalStateException(
            "%s:%s: %s found %s, not %s"
                .formatted(file, problem.line(), engine, lengths[i], problem.length()));
      }
    }
  }
}
