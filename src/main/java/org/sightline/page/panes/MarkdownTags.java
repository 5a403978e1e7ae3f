package org.sightline.page.panes;

import org.sightline.page.dom.Tag;
import org.sightline.session.markdown.Element;
import org.sightline.session.markdown.Links;

/** Draws Markdown as elements of the page. A link to a control is a button while it has a use. */
record MarkdownTags(Links links) {
  Tag of(Element element) {
    return switch (element.kind()) {
      case BLOCKS -> around("div", element);
      case PARAGRAPH -> around("p", element);
      case HEADING -> around("h2", element);
      case QUOTE -> around("blockquote", element);
      case BULLET_LIST -> list("ul", element);
      case NUMBERED_LIST -> list("ol", element).with("start", element.value());
      case CODE_BLOCK -> around("pre", element);
      case RULE -> Tag.of("hr");
      case TABLE -> around("table", element);
      case ROW -> around("tr", element);
      case HEADING_CELL -> around("th", element);
      case CELL -> around("td", element);
      case TEXT -> Tag.plain(element.value());
      case LINE_BREAK -> Tag.of("br");
      case CODE -> around("code", element);
      case STRONG -> around("strong", element);
      case EMPHASIS -> around("em", element);
      case MUTED -> around("span", element).style("muted");
      case PICTURE -> Tag.of("img").with("src", element.value()).with("alt", element.words());
      case LINK -> link(element);
    };
  }

  private Tag around(String name, Element parent) {
    return Tag.of(name).add(parent.children().stream().map(this::of));
  }

  private Tag list(String name, Element list) {
    return Tag.of(name).add(list.children().stream().map(item -> around("li", item)));
  }

  private Tag link(Element link) {
    Tag words = of(link.children().get(0));
    return links
        .actionOf(link.value())
        .map(action -> Tag.of("button", words).style("mention").onClick(action))
        .orElse(words);
  }
}
