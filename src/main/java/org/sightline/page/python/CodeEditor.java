package org.sightline.page.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.check.Source;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.dom.Tag;
import org.teavm.jso.JSBody;

/**
 * A text area that lies, unseen, over a coloured copy of its text. So typing, selecting and undo
 * are the browser's own.
 */
final class CodeEditor {
  private static final String INDENT = "    ";

  private String coloured = "";
  private List<Tag> lines = List.of();

  /** Draws the editor, and marks one line, counted from 1, with the style class {@code mark}. */
  Tag tag(String code, int marked, String mark, Consumer<String> changed, Runnable run) {
    if (!code.equals(coloured)) {
      coloured = code;
      lines = colour(code);
    }
    return Tag.of(
            "div",
            Tag.div(
                "sheet-of-code",
                Tag.div("lines")
                    .with("aria-hidden", "true")
                    .add(
                        IntStream.range(0, lines.size())
                            .mapToObj(
                                i ->
                                    i + 1 == marked
                                        ? Tag.div(mark, lines.get(i))
                                            .key(mark)
                                            .whenMade(Browser::scrollTo)
                                        : Tag.of("div", lines.get(i)))),
                Tag.of("textarea")
                    .id("python")
                    .with("aria-label", "Your Python. Tab indents, and Esc leaves.")
                    .with("spellcheck", "false")
                    .with("autocapitalize", "off")
                    .with("autocomplete", "off")
                    .with("autocorrect", "off")
                    .with("wrap", "off")
                    .with("maxlength", "" + Source.MOST_CHARACTERS)
                    .value(code)
                    .on("input", event -> changed.accept(event.getTarget().getValue()))
                    .on("keydown", event -> pressed(event, run))))
        .id("code-editor")
        .style("scrolls");
  }

  private static List<Tag> colour(String code) {
    List<Tag> lines = new ArrayList<>(List.of(Tag.of("span")));
    int from = 0;
    for (String token : StringUtils.split(tokensOf(code), ',')) {
      int length = Integer.parseInt(StringUtils.substringBefore(token, ' '));
      String[] parts =
          StringUtils.splitPreserveAllTokens(code.substring(from, from + length), '\n');
      for (int i = 0; i < parts.length; i++) {
        if (i > 0) {
          lines.add(Tag.of("span"));
        }
        lines
            .get(lines.size() - 1)
            .add(Tag.text("span", parts[i]).style(StringUtils.substringAfter(token, ' ')));
      }
      from += length;
    }
    return lines;
  }

  private static void pressed(DomEvent event, Runnable run) {
    Dom area = event.getTarget();
    String key = Objects.toString(event.getKey(), "");
    boolean shortcut = event.isCtrlKey() || event.isMetaKey();
    String text = area.getValue();
    int start = area.getSelectionStart();
    int end = area.getSelectionEnd();
    int lineStart = text.lastIndexOf('\n', start - 1) + 1;
    String before = text.substring(lineStart, start);
    if (key.equals("Enter") && shortcut) {
      run.run();
    } else if (key.equals("Enter")) {
      type(
          "\n"
              + StringUtils.left(before, before.length() - before.stripLeading().length())
              + (opensBlock(before) ? INDENT : ""));
    } else if (key.equals("Tab") && start == end && !event.isShiftKey()) {
      type(INDENT);
    } else if (key.equals("Tab")) {
      String shifted =
          Stream.of(StringUtils.splitPreserveAllTokens(text.substring(lineStart, end), '\n'))
              .map(
                  line ->
                      event.isShiftKey()
                          ? line.replaceFirst("^ {1,4}", "")
                          : line.isEmpty() ? line : INDENT + line)
              .collect(Collectors.joining("\n"));
      area.setSelectionRange(lineStart, end);
      type(shifted);
      area.setSelectionRange(
          start == end ? lineStart + shifted.length() : lineStart, lineStart + shifted.length());
    } else {
      return;
    }
    event.preventDefault();
  }

  /** Whether a line ends in a colon, ignoring any comment. */
  private static boolean opensBlock(String line) {
    String code = "";
    int from = 0;
    for (String token : StringUtils.split(tokensOf(line), ',')) {
      int length = Integer.parseInt(StringUtils.substringBefore(token, ' '));
      code = token.endsWith(" comment") ? code : line.substring(0, from + length);
      from += length;
    }
    return code.strip().endsWith(":");
  }

  /** Inserts text as typing would, since the browser can undo no other kind of change. */
  @JSBody(params = "text", script = "document.execCommand('insertText', false, text);")
  private static native void type(String text);

  /** Returns each token's length and kind, as in "3 keyword,1 ". */
  @JSBody(
      params = "code",
      script =
          "return Prism.tokenize(code, Prism.languages.python).map(function (token) { return"
              + " token.length + ' ' + (token.type || ''); }).join();")
  private static native String tokensOf(String code);
}
