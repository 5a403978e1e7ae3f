package org.sightline.files;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.ContentReference;
import java.util.regex.Pattern;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/**
 * Says why a file is not JSON. The parser gives only the place of the fault, and the cause is
 * worked out from the text at that place and before it.
 */
final class JsonSyntax {
  static final String AFTER_THE_END = "there is more text after the closing bracket";

  private static final String BEGIN_WITH_A_BRACE = "the file should begin with {";
  private static final Pattern SOUND_WORD =
      Pattern.compile("true|false|null|-?(0|[1-9]\\d*|(?=\\.))(\\.\\d+)?([eE][+-]?\\d+)?");

  /** What JSON allows at a place, besides a closing bracket. */
  private enum Expected {
    KEY,
    COLON,
    VALUE,
    COMMA
  }

  private final TextFile file;
  private final String text;
  private final JsonStreamContext inside;
  private final int fault;

  /** The index of the token that holds the fault. A comment or a space counts as a token. */
  private int start;

  /** The first characters of the two tokens before that one, or spaces if there are none. */
  private char previous = ' ';

  private char beforePrevious = ' ';

  private JsonSyntax(TextFile file, JsonStreamContext inside, int fault) {
    this.file = file;
    this.text = file.text();
    this.inside = inside;
    this.fault = fault;
  }

  static BadInput explain(TextFile file, JsonParser parser, JsonProcessingException failure) {
    JsonLocation location =
        failure.getLocation() != null ? failure.getLocation() : parser.currentLocation();
    int index = Math.max(0, Math.min((int) location.getCharOffset(), file.text().length()));
    return failure instanceof StreamConstraintsException
        ? file.faultAt(index, brokenLimit(parser))
        : new JsonSyntax(file, parser.getParsingContext(), index).diagnose();
  }

  static BadInput repeatedKey(TextFile file, int start, String key) {
    return file.faultAt(
        endOfToken(file.text(), start), "the key " + Wording.quoted(key) + " is given twice");
  }

  private static String brokenLimit(JsonParser parser) {
    if (parser.getParsingContext().getNestingDepth() > JsonFile.DEEPEST) {
      return "brackets nest too deeply: the limit is " + JsonFile.DEEPEST;
    }
    return parser.currentTokenCount() > JsonFile.MOST_TOKENS
        ? Wording.tooMany("keys, values and brackets", JsonFile.MOST_TOKENS)
        : "this number or key is too long";
  }

  private BadInput diagnose() {
    findToken();
    if (inside.inRoot() && previous != ' ' && !text.startsWith("/*", start)) {
      return file.faultAt(start, AFTER_THE_END);
    }
    if (start < text.length()
        && Character.isLetter(text.charAt(start))
        && expected() == Expected.VALUE) {
      return file.faultAt(
          start,
          unexpected(
              text.substring(start, endOfToken(text, start)),
              inside.inRoot()
                  ? BEGIN_WITH_A_BRACE
                  : "write a number, true, false, or text in double quotes"));
    }
    return file.faultAt(fault, fault == text.length() ? whyCutOff() : whyUnexpected());
  }

  private void findToken() {
    while (start < text.length()) {
      int end = endOfToken(text, start);
      char first = text.charAt(start);
      if (end > fault || (end == fault && isFaulty(text.substring(start, end)))) {
        return;
      }
      if (first > ' ' && first != '/') {
        beforePrevious = previous;
        previous = first;
      }
      start = end;
    }
  }

  /** Whether a token is a bad word, a bad number or a lone slash, which the parser reads past. */
  private static boolean isFaulty(String token) {
    return token.equals("/") || (isInWord(token.charAt(0)) && !SOUND_WORD.matcher(token).matches());
  }

  /** Returns the index after a token, which is past the text's end if the token is not closed. */
  private static int endOfToken(String text, int start) {
    int end = start + 1;
    if (text.startsWith("/*", start)) {
      int close = text.indexOf("*/", start + 2);
      return close < 0 ? text.length() + 1 : close + 2;
    } else if (text.charAt(start) == '"') {
      while (end < text.length() && text.charAt(end) != '"') {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      return end + 1;
    } else if (text.startsWith("//", start)) {
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
    } else if (isInWord(text.charAt(start))) {
      while (end < text.length() && isInWord(text.charAt(end))) {
        end++;
      }
    }
    return end;
  }

  private static boolean isInWord(char c) {
    return Character.isLetterOrDigit(c) || "_+-.".indexOf(c) >= 0;
  }

  private Expected expected() {
    if (inside.inObject() && (previous == '{' || previous == ',')) {
      return Expected.KEY;
    }
    if (inside.inObject() && previous == '"' && (beforePrevious == '{' || beforePrevious == ',')) {
      return Expected.COLON;
    }
    return " [,:".indexOf(previous) >= 0 ? Expected.VALUE : Expected.COMMA;
  }

  private String whyCutOff() {
    if (text.startsWith("/*", start)) {
      return "the file ends inside a comment: a */ is missing";
    }
    return text.startsWith("\"", start)
        ? "the file ends inside text: a closing quote is missing"
        : "the file ends too soon: " + unclosed();
  }

  private String whyUnexpected() {
    char first = text.charAt(start);
    String found = Character.toString(text.codePointAt(fault));
    if (first == '"' && fault > start) {
      return text.charAt(fault) < ' '
          ? "a closing quote is missing, or text holds a line break or tab (write \\n or \\t)"
          : "a backslash in text must be written twice, as \\\\";
    }
    if ("'“”„‘’".indexOf(first) >= 0) {
      return "keys and text need straight double quotes (\"), not " + found;
    }
    if (first == '#' || first == '/') {
      return unexpected(found, "a comment begins with //");
    }
    if (first == (inside.inArray() ? '}' : ']')) {
      return unexpected(found, unclosed());
    }
    return switch (expected()) {
      case KEY -> unexpected(found, "a key in double quotes should be here");
      case COLON -> "a colon is missing after the key";
      case COMMA -> "a comma or a closing bracket is missing before this";
      case VALUE ->
          "0123456789+-.".indexOf(first) >= 0
              ? "this number is malformed; write it like 12 or -0.5"
              : unexpected(found, inside.inRoot() ? BEGIN_WITH_A_BRACE : "a value should be here");
    };
  }

  private static String unexpected(String found, String advice) {
    return "unexpected " + Wording.quoted(found) + ": " + advice;
  }

  private String unclosed() {
    if (inside.inRoot()) {
      return BEGIN_WITH_A_BRACE;
    }
    int line = inside.startLocation(ContentReference.unknown()).getLineNr();
    return "the " + (inside.inArray() ? "[" : "{") + " on line " + line + " is not closed";
  }
}
