package org.sightline.processor;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/**
 * One component of a settings record, as pieces of Java source.
 *
 * @param type its type, with no annotation
 * @param key the expression that makes its {@code Key}
 */
record Component(String name, String type, boolean nullable, String key) {
  private static final String SETTING = "org.sightline.world.setting.Setting";
  private static final String BEHAVIOUR = "org.sightline.world.behaviour.Behaviour";
  private static final String ANY_ITEM = "org.sightline.world.Item";
  private static final Map<String, String> BASIC_TYPES =
      Map.ofEntries(
          Map.entry("java.lang.String", "TEXT"),
          Map.entry("boolean", "FLAG"),
          Map.entry("java.lang.Boolean", "FLAG"),
          Map.entry("int", "WHOLE_NUMBER"),
          Map.entry("java.lang.Integer", "WHOLE_NUMBER"),
          Map.entry("double", "NUMBER"),
          Map.entry("java.lang.Double", "NUMBER"),
          Map.entry("org.sightline.geometry.Point", "POINT"),
          Map.entry("org.sightline.api.Cell", "CELL"),
          Map.entry("org.sightline.world.decision.State", "STATE"),
          Map.entry("org.sightline.world.decision.Node", "NODE"),
          Map.entry("org.sightline.world.Tiles", "TILES"),
          Map.entry("org.sightline.world.heuristic.Estimate", "ESTIMATE"),
          Map.entry("org.sightline.world.recording.GameLog", "LINES"),
          Map.entry("org.sightline.world.Leg", "LEG"));

  static Component of(RecordComponentElement component, Elements elements) throws BadDeclaration {
    AnnotationMirror annotation =
        component.getAnnotationMirrors().stream()
            .filter(each -> is(each, SETTING))
            .findFirst()
            .orElseThrow(() -> new BadDeclaration(component, "needs a @Setting"));
    Map<String, String> setting = new HashMap<>();
    elements
        .getElementValuesWithDefaults(annotation)
        .forEach(
            (member, value) ->
                setting.put(member.getSimpleName().toString(), source(value.getValue(), elements)));

    String name = component.getSimpleName().toString();
    TypeMirror type = component.asType();
    boolean nullable = !"\"\"".equals(setting.get("absent"));
    if (nullable && type.getKind().isPrimitive()) {
      throw new BadDeclaration(component, "can be absent, so its type must allow null");
    }
    String refersTo = requireNonNull(setting.get("refersTo"));
    String key =
        "new Key(\"%s\", %s, %s, %s, %s, %s, %s, List.of(%s), %s, %s, %s)"
            .formatted(
                name,
                valueType(type, component),
                setting.get("label"),
                setting.get("help"),
                setting.get("unit"),
                setting.get("min"),
                setting.get("max"),
                setting.get("oneOf"),
                setting.get("absent"),
                setting.get("required"),
                refersTo.equals(ANY_ITEM) ? "null" : refersTo + "Settings.SETTINGS");
    return new Component(name, nameOf(type), nullable, key);
  }

  /** Returns the component's type as a declaration writes it, with any {@code @Nullable}. */
  String declaredType() {
    if (!nullable) {
      return type;
    }
    // A type annotation goes after the package's name.
    int simpleName = type.replaceFirst("<.*", "").lastIndexOf('.') + 1;
    return type.substring(0, simpleName) + "@Nullable " + type.substring(simpleName);
  }

  /** The name of the method that copies the record with this component changed. */
  String wither() {
    String word = name.replace("$", "");
    return "with" + Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  /** The expression that makes a type's {@code ValueType}. */
  private static String valueType(TypeMirror type, Element component) throws BadDeclaration {
    String name = nameOf(type);
    if (BASIC_TYPES.containsKey(name)) {
      return "ValueType.Basic." + BASIC_TYPES.get(name);
    }
    if (type instanceof DeclaredType declared) {
      Element element = declared.asElement();
      if (name.startsWith("java.util.List<")) {
        return "new ValueType.ListOf(%s)"
            .formatted(valueType(declared.getTypeArguments().get(0), component));
      } else if (element.getKind() == ElementKind.ENUM) {
        return "new ValueType.Named(List.of(%s.values()))".formatted(name);
      } else if (element.getKind() == ElementKind.INTERFACE && isBehaviour(declared)) {
        return "new ValueType.AnyBehaviour(%s.class)".formatted(name);
      } else if (element.getAnnotationMirrors().stream()
          .anyMatch(each -> is(each, SettingsProcessor.MARK))) {
        return name + "Settings.SETTINGS";
      }
    }
    throw new BadDeclaration(component, "cannot be a setting: files have no form for " + name);
  }

  private static boolean isBehaviour(TypeMirror type) {
    return nameOf(type).equals(BEHAVIOUR)
        || (type instanceof DeclaredType declared
            && declared.asElement() instanceof TypeElement element
            && element.getInterfaces().stream().anyMatch(Component::isBehaviour));
  }

  private static String source(Object value, Elements elements) {
    if (value instanceof TypeMirror type) {
      return nameOf(type);
    }
    return value instanceof List<?> entries
        ? entries.stream().map(Object::toString).collect(Collectors.joining(", "))
        : elements.getConstantExpression(value);
  }

  private static String nameOf(TypeMirror type) {
    if (!(type instanceof DeclaredType declared)) {
      return type.toString();
    }
    return declared.asElement()
        + (declared.getTypeArguments().isEmpty()
            ? ""
            : declared.getTypeArguments().stream()
                .map(Component::nameOf)
                .collect(Collectors.joining(", ", "<", ">")));
  }

  private static boolean is(AnnotationMirror annotation, String name) {
    return nameOf(annotation.getAnnotationType()).equals(name);
  }
}
