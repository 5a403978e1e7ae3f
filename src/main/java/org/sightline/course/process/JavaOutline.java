package org.sightline.course.process;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import org.sightline.course.check.shape.Outline;
import org.sightline.course.process.child.Classes;

/** Lists what a student's classes offer to call, from their bytes. */
final class JavaOutline {
  private static final int MOST_CONSTRUCTORS = 3;

  private final Map<String, ClassNode> trees = new TreeMap<>();

  private JavaOutline(Classes classes) {
    classes.byName().values().stream()
        .map(JavaOutline::treeOf)
        .forEach(tree -> trees.put(tree.name, tree));
  }

  static ClassNode treeOf(byte[] bytes) {
    ClassNode tree = new ClassNode();
    new ClassReader(bytes).accept(tree, 0);
    return tree;
  }

  static String simpleName(ClassNode type) {
    return type.name.replaceFirst(".*[/$]", "");
  }

  /** Returns a method's parameters, after {@code this} if it has one. */
  static List<LocalVariableNode> argumentsOf(MethodNode method) {
    int slots =
        (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - (isStatic(method.access) ? 1 : 0);
    return method.localVariables.stream()
        .filter(local -> local.index < slots && !local.name.contains("$"))
        .sorted(Comparator.comparingInt(local -> local.index))
        .toList();
  }

  private static boolean isStatic(int access) {
    return (access & Opcodes.ACC_STATIC) != 0;
  }

  static Outline of(Classes classes) {
    JavaOutline outline = new JavaOutline(classes);
    return new Outline(
        !classes.main().isEmpty(),
        outline.trees.values().stream().flatMap(outline::routinesOf).toList(),
        outline.trees.values().stream()
            .flatMap(type -> type.fields.stream())
            .flatMap(field -> outline.global(field).stream())
            .toList());
  }

  private Optional<Outline.Global> global(FieldNode field) {
    int constant = field.value instanceof Integer number && field.desc.equals("I") ? number : 0;
    boolean canBeSet = isStatic(field.access) && (field.access & Opcodes.ACC_FINAL) == 0;
    return canBeSet || constant != 0
        ? Optional.of(new Outline.Global(field.name, typeOf(field.desc, field.signature), constant))
        : Optional.empty();
  }

  private Stream<Outline.Routine> routinesOf(ClassNode type) {
    List<MethodNode> methods =
        type.methods.stream()
            .filter(
                method ->
                    method.localVariables != null && (method.access & Opcodes.ACC_SYNTHETIC) == 0)
            .toList();
    return methods.stream()
        .filter(method -> !method.name.startsWith("<"))
        .flatMap(
            method -> {
              String name = simpleName(type) + "." + method.name;
              if (isStatic(method.access)) {
                return Stream.of(new Outline.Routine(name, false, List.of(), parametersOf(method)));
              }
              return methods.stream()
                  .filter(other -> other.name.equals("<init>"))
                  .limit(MOST_CONSTRUCTORS)
                  .map(
                      constructor ->
                          new Outline.Routine(
                              name, true, parametersOf(constructor), parametersOf(method)));
            });
  }

  private List<Outline.Parameter> parametersOf(MethodNode method) {
    return argumentsOf(method).stream()
        .skip(isStatic(method.access) ? 0 : 1)
        .map(local -> new Outline.Parameter(local.name, typeOf(local.desc, local.signature), false))
        .toList();
  }

  private Outline.Type typeOf(String descriptor, @Nullable String signature) {
    // A list is taken as an array of what it holds.
    String plain =
        requireNonNullElse(signature, descriptor)
            .replaceAll("Ljava/util/(Array)?List<", "[")
            .replace(">;", "")
            .replace("java/lang/", "");
    return switch (plain) {
      case "[[I", "[[B", "[[J", "[[D", "[[F", "[[LInteger;" -> Outline.Type.NUMBERS;
      case "[[C", "[LString;", "[[LString;", "[[LCharacter;" -> Outline.Type.CHARACTERS;
      case "[[Z", "[[LBoolean;" -> Outline.Type.TRUTHS;
      case "I" -> Outline.Type.NUMBER;
      case "Z" -> Outline.Type.TRUTH;
      case "[I", "Ljava/awt/Point;", "Lorg/sightline/api/Cell;" -> Outline.Type.CELL;
      default ->
          isMadeOfTwoInts(trees.get(StringUtils.substring(plain, 1, -1)))
              ? Outline.Type.CELL
              : Outline.Type.OTHER;
    };
  }

  private static boolean isMadeOfTwoInts(@Nullable ClassNode type) {
    return type != null
        && type.methods.stream()
            .anyMatch(
                method ->
                    method.name.equals("<init>")
                        && Collections.frequency(
                                List.of(Type.getArgumentTypes(method.desc)), Type.INT_TYPE)
                            >= 2);
  }
}
