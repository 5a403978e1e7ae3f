package org.sightline.files.graph.dot;

import java.util.Locale;
import java.util.OptionalInt;
import org.sightline.files.TextFile;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Divides DOT into tokens, and holds one at a time. */
final class DotLexer {
  enum Kind {
    /** A name or a numeral. */
    BARE,
    QUOTED,
    HTML,
    /** A keyword in small letters, an edge operator or a punctuation mark. */
    SYMBOL,
    END
  }

  private final TextFile file;
  private final String source;
  private int position;
  private int start;
  private Kind kind = Kind.END;
  private String text = "";
  private OptionalInt splitNumeral = OptionalInt.empty();

  DotLexer(TextFile file) {
    this.file = file;
    source = file.text();
  }

  Kind kind() {
    return kind;
  }

  String text() {
    return text;
  }

  /** The token's index in the file's text. */
  int start() {
    return start;
  }

  /** Where a numeral first runs into a name, as in {@code 2b}, which Graphviz reads as two ids. */
  OptionalInt splitNumeral() {
    return splitNumeral;
  }

  void advance() throws BadInput {
    skipSpacesAndComments();
    start = position;
    char first = at(position);
    if (position == source.length()) {
      found(Kind.END, "");
    } else if (first == '"') {
      quoted();
    } else if (first == '<') {
      html();
    } else if (isLetter(first)) {
      name();
    } else if (isNumeralAt(first == '-' ? position + 1 : position)) {
      numeral();
    } else {
      position += source.startsWith("->", position) || source.startsWith("--", position) ? 2 : 1;
      found(Kind.SYMBOL, source.substring(start, position));
    }
  }

  /** Makes the error for a fault at the current token. */
  BadInput fault(String cause) {
    return file.faultAt(start, "this is not sound DOT: " + cause);
  }

  BadInput unexpected(String wanted) {
    return fault(
        wanted
            + " should come here, but "
            + (kind == Kind.END ? "the file ends" : "there is " + Wording.quoted(text))
            + (splitNumeral.isPresent() || text.equals("-") || text.equals(".")
                ? "; put quotes round any text that is not one word or one number"
                : ""));
  }

  private void skipSpacesAndComments() throws BadInput {
    while (position < source.length()) {
      char next = at(position);
      if (next == '#' || (next == '/' && at(position + 1) == '/')) {
        while (position < source.length() && at(position) != '\n' && at(position) != '\r') {
          position++;
        }
      } else if (next == '/' && at(position + 1) == '*') {
        start = position;
        position = source.indexOf("*/", position + 2) + 2;
        if (position < 2) {
          throw fault("this comment is never closed");
        }
      } else if (isSpace(next)) {
        position++;
      } else {
        return;
      }
    }
  }

  private void name() {
    while (isLetter(at(position)) || isDigit(at(position))) {
      position++;
    }
    String name = source.substring(start, position);
    String small = name.toLowerCase(Locale.ROOT);
    switch (small) {
      case "strict", "graph", "digraph", "subgraph", "node", "edge" -> found(Kind.SYMBOL, small);
      default -> found(Kind.BARE, name);
    }
  }

  private boolean isNumeralAt(int index) {
    return isDigit(at(index)) || (at(index) == '.' && isDigit(at(index + 1)));
  }

  private void numeral() {
    position += at(position) == '-' ? 1 : 0;
    skipDigits();
    if (at(position) == '.') {
      position++;
      skipDigits();
    }
    if (splitNumeral.isEmpty() && (isLetter(at(position)) || at(position) == '.')) {
      splitNumeral = OptionalInt.of(start);
    }
    found(Kind.BARE, source.substring(start, position));
  }

  private void skipDigits() {
    while (isDigit(at(position))) {
      position++;
    }
  }

  /**
   * Reads a quoted string. Only quotes and line ends are unescaped; other escapes are a label's.
   */
  private void quoted() throws BadInput {
    StringBuilder content = new StringBuilder();
    for (position++; at(position) != '"'; position++) {
      if (position >= source.length()) {
        throw fault("this quotation mark is never closed");
      }
      if (at(position) != '\\') {
        content.append(at(position));
        continue;
      }
      char escaped = at(++position);
      if (escaped == '\r' && at(position + 1) == '\n') {
        position++;
      } else if (escaped == '"') {
        content.append('"');
      } else if (escaped != '\n' && escaped != '\r') {
        content.append('\\').append(escaped);
      }
    }
    position++;
    found(Kind.QUOTED, content.toString());
  }

  private void html() throws BadInput {
    int depth = 0;
    do {
      if (position == source.length()) {
        throw fault("this \"<\" is never closed");
      }
      char next = at(position++);
      depth += next == '<' ? 1 : next == '>' ? -1 : 0;
    } while (depth > 0);
    found(Kind.HTML, source.substring(start + 1, position - 1));
  }

  private void found(Kind newKind, String newText) {
    kind = newKind;
    text = newText;
  }

  private char at(int index) {
    return index < source.length() ? source.charAt(index) : '\0';
  }

  /** Text that is copied from a web page has no-break spaces, which nobody means as names. */
  private static boolean isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == '\u00a0' || c == '\uFEFF';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c > 127 && !isSpace(c));
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
