package org.sightline.page.teavm;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page may call only those calculations of the library that the probes compare. */
class ProbeCoverageTest {
  /** The classes that calculate. Collections and the like only hold things. */
  private static final Pattern CALCULATING =
      Pattern.compile(
          "java\\.(lang\\.(Math|String|Character|Double|Integer|Long)|math\\..*"
              + "|util\\.(BitSet|Arrays|Collections|Random|regex\\..*|stream\\..*))");

  private static final Pattern NOT_IN_THE_PAGE =
      Pattern.compile(
          "org\\.sightline\\.(Main|(window|cli|engine|page\\.teavm)\\."
              + "|course\\.(export|lesson|manual|marking|process)\\."
              + "|files\\.(?!Json|RunReport|TextFile|ScenarioJson|graph\\.(?!Dimacs|GraphMl))).*");

  /** These only pick out characters or wrap values, or are the same in any language. */
  private static final Pattern PLAIN =
      Pattern.compile(
          ".*\\.(<init>|\\w+Value)"
              + "|String\\.(charAt|contains|endsWith|equals|indexOf|isEmpty|join|lastIndexOf|length"
              + "|repeat|startsWith|substring|toCharArray)"
              + "|Collections\\.(empty|unmodifiable)\\w+");

  /** These may differ without harm, or are in no code that a page reaches. */
  private static final Set<String> EXCUSED =
      Set.of(
          // A hash need only agree with equals.
          "Arrays.deepHashCode",
          // The turn of the wheel. ArchitectureTest keeps it out of runs.
          "Math.pow");

  private static Set<String> calculationsOf(Stream<JavaClass> classes) {
    return classes
        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
        .filter(call -> CALCULATING.matcher(call.getTargetOwner().getName()).matches())
        .map(call -> call.getTargetOwner().getSimpleName() + "." + call.getName())
        .filter(name -> !PLAIN.matcher(name).matches() && !EXCUSED.contains(name))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Test
  void everyCalculationThatThePageCallsIsInAProbe() {
    JavaClasses source =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.sightline");
    Set<String> unprobed =
        calculationsOf(
            source.stream().filter(type -> !NOT_IN_THE_PAGE.matcher(type.getName()).matches()));
    assertThat(unprobed).contains("BitSet.stream", "Math.rint");
    unprobed.removeAll(
        calculationsOf(
            new ClassFileImporter().importClasses(StreamProbe.class, ValueProbe.class).stream()));
    assertThat(unprobed)
        .as(
            "Add a case to ValueProbe or StreamProbe. For DoubleStream's sum and average, whose"
                + " rounding differs even among JDKs, use reduce(0, Double::sum)")
        .isEmpty();
  }
}
