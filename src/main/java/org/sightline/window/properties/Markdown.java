package org.sightline.window.properties;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.control.Separator;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Turns Markdown into styled text. HTML stays text, and links load nothing. */
public final class Markdown {
  /** Laying out more text than this, or deeper nesting, would hold up the window. */
  private static final int MOST_CHARACTERS = 20_000;

  private static final int DEEPEST = 10;

  private static final int MOST_CELLS = 1000;

  private final NotePictures pictures;

  private Markdown(NotePictures pictures) {
    this.pictures = pictures;
  }

  /** Pictures are looked for in {@code folder}, if there is one. */
  public static VBox render(String source, @Nullable Path folder) {
    String shown = source.substring(0, Math.min(source.length(), MOST_CHARACTERS));
    VBox page =
        new Markdown(new NotePictures(folder))
            .blocks(
                Parser.builder().extensions(List.of(TablesExtension.create())).build().parse(shown),
                0);
    if (shown.length() < source.length()) {
      page.getChildren()
          .add(plain("Only the first " + MOST_CHARACTERS + " characters are shown here.", "muted"));
    }
    return page;
  }

  private VBox blocks(Node parent, int depth) {
    VBox box = styled(new VBox(), "blocks");
    if (depth > DEEPEST) {
      box.getChildren().add(plain("…", "muted"));
      return box;
    }
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      block(node, depth).ifPresent(box.getChildren()::add);
    }
    return box;
  }

  private Optional<Region> block(Node node, int depth) {
    Region block = null;
    if (node instanceof Paragraph) {
      block = flow(node, List.of());
    } else if (node instanceof Heading heading) {
      block = flow(node, List.of("h" + Math.min(3, heading.getLevel()), "strong"));
    } else if (node instanceof BlockQuote) {
      block = styled(blocks(node, depth + 1), "quote");
    } else if (node instanceof ListBlock list) {
      block = list(list, depth + 1);
    } else if (node instanceof FencedCodeBlock code) {
      block = styled(plain(code.getLiteral(), "code"), "code-block");
    } else if (node instanceof IndentedCodeBlock code) {
      block = styled(plain(code.getLiteral(), "code"), "code-block");
    } else if (node instanceof TableBlock) {
      block = table(node);
    } else if (node instanceof HtmlBlock html) {
      block = plain(html.getLiteral(), "html");
    } else if (node instanceof ThematicBreak) {
      block = new Separator();
    }
    return Optional.ofNullable(block);
  }

  private Region table(Node table) {
    GridPane grid = styled(new GridPane(), "table");
    for (Node section = table.getFirstChild(); section != null; section = section.getNext()) {
      for (Node row = section.getFirstChild();
          row != null && grid.getChildren().size() < MOST_CELLS;
          row = row.getNext()) {
        List<Region> cells = new ArrayList<>();
        for (Node cell = row.getFirstChild(); cell != null; cell = cell.getNext()) {
          cells.add(
              styled(
                  flow(cell, section instanceof TableHead ? List.of("strong") : List.of()),
                  "table-cell-text"));
        }
        grid.addRow(grid.getRowCount(), cells.toArray(Region[]::new));
      }
    }
    shareWidth(grid);
    return grid;
  }

  /**
   * Gives each column a share of the width that grows with its longest cell. A grid that is too
   * wide would take the same from every column, and leave a narrow one a letter wide.
   */
  private static void shareWidth(GridPane table) {
    Map<Integer, Double> weights = new TreeMap<>();
    table
        .getChildren()
        .forEach(
            cell ->
                weights.merge(
                    GridPane.getColumnIndex(cell), Math.sqrt(cell.prefWidth(-1) + 1), Math::max));
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    for (double weight : weights.values()) {
      ColumnConstraints column = new ColumnConstraints();
      column.setPercentWidth(100 * weight / total);
      table.getColumnConstraints().add(column);
    }
    table.setMaxWidth(Region.USE_PREF_SIZE);
  }

  /** As wide as its paragraph at most. One that cannot be shown leaves its words. */
  private void picture(Image image, List<String> styles, Consumer<javafx.scene.Node> out) {
    ImageView view = pictures.load(image.getDestination()).map(ImageView::new).orElse(null);
    if (view == null) {
      out.accept(text("[picture: ", plus(styles, "muted")));
      inlines(image, plus(styles, "muted"), out);
      out.accept(text("]", plus(styles, "muted")));
      return;
    }
    view.setPreserveRatio(true);

    view.fitWidthProperty()
        .bind(
            view.parentProperty()
                .flatMap(javafx.scene.Node::layoutBoundsProperty)
                .map(room -> Math.max(1, Math.min(view.getImage().getWidth(), room.getWidth())))
                .orElse(1.0));
    out.accept(view);
  }

  private Region list(ListBlock list, int depth) {
    GridPane grid = styled(new GridPane(), "list");
    int row = 0;
    for (Node item = list.getFirstChild(); item != null; item = item.getNext(), row++) {
      String mark =
          list instanceof OrderedList ordered
              ? (Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) + row) + "."
              : "•";
      Text marker = text(mark, List.of());
      VBox content = blocks(item, depth);
      GridPane.setValignment(marker, VPos.TOP);
      GridPane.setHgrow(content, Priority.ALWAYS);
      grid.addRow(row, marker, content);
    }
    return grid;
  }

  private static TextFlow plain(String literal, String style) {
    return new TextFlow(text(literal.stripTrailing(), List.of(style)));
  }

  private TextFlow flow(Node parent, List<String> styles) {
    TextFlow flow = new TextFlow();
    inlines(parent, styles, flow.getChildren()::add);
    return flow;
  }

  private void inlines(Node parent, List<String> styles, Consumer<javafx.scene.Node> out) {
    if (styles.size() > DEEPEST) {
      out.accept(text("…", styles));
      return;
    }
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof org.commonmark.node.Text words) {
        out.accept(text(words.getLiteral(), styles));
      } else if (node instanceof Code code) {
        out.accept(text(code.getLiteral(), plus(styles, "code")));
      } else if (node instanceof HtmlInline html) {
        out.accept(text(html.getLiteral(), styles));
      } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        out.accept(text(node instanceof SoftLineBreak ? " " : "\n", styles));
      } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
        inlines(node, plus(styles, node instanceof Emphasis ? "emphasis" : "strong"), out);
      } else if (node instanceof Link link) {
        inlines(link, plus(styles, "link"), out);
        if (!(link.getFirstChild() instanceof org.commonmark.node.Text words
            && words.getLiteral().equals(link.getDestination()))) {
          out.accept(text(" (" + link.getDestination() + ")", plus(styles, "muted")));
        }
      } else if (node instanceof Image image) {
        picture(image, styles, out);
      }
    }
  }

  private static List<String> plus(List<String> styles, String style) {
    return Stream.concat(styles.stream(), Stream.of(style)).toList();
  }

  private static Text text(String words, List<String> styles) {
    Text text = new Text(words);
    text.getStyleClass().add("words");
    text.getStyleClass().addAll(styles);
    return text;
  }

  private static <R extends Region> R styled(R region, String style) {
    region.getStyleClass().add(style);
    return region;
  }
}
