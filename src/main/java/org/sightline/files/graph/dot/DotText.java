package org.sightline.files.graph.dot;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * An id or an attribute's value, without its quotes or angle brackets.
 *
 * @param index where it begins in the file's text
 */
public record DotText(String text, boolean isHtml, int index) {
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(.)");
  private static final Pattern RECORD_MARKUP = Pattern.compile("(?s)(\\\\.)|<[^<>]*+>|[{}|]");
  private static final Pattern BREAKING_TAG = Pattern.compile("(?i)<(br|/td)\\b[^<>]*+>");
  private static final Pattern TAG = Pattern.compile("<[^<>]*+>");

  /** Returns the words that Graphviz draws for this label, on one line. */
  public String drawn(String nodeId, String graphId) {
    String plain =
        isHtml ? TAG.matcher(BREAKING_TAG.matcher(text).replaceAll(" ")).replaceAll("") : text;
    if (plain.contains("\\")) {
      plain =
          ESCAPE
              .matcher(plain)
              .replaceAll(
                  escape ->
                      Matcher.quoteReplacement(
                          switch (escape.group(1)) {
                            case "N" -> nodeId;
                            case "G" -> graphId;
                            case "n", "l", "r" -> isHtml ? escape.group() : " ";
                            default -> isHtml ? escape.group() : escape.group(1);
                          }));
    }
    return StringUtils.normalizeSpace(
        plain.contains("&") ? StringEscapeUtils.unescapeHtml4(plain) : plain);
  }

  /** Returns a record's label without its ports, and without the marks that divide its fields. */
  public DotText fields() {
    return isHtml
        ? this
        : new DotText(
            RECORD_MARKUP.matcher(text).replaceAll(mark -> mark.group(1) == null ? " " : "$1"),
            false,
            index);
  }
}
