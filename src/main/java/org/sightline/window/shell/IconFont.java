package org.sightline.window.shell;

import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignAIkonHandler;

/**
 * Serves every Material Design icon. The jar lists this in place of the pack's 26 handlers, each of
 * which loads the whole font at start.
 */
public final class IconFont extends MaterialDesignAIkonHandler {
  @Override
  public boolean supports(@Nullable String description) {
    return description != null && description.startsWith("mdi2");
  }
}
