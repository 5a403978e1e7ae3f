package org.sightline.course.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.sightline.course.export.Pages;
import org.sightline.course.manual.Manual;

/** The whole manual as one page of HTML, which a browser's Find can search. */
final class ManualPage {
  /** What a site calls the page, without the extension. */
  static final String NAME = "sightline-manual";

  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  /** One page of the manual, as the template reads it. */
  public record Chapter(String name, String title, String html) {}

  private ManualPage() {}

  static byte[] withPictures() {
    return filled(/* pictures= */ true);
  }

  /** The pictures would add a quarter to the size of a page that is one file. */
  static String withoutPictures() {
    return new String(filled(/* pictures= */ false), UTF_8);
  }

  private static byte[] filled(boolean pictures) {
    List<Chapter> chapters =
        Manual.pages().stream()
            .map(page -> new Chapter(page.name(), page.title(), html(page, pictures)))
            .toList();
    return Pages.fill("manual.html", Map.of("chapters", chapters));
  }

  private static String html(Manual.Page page, boolean pictures) {
    Node document = Parser.builder().extensions(TABLES).build().parse(page.source());
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            page.picture(image.getDestination())
                .filter(any -> pictures)
                .ifPresentOrElse(image::setDestination, image::unlink);
          }
        });
    Iterator<String> anchors = page.anchors().iterator();
    return HtmlRenderer.builder()
        .extensions(TABLES)
        .escapeHtml(true)
        .attributeProviderFactory(
            context ->
                (node, tag, attributes) -> {
                  if (node instanceof Heading) {
                    attributes.put("id", idOf(new Manual.Place(page, anchors.next())));
                  } else if (node instanceof Link link
                      && !link.getDestination().startsWith("https:")) {
                    // A link to another file of the repository becomes plain words.
                    attributes.remove("href");
                    page.target(link.getDestination())
                        .ifPresent(place -> attributes.put("href", "#" + idOf(place)));
                  } else if (tag.equals("table") || tag.equals("pre")) {
                    // These may scroll sideways, which the keyboard must be able to do too.
                    attributes.put("tabindex", "0");
                  }
                })
        .build()
        .render(document);
  }

  private static String idOf(Manual.Place place) {
    return place.page().name() + (place.anchor().isEmpty() ? "" : "." + place.anchor());
  }
}
