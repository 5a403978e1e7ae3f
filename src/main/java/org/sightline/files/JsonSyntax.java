package org.sightline.files;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.io.ContentReference;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.Wording;

/** Puts the JSON parser's complaints into plain words. */
final class JsonSyntax {
  static final String AFTER_THE_END = "there is more text after the closing bracket";

  private static final Pattern BARE_WORD = Pattern.compile("^[\\w-]+ token '([^']*)'");

  /** A part of the parser's message and what it means. The first that fits is used. */
  private record Meaning(String jargon, String plain) {}

  private static final List<Meaning> MEANINGS =
      List.of(
          new Meaning(
              "nesting depth", "brackets nest too deeply: the limit is " + JsonFile.DEEPEST),
          new Meaning(
              "Token count",
              "there are too many keys, values and brackets: the limit is " + JsonFile.MOST_TOKENS),
          new Meaning("exceeds the maximum", "this number or key is too long"),
          new Meaning("in a comment", "the file ends inside a comment: a */ is missing"),
          new Meaning("closing quote", "the file ends inside text: a closing quote is missing"),
          new Meaning(
              "Illegal unquoted character",
              "a closing quote is missing, or text holds a line break or tab (write \\n or \\t)"),
          new Meaning("escape", "a backslash in text must be written twice, as \\\\"),
          new Meaning("umeric value", "this number is malformed; write it like 12 or -0.5"));

  private JsonSyntax() {}

  static BadInput explain(TextFile file, JsonParser parser, JsonProcessingException failure) {
    JsonLocation location =
        failure.getLocation() != null ? failure.getLocation() : parser.currentLocation();
    int index = (int) location.getCharOffset();
    String jargon = failure.getOriginalMessage();
    JsonStreamContext inside = parser.getParsingContext();
    if (jargon.startsWith("Duplicate")) {
      return file.faultAt(
          index, "the key " + Wording.quoted(inside.getCurrentName()) + " is given twice");
    }
    if (inside.inRoot() && parser.getLastClearedToken() != null && !jargon.contains("comment")) {
      return file.faultAt(index, AFTER_THE_END);
    }
    Matcher word = BARE_WORD.matcher(jargon);
    if (word.find()) {
      return file.faultAt(
          file.text().lastIndexOf(word.group(1), index),
          "unexpected "
              + Wording.quoted(word.group(1))
              + (inside.inRoot()
                  ? ": the file should begin with {"
                  : ": write a number, true, false, or text in double quotes"));
    }
    for (Meaning meaning : MEANINGS) {
      if (jargon.contains(meaning.jargon())) {
        return file.faultAt(index, meaning.plain());
      }
    }
    if (jargon.contains("end-of-input") || index >= file.text().length()) {
      return file.faultAt(index, "the file ends too soon: " + unclosed(inside));
    }
    String found = Character.toString(file.text().codePointAt(Math.max(0, index)));
    return file.faultAt(index, unexpected(found, jargon, inside));
  }

  private static String unexpected(String found, String jargon, JsonStreamContext inside) {
    if ("'“”„‘’".contains(found)) {
      return "keys and text need straight double quotes (\"), not " + found;
    }
    if (jargon.contains("expecting comma")) {
      return "a comma or a closing bracket is missing before this";
    }
    if (jargon.contains("a colon")) {
      return "a colon is missing after the key";
    }
    String advice;
    if (jargon.contains("close marker")) {
      advice = unclosed(inside);
    } else if (found.equals("#") || jargon.contains("comment")) {
      advice = "a comment begins with //";
    } else if (jargon.contains("double-quote")) {
      advice = "a key in double quotes should be here";
    } else {
      advice = inside.inRoot() ? "the file should begin with {" : "a value should be here";
    }
    return "unexpected " + Wording.quoted(found) + ": " + advice;
  }

  private static String unclosed(JsonStreamContext inside) {
    if (inside.inRoot()) {
      return "the file should begin with {";
    }
    int line = inside.startLocation(ContentReference.unknown()).getLineNr();
    return "the " + (inside.inArray() ? "[" : "{") + " on line " + line + " is not closed";
  }
}
