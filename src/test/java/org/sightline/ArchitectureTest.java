package org.sightline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Dialog;
import javafx.stage.Window;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.window.shell.LateClose;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Behaviour;

class ArchitectureTest {
  /** Each package may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "api",
          "geometry",
          "trace",
          "world",
          "algorithm",
          "simulation",
          "scene",
          "session",
          "topic",
          "files",
          "course",
          "engine",
          "page",
          "window",
          "cli");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.sightline");

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "org.sightline." + layer + "..").toArray(String[]::new);
  }

  private static String[] upTo(String layer) {
    return packages(LAYERS.subList(0, LAYERS.indexOf(layer) + 1));
  }

  @Test
  void everyPackageIsALayerAndUsesOnlyEarlierOnes() {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(LAYERS))
        .should()
        .resideOutsideOfPackage("org.sightline")
        .check(SOURCE);
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(List.of(LAYERS.get(i))))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
          .check(SOURCE);
    }
  }

  @Test
  void thePartsOfALayerFormNoCycle() {
    for (String layer :
        List.of("algorithm", "simulation", "session", "topic", "course", "window")) {
      slices()
          .matching("org.sightline." + layer + ".(*)..")
          .should()
          .beFreeOfCycles()
          .check(SOURCE);
    }
  }

  @Test
  void thereAreAtMost15Layers() {
    assertThat(LAYERS).hasSizeLessThanOrEqualTo(15);
  }

  @Test
  void theFrontEndsKnowOnlyTheListOfTopics() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of("engine", "page", "window", "cli")))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.sightline.topic.*..")
        .check(SOURCE);
  }

  /**
   * The settings lie below the topics, so the layers alone would let these ask which topic a
   * scenario is about.
   */
  @Test
  void theSessionAndTheFrontEndsTestForNoTopic() {
    Set<String> ofOneTopic =
        Set.of(
            "searchesGraph", "lab", "searchTree", "velocitySpace", "hasAvoiders", "plansOffGrid");
    List<JavaClass> general =
        SOURCE.stream()
            .filter(
                JavaClass.Predicates.resideInAnyPackage(
                    packages(List.of("session", "page", "window"))))
            .toList();
    assertThat(
            general.stream()
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(
                    call ->
                        call.getTargetOwner().isEquivalentTo(Scenario.class)
                            && ofOneTopic.contains(call.getName())))
        .isEmpty();
    assertThat(
            general.stream()
                .flatMap(type -> type.getInstanceofChecks().stream())
                .filter(
                    check ->
                        check.getRawType().isAssignableTo(Behaviour.class)
                            && !check.getRawType().isInterface()))
        .isEmpty();
  }

  /** A tank runs the same whether or not anyone is looking. */
  @Test
  void controllersKnowNothingOfColoursOrTheSession() {
    noClasses()
        .that()
        .areAssignableTo(Controller.class)
        .or()
        .areAssignableTo(Chaser.class)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(List.of("scene", "session")))
        .check(SOURCE);
  }

  @Test
  void noClassDeclaresOver40PublicMethods() {
    assertThat(SOURCE)
        .filteredOn(
            type ->
                type.getMethods().stream()
                        .filter(
                            method ->
                                method.getModifiers().contains(JavaModifier.PUBLIC)
                                    && !method.getModifiers().contains(JavaModifier.SYNTHETIC))
                        .count()
                    > 40)
        .map(JavaClass::getName)
        .isEmpty();
  }

  @Test
  void onlyTheWindowUsesJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.sightline.window..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx..", "org.controlsfx..")
        .check(SOURCE);
  }

  @Test
  void algorithmsKnowNothingOfFilesOrColours() {
    noClasses()
        .that()
        .resideInAnyPackage(upTo("simulation"))
        .and()
        .resideOutsideOfPackage("..world.format..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.nio.file..", "java.awt..", "com.fasterxml..", "..world.format..")
        .check(SOURCE);
  }

  @Test
  void theTopicsAndAllBelowThemUseNoReflectionThreadsAwtOrFiles() {
    Pattern barred =
        Pattern.compile(
            String.join(
                "|",
                "java\\.lang\\.(reflect|invoke)\\..*",
                "java\\.lang\\.ClassLoader",
                "java\\.util\\.ServiceLoader",
                "com\\.fasterxml\\.jackson\\.databind\\..*",
                "java\\.lang\\.(Thread|Process|Runtime$).*",
                "java\\.util\\.Timer.*",
                "java\\.util\\.concurrent\\.(?!Callable$|CancellationException$).*",
                "java\\.awt\\..*",
                "javax\\..*",
                "java\\.nio\\.(file|channels)\\..*",
                "java\\.io\\.(File|RandomAccessFile).*",
                "java\\.net\\..*",
                "org\\.apache\\.commons\\.io\\..*"));
    assertThat(
            portable()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> barred.matcher(use.getTargetClass().getName()).matches()))
        .isEmpty();
    assertThat(
            portable()
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(call -> call.getTargetOwner().isEquivalentTo(Class.class))
                .filter(call -> !Set.of("isInstance", "cast").contains(call.getName())))
        .isEmpty();
  }

  /** A browser's Java library lacks these. */
  @Test
  void theTopicsAndAllBelowThemCallNothingThatWouldNotCompileForABrowser() {
    Pattern missing =
        Pattern.compile(
            ".*(Stream\\.ofNullable\\(|Matcher\\.replace\\w+\\(.*Function|\\.parallel(Stream)?\\().*");
    assertThat(
            portable()
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(call -> missing.matcher(call.getTarget().getFullName()).matches()))
        .isEmpty();
  }

  /**
   * Whether a class is of the simulation or below it, or is a part of a topic that neither draws
   * nor asks.
   */
  private static boolean decidesRuns(JavaClass type) {
    return JavaClass.Predicates.resideInAnyPackage(upTo("simulation")).test(type)
        || (type.getPackageName().startsWith("org.sightline.topic")
            && type.getDirectDependenciesFromSelf().stream()
                .map(Dependency::getTargetClass)
                .noneMatch(
                    JavaClass.Predicates.resideInAnyPackage(
                        packages(List.of("scene", "session")))));
  }

  private static Stream<JavaClass> portable() {
    return SOURCE.stream().filter(JavaClass.Predicates.resideInAnyPackage(upTo("topic")));
  }

  /** A window that is closed while its key is being handled can crash the JVM. */
  @Test
  void everyWindowIsClosedThroughLateClose() {
    assertThat(callersOf(Window.class, "close", "hide")).containsExactly(LateClose.class.getName());
    assertThat(callersOf(Dialog.class, "show", "showAndWait"))
        .isNotEmpty()
        .filteredOn(caller -> !SOURCE.get(caller).isAssignableTo(Dialog.class))
        .isSubsetOf(callersOf(DialogPlacement.class, "over"));
  }

  private static Set<String> callersOf(Class<?> owner, String... methods) {
    return SOURCE.stream()
        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
        .filter(call -> List.of(methods).contains(call.getName()))
        .filter(call -> call.getTargetOwner().isAssignableTo(owner))
        .map(JavaAccess::getOriginOwner)
        .map(JavaClass::getName)
        .collect(Collectors.toSet());
  }

  @Test
  void noPackageHasOver25Files() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(
              files
                  .filter(Files::isRegularFile)
                  .collect(Collectors.groupingBy(Path::getParent, Collectors.counting())))
          .allSatisfy(
              (folder, count) -> assertThat(count).as("%s", folder).isLessThanOrEqualTo(25));
    }
  }

  @Test
  void runsUseNothingThatDiffersBetweenMachines() {
    Set<String> unsteady =
        Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "pow", "exp", "log",
            "random");
    assertThat(
            SOURCE.stream()
                .filter(ArchitectureTest::decidesRuns)
                .filter(type -> !type.isEquivalentTo(org.sightline.api.Point.class))
                .flatMap(type -> type.getMethodCallsFromSelf().stream())
                .filter(
                    call ->
                        (call.getTargetOwner().isEquivalentTo(Math.class)
                                || call.getTargetOwner().isEquivalentTo(StrictMath.class))
                            ? unsteady.contains(call.getName())
                            : call.getTargetOwner().isEquivalentTo(System.class)
                                && call.getName().contains("Time")))
        .isEmpty();
  }

  /** It uses StrictMath, which is the same on every JVM but not in a page. */
  @Test
  void theApisPointIsUsedOnlyWhereUsersProgramsMeetSightline() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "org.sightline.api", "org.sightline.engine", "org.sightline.course.process.child")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(org.sightline.api.Point.class)
        .check(SOURCE);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(
            SOURCE.stream()
                .map(type -> type.getPackage())
                .distinct()
                .filter(found -> !found.isAnnotatedWith(NullMarked.class)))
        .isEmpty();
  }
}
