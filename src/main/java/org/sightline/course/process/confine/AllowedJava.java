package org.sightline.course.process.confine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.tree.ClassNode;

/**
 * Which members of other classes a confined student's Java may use, as {@code allowed-java.txt}
 * lists them.
 */
final class AllowedJava {
  private static final List<String> RULES = readRules();
  private static final List<String> FILE_NAMES = List.of("java/io/File", "java/nio/file/Path");

  private final Map<String, ClassNode> own = new HashMap<>();

  AllowedJava(Collection<ClassNode> classes) {
    for (ClassNode each : classes) {
      // A class that has the name of one of Sightline's is never loaded: Sightline's is.
      if (AllowedJava.class.getResource("/" + each.name + ".class") == null) {
        own.put(each.name, each);
      }
    }
  }

  private static List<String> readRules() {
    try {
      return IOUtils.resourceToString(
              "/org/sightline/course/process/confine/allowed-java.txt", UTF_8)
          .lines()
          .filter(line -> line.startsWith("+") || line.startsWith("-"))
          .sorted(Comparator.comparingInt(line -> -line.length()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean isOwn(String type) {
    return own.containsKey(type);
  }

  /** Whether the code may use a method or a field. */
  boolean allows(String owner, String name, String descriptor) {
    ClassNode type = own.get(owner);
    if (type != null) {
      // An interface's methods need an object, and what makes one is checked.
      return declares(type, name, descriptor) || allows(type.superName, name, descriptor);
    }
    String parameters = StringUtils.substringBefore(descriptor, ')');
    if (descriptor.startsWith("(")
        && !FILE_NAMES.contains(owner)
        && FILE_NAMES.stream().anyMatch(file -> parameters.contains("L" + file + ";"))) {
      return false;
    }
    String member = owner + "." + name + (descriptor.startsWith("(") ? "" : ":") + descriptor;
    return RULES.stream()
        .filter(rule -> member.startsWith(rule.substring(1)))
        .findFirst()
        .orElse("-")
        .startsWith("+");
  }

  private static boolean declares(ClassNode type, String name, String descriptor) {
    return type.methods.stream()
            .anyMatch(method -> method.name.equals(name) && method.desc.equals(descriptor))
        || type.fields.stream()
            .anyMatch(field -> field.name.equals(name) && field.desc.equals(descriptor));
  }
}
