package org.sightline.session.markdown;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.sightline.session.markdown.Element.Kind;

/**
 * Turns Markdown into {@link Element}s. HTML stays text, and a link loads nothing. No other class
 * of the core uses commonmark, which a program that only runs the engine need not have.
 */
public final class MarkdownParser {
  /** Laying out more than these limits allow would hold up a front end. */
  public static final int MOST_CHARACTERS = 20_000;

  private static final int MOST_CELLS = 1000;
  private static final int MOST_PICTURES = 20;
  private static final int DEEPEST = 10;

  private static final Element LEFT_OUT = muted("…");

  private final Function<String, Optional<String>> findPicture;
  private final Map<String, Optional<String>> pictures = new HashMap<>();
  private final boolean isManual;
  private int cells;

  private MarkdownParser(Function<String, Optional<String>> findPicture, boolean isManual) {
    this.isManual = isManual;
    this.findPicture = findPicture;
  }

  /** Parses a text that has no picture files beside it. */
  public static Element parse(String source) {
    return parse(source, address -> Optional.empty());
  }

  /**
   * Parses a text.
   *
   * @param findPicture is asked once for each picture file that the text names, and returns the
   *     picture as a {@code data:} address
   */
  public static Element parse(String source, Function<String, Optional<String>> findPicture) {
    Node document = read(StringUtils.left(source, MOST_CHARACTERS));
    List<Element> blocks =
        new ArrayList<>(
            new MarkdownParser(findPicture, false).blocks(Kind.BLOCKS, document, 0).children());
    if (source.length() > MOST_CHARACTERS) {
      blocks.add(
          Element.of(
              Kind.PARAGRAPH,
              muted("Only the first " + MOST_CHARACTERS + " characters are shown here.")));
    }
    return new Element(Kind.BLOCKS, "", List.copyOf(blocks));
  }

  /** Parses a page of Sightline's own manual, which may be of any length and keeps its links. */
  public static Element parseManual(String source, Function<String, Optional<String>> findPicture) {
    return new MarkdownParser(findPicture, true).blocks(Kind.BLOCKS, read(source), 0);
  }

  private static Node read(String source) {
    try {
      return parser()
          .extensions(List.of(TablesExtension.builder().maxCells(MOST_CHARACTERS).build()))
          .build()
          .parse(source);
    } catch (IllegalArgumentException tooManyCells) {
      // Short rows are filled up to the heading's width, so a small text can make millions of
      // cells.
      return parser().build().parse(source);
    }
  }

  /** A list in a list is two levels deeper to commonmark, and our own limit must come first. */
  private static Parser.Builder parser() {
    return Parser.builder().maxOpenBlockParsers(3 * DEEPEST).maxInlineNesting(3 * DEEPEST);
  }

  private static List<Node> childrenOf(Node parent) {
    List<Node> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      children.add(child);
    }
    return children;
  }

  private Element blocks(Kind kind, Node parent, int depth) {
    if (depth > DEEPEST) {
      return Element.of(kind, Element.of(Kind.PARAGRAPH, LEFT_OUT));
    }
    // The definition of a link shows nothing.
    return new Element(
        kind,
        "",
        childrenOf(parent).stream()
            .filter(node -> !(node instanceof LinkReferenceDefinition))
            .map(node -> block(node, depth))
            .toList());
  }

  private Element block(Node node, int depth) {
    if (node instanceof Heading heading) {
      return new Element(Kind.HEADING, "" + heading.getLevel(), inlines(node, 0));
    } else if (node instanceof BlockQuote) {
      return blocks(Kind.QUOTE, node, depth + 1);
    } else if (node instanceof BulletList) {
      return new Element(Kind.BULLET_LIST, "", items(node, depth + 1));
    } else if (node instanceof OrderedList list) {
      return new Element(
          Kind.NUMBERED_LIST, "" + list.getMarkerStartNumber(), items(node, depth + 1));
    } else if (node instanceof FencedCodeBlock code) {
      return literal(Kind.CODE_BLOCK, code.getLiteral());
    } else if (node instanceof IndentedCodeBlock code) {
      return literal(Kind.CODE_BLOCK, code.getLiteral());
    } else if (node instanceof HtmlBlock html) {
      return literal(Kind.PARAGRAPH, html.getLiteral());
    } else if (node instanceof TableBlock) {
      return table(node);
    } else if (node instanceof ThematicBreak) {
      return Element.of(Kind.RULE);
    }
    return new Element(Kind.PARAGRAPH, "", inlines(node, 0));
  }

  private List<Element> items(Node list, int depth) {
    return childrenOf(list).stream().map(item -> blocks(Kind.BLOCKS, item, depth)).toList();
  }

  private Element table(Node table) {
    List<Element> rows = new ArrayList<>();
    for (Node section : childrenOf(table)) {
      for (Node row : childrenOf(section)) {
        List<Node> inRow = childrenOf(row);
        cells += inRow.size();
        if (cells > MOST_CELLS && !isManual) {
          rows.add(Element.of(Kind.ROW, Element.of(Kind.CELL, LEFT_OUT)));
          return new Element(Kind.TABLE, "", List.copyOf(rows));
        }
        Kind kind = section instanceof TableHead ? Kind.HEADING_CELL : Kind.CELL;
        rows.add(
            new Element(
                Kind.ROW,
                "",
                inRow.stream().map(cell -> new Element(kind, "", inlines(cell, 0))).toList()));
      }
    }
    return new Element(Kind.TABLE, "", List.copyOf(rows));
  }

  private List<Element> inlines(Node parent, int depth) {
    if (depth > DEEPEST) {
      return List.of(LEFT_OUT);
    }
    List<Element> all = new ArrayList<>();
    for (Node node : childrenOf(parent)) {
      if (node instanceof Link link) {
        all.addAll(link(link.getDestination(), inlines(node, depth + 1)));
      } else {
        all.add(inline(node, depth));
      }
    }
    return List.copyOf(all);
  }

  private Element inline(Node node, int depth) {
    if (node instanceof Text words) {
      return Element.text(words.getLiteral());
    } else if (node instanceof HtmlInline html) {
      return Element.text(html.getLiteral());
    } else if (node instanceof Code code) {
      return Element.of(Kind.CODE, Element.text(code.getLiteral()));
    } else if (node instanceof SoftLineBreak) {
      return Element.text(" ");
    } else if (node instanceof HardLineBreak) {
      return Element.of(Kind.LINE_BREAK);
    } else if (node instanceof Image image) {
      return picture(image.getDestination(), inlines(node, depth + 1));
    }
    Kind stress = node instanceof StrongEmphasis ? Kind.STRONG : Kind.EMPHASIS;
    return new Element(stress, "", inlines(node, depth + 1));
  }

  /**
   * A link that is not to a control, or within the manual, becomes its words, followed by its
   * address.
   */
  private List<Element> link(String address, List<Element> words) {
    if (isManual && !address.contains(":")) {
      return List.of(new Element(Kind.LINK, address, words));
    }
    if (Target.isMeantBy(address)) {
      Kind stress = Target.of(address).map(target -> target.kind().stress).orElse(Kind.EMPHASIS);
      return List.of(new Element(Kind.LINK, address, List.of(new Element(stress, "", words))));
    }
    List<Element> shown = new ArrayList<>(words);
    if (!words.equals(List.of(Element.text(address)))) {
      shown.add(muted(" (" + address + ")"));
    }
    return shown;
  }

  /** A picture that cannot be shown leaves its description. */
  private Element picture(String address, List<Element> description) {
    if (!pictures.containsKey(address) && pictures.size() < MOST_PICTURES) {
      pictures.put(
          address,
          address.startsWith("data:image/") ? Optional.of(address) : findPicture.apply(address));
    }
    Element standIn = muted("[picture: " + new Element(Kind.MUTED, "", description).words() + "]");
    return pictures
        .getOrDefault(address, Optional.empty())
        .map(data -> new Element(Kind.PICTURE, data, List.of(standIn)))
        .orElse(standIn);
  }

  private static Element literal(Kind kind, String text) {
    return Element.of(kind, Element.text(text.stripTrailing()));
  }

  private static Element muted(String words) {
    return Element.of(Kind.MUTED, Element.text(words));
  }
}
