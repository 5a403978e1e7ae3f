package org.sightline.session.markdown;

import java.util.Locale;
import java.util.Optional;
import org.sightline.world.setting.Settings;

/**
 * The control that a link names. {@code sightline:tool/wall} has the kind TOOL and the id "wall".
 */
public record Target(Kind kind, String id) {
  private static final String SCHEME = "sightline:";

  /**
   * The kinds of control. Teachers' files hold their spellings, so a released one never changes.
   */
  public enum Kind {
    ACTION(Element.Kind.STRONG),
    KEY(Element.Kind.STRONG),
    TAB(Element.Kind.STRONG),
    LAYER(Element.Kind.STRONG),
    TOOL(Element.Kind.EMPHASIS),
    OPTION(Element.Kind.EMPHASIS),
    SUGGESTION(Element.Kind.EMPHASIS);

    /** How the words of such a link are set, whether or not it can be clicked. */
    final Element.Kind stress;

    Kind(Element.Kind stress) {
      this.stress = stress;
    }
  }

  /** Whether an address is meant for a control, even if it names none. */
  static boolean isMeantBy(String address) {
    return address.toLowerCase(Locale.ROOT).startsWith(SCHEME);
  }

  /** Reads an address in any letter case. Returns empty if it names no kind of control. */
  public static Optional<Target> of(String address) {
    String lowerCase = address.toLowerCase(Locale.ROOT);
    for (Kind kind : Kind.values()) {
      String prefix = SCHEME + Settings.spelling(kind) + "/";
      if (lowerCase.startsWith(prefix)) {
        return Optional.of(new Target(kind, lowerCase.substring(prefix.length())));
      }
    }
    return Optional.empty();
  }
}
