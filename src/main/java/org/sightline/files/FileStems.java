package org.sightline.files;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Names for files, each different and safe on any system or host. */
public final class FileStems {
  private static final int LONGEST = 60;

  private final String noun;
  private final Set<String> taken = new HashSet<>();

  /** Makes a set of names. The noun stands in for any text that has no Latin letter or digit. */
  public FileStems(String noun) {
    this.noun = noun;
  }

  public String take(String text) {
    String plain =
        StringUtils.strip(
            StringUtils.left(
                StringUtils.stripAccents(text)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9]+", "-"),
                LONGEST),
            "-");
    // A running number would shift with the order, and Windows keeps some names for devices.
    String wanted =
        plain.isEmpty()
            ? noun + "-" + Integer.toHexString(text.hashCode())
            : plain.matches("con|prn|aux|nul|(com|lpt)\\d") ? noun + "-" + plain : plain;
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = wanted + "-" + number;
    }
    return name;
  }
}
