package org.sightline.world.recording;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The text of a recording, which is kept so that a scenario or a page can hold it. A long
 * recording's text is not kept.
 */
public final class LogText {
  /** The most characters that are kept. */
  public static final int LONGEST = 16 << 20;

  private final @Nullable List<String> pieces;
  private final long length;

  /** {@code pieces} are runs of whole lines, and are null if the text is too long to keep. */
  public LogText(@Nullable List<String> pieces, long length) {
    this.pieces = pieces;
    this.length = length;
  }

  public boolean isKept() {
    return pieces != null;
  }

  /** The number of characters that were read. */
  public long length() {
    return length;
  }

  /** Returns the lines, or none if the text is not kept. */
  public List<String> lines() {
    if (pieces == null || length == 0) {
      return List.of();
    }
    String text = String.join("", pieces).replace("\r\n", "\n").replace('\r', '\n');
    return List.of(StringUtils.splitPreserveAllTokens(StringUtils.stripEnd(text, "\n"), '\n'));
  }
}
