package org.sightline.export;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.resolver.ClasspathResolver;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlRenderer;

/** HTML from templates, which escape every value that is not in triple braces. */
public final class Pages {
  private Pages() {}

  /** Fills the template of this name, which lies beside this class. */
  public static byte[] fill(String template, Map<String, ?> values) {
    StringWriter page = new StringWriter();
    new DefaultMustacheFactory(new ClasspathResolver("org/sightline/export"))
        .compile(template)
        .execute(page, values);
    return page.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** As in the window, HTML in the notes stays text, and links and images load nothing. */
  static String notes(String markdown) {
    Node notes =
        Parser.builder().maxOpenBlockParsers(20).maxInlineNesting(20).build().parse(markdown);
    return HtmlRenderer.builder()
        .escapeHtml(true)
        .nodeRendererFactory(AsText::new)
        .build()
        .render(notes);
  }

  private record AsText(HtmlNodeRendererContext context) implements NodeRenderer {
    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(Link.class, Image.class);
    }

    @Override
    public void render(Node node) {
      context.getWriter().text(node instanceof Image ? "[picture: " : "");
      for (Node part = node.getFirstChild(); part != null; part = part.getNext()) {
        context.render(part);
      }
      context
          .getWriter()
          .text(node instanceof Link link ? " (" + link.getDestination() + ")" : "]");
    }
  }
}
