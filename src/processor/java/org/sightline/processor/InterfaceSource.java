package org.sightline.processor;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The source of the interface that gives a settings record its description and its copies. */
final class InterfaceSource {
  private static final String INTERFACE =
      """
      package %1$s;

      import java.util.List;
      import org.jspecify.annotations.Nullable;
      import org.sightline.world.setting.Described;
      import org.sightline.world.setting.Key;
      import org.sightline.world.setting.RecordType;
      import org.sightline.world.setting.ValueType;

      /** Generated from {@link %2$s} by SettingsProcessor. */
      public interface %2$sSettings extends %7$s {
        RecordType<%2$s> SETTINGS = new RecordType<>("%2$s", () -> %2$s.DEFAULTS, List.of(%3$s));
      %4$s
        @Override
        default RecordType<%2$s> recordType() {
          return SETTINGS;
        }

        @Override
        default @Nullable Object valueOf(Key key) {
          switch (key.name()) {%5$s
            default: throw new IllegalArgumentException("%2$s has no " + key.name());
          }
        }

        @Override
        @SuppressWarnings("unchecked")
        default %2$s withValue(Key key, @Nullable Object value) {
          switch (key.name()) {%6$s
            default: throw new IllegalArgumentException("%2$s has no " + key.name());
          }
        }
      }
      """;
  private static final String WITHER =
      """

        default %3$s %4$s(%1$s %2$s) {
          %3$s self = (%3$s) this;
          return new %3$s(%5$s);
        }
      """;

  private InterfaceSource() {}

  static String of(
      String packageName, String record, List<String> roles, List<Component> components) {
    return INTERFACE.formatted(
        packageName,
        record,
        join(components, ",", each -> "\n      " + each.key()),
        join(components, "", each -> wither(record, each, components)),
        join(components, "", each -> branch(each, "((" + record + ") this)." + each.name() + "()")),
        join(components, "", each -> branch(each, each.wither() + "((" + each.type() + ") value)")),
        Stream.concat(Stream.of("Described"), roles.stream()).collect(Collectors.joining(", ")));
  }

  private static String wither(String record, Component changed, List<Component> all) {
    return WITHER.formatted(
        changed.declaredType(),
        changed.name(),
        record,
        changed.wither(),
        join(all, ", ", each -> each.equals(changed) ? each.name() : "self." + each.name() + "()"));
  }

  private static String branch(Component component, String result) {
    return "\n      case \"" + component.name() + "\": return " + result + ";";
  }

  private static String join(
      List<Component> components, String separator, Function<Component, String> text) {
    return components.stream().map(text).collect(Collectors.joining(separator));
  }
}
