package org.sightline.world.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Migrates JSON of scenario format 1 to format 2. The two formats differ only in three named
 * values, so every key stays where it was, and a message still names its place in the user's file.
 */
public final class FormatOne {
  /** The words of format 2 for those of format 1, by the key that holds them. */
  private static final Map<String, Map<String, String>> RENAMED =
      Map.of(
          "rules", Map.of("classic", "original", "improved", "repaired"),
          "hidden", Map.of("dear-ground", "costly-ground"));

  /** These parts hold no renamed value, and may be too large to copy. */
  private static final Set<String> UNCHANGED = Set.of("tiles", "mesh", "graph");

  private FormatOne() {}

  /** Returns a scenario, or a part of one such as a bookmark, in the words of format 2. */
  public static JsonValue migrated(JsonValue json) {
    return new JsonValue(json.source(), migrated("", json.tree()), json.pointer(), json.subject());
  }

  private static @Nullable Object migrated(String key, @Nullable Object value) {
    if (UNCHANGED.contains(key)) {
      return value;
    } else if (value instanceof Map<?, ?> object) {
      Map<Object, @Nullable Object> copy = new LinkedHashMap<Object, @Nullable Object>();
      object.forEach((name, part) -> copy.put(name, migrated(String.valueOf(name), part)));
      return copy;
    } else if (value instanceof List<?> list) {
      return list.stream().map(entry -> migrated(key, entry)).toList();
    } else if (value instanceof String word) {
      return RENAMED
          .getOrDefault(key, Map.of())
          .getOrDefault(word.strip().toLowerCase(Locale.ROOT), word);
    }
    return value;
  }
}
