package org.sightline.session.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One part of a Markdown text, with the parts inside it. Its kind says what its value is. */
public record Element(Kind kind, String value, List<Element> children) {
  /** The kinds of element. The value is empty unless a kind says otherwise. */
  public enum Kind {
    /** Blocks one under another: the whole text, or one item of a list. */
    BLOCKS,
    PARAGRAPH,
    /** The value is the heading's level, from 1 to 6. */
    HEADING,
    QUOTE,
    BULLET_LIST,
    /** The value is the number of the first item. */
    NUMBERED_LIST,
    CODE_BLOCK,
    RULE,
    TABLE,
    ROW,
    HEADING_CELL,
    CELL,
    /** The value is the words. */
    TEXT,
    LINE_BREAK,
    CODE,
    STRONG,
    EMPHASIS,
    MUTED,
    /** The value is the picture as a {@code data:} address. The children stand in for it. */
    PICTURE,
    /**
     * A link to one of Sightline's controls, or within the manual. The value is its address, for
     * {@link Links}.
     */
    LINK
  }

  static Element of(Kind kind, Element... children) {
    return new Element(kind, "", List.of(children));
  }

  static Element text(String words) {
    return new Element(Kind.TEXT, words, List.of());
  }

  /** Returns this element and all that are inside it, in reading order. */
  public List<Element> flattened() {
    List<Element> all = new ArrayList<>(List.of(this));
    children.forEach(child -> all.addAll(child.flattened()));
    return all;
  }

  /** Returns the words without any markup. Each block and each cell ends in a line break. */
  public String words() {
    String inside = children.stream().map(Element::words).collect(Collectors.joining());
    return switch (kind) {
      case TEXT -> value;
      case PARAGRAPH, HEADING, CODE_BLOCK, HEADING_CELL, CELL, LINE_BREAK -> inside + "\n";
      default -> inside;
    };
  }
}
