package org.sightline.course.lesson.snapshot;

import java.util.List;
import org.sightline.scene.Role;

/** Every role, and the name of its constant. */
public final class RoleNames {
  private RoleNames() {}

  public static List<Role> all() {
    return List.of(Role.values());
  }

  public static String of(Role role) {
    return role.name();
  }
}
