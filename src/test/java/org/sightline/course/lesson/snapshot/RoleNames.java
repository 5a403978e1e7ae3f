package org.sightline.course.lesson.snapshot;

import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.sightline.scene.Layer;
import org.sightline.scene.Role;
import org.sightline.topic.code.VariableLayers;
import org.sightline.topic.recording.RecordingRoles;

/** Every role, and the name of its constant. */
public final class RoleNames {
  private static final Map<Role, String> NAMES = new HashMap<>();

  static {
    new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.sightline.scene", "org.sightline.topic")
            .stream()
            .flatMap(type -> type.getFields().stream())
            .filter(
                field ->
                    field.getRawType().isEquivalentTo(Role.class)
                        && field.getModifiers().contains(JavaModifier.STATIC))
            .forEach(field -> NAMES.put((Role) valueOf(field.reflect()), field.getName()));
    // A variable's layer is drawn under the variable's name, so its role is no constant of its own.
    for (Field field : VariableLayers.class.getFields()) {
      if (valueOf(field) instanceof Layer layer) {
        NAMES.put(layer.role(), "VARIABLE_" + field.getName());
      }
    }
  }

  static {
    RecordingRoles.DRAWN.forEach(layer -> NAMES.put(layer.role(), layer.id().name()));
  }

  private RoleNames() {}

  private static Object valueOf(Field constant) {
    try {
      constant.setAccessible(true);
      return constant.get(null);
    } catch (IllegalAccessException e) {
      throw new LinkageError(constant.toString(), e);
    }
  }

  public static Set<Role> all() {
    return NAMES.keySet();
  }

  public static String of(Role role) {
    // So is a layer that a game has named.
    if (!NAMES.containsKey(role) && role.layer() != null && role.equals(role.layer().role())) {
      return role.layer().id() + " “" + role.layer().label() + "”";
    }
    return Objects.requireNonNull(NAMES.get(role), "A role must be a constant");
  }
}
