package org.sightline.window.block;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.FloorPlan;
import org.sightline.session.block.Block;
import org.sightline.session.markdown.Element;
import org.sightline.world.setting.Settings;

/** Draws Markdown as styled text. A link to a control can be clicked while it has a use. */
public final class MarkdownView extends VBox implements View<Block> {
  private static final PseudoClass USABLE = PseudoClass.getPseudoClass("usable");

  /** A picture is decoded no larger than this, which a pane never needs. */
  private static final int LARGEST_SIDE = 1200;

  /** A cell wider than this wraps anyway, so it claims no more of its table's width. */
  private static final double WRAPPING_WIDTH = 250;

  /** The pieces of text that belong to links, each with its link's address. */
  private final Map<Node, String> linked = new HashMap<>();

  private final Map<String, Optional<Image>> pictures = new HashMap<>();
  private final List<Region> headings = new ArrayList<>();
  private @Nullable Element shown;

  MarkdownView() {
    getStyleClass().add("markdown");
    setMinHeight(USE_PREF_SIZE);
  }

  /** Draws a text that stands outside any panel. Its links do nothing. */
  public static Region of(Element text) {
    MarkdownView view = new MarkdownView();
    view.draw(text);
    return view;
  }

  /** Draws a text whose links keep their uses. Each link is given what {@code actionOf} returns. */
  public static MarkdownView of(Element text, Function<String, Optional<Runnable>> actionOf) {
    MarkdownView view = new MarkdownView();
    view.draw(text);
    view.linked.forEach((words, address) -> arm(words, actionOf.apply(address)));
    return view;
  }

  /** Returns the text's headings, in order. */
  public List<Region> headings() {
    return List.copyOf(headings);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    Block.Markdown markdown = (Block.Markdown) block;
    setId(markdown.id());
    if (!Objects.equals(markdown.text(), shown)) {
      draw(markdown.text());
    }
    linked.forEach((words, address) -> arm(words, markdown.links().actionOf(address)));
  }

  private void draw(Element text) {
    shown = text;
    linked.clear();
    headings.clear();
    pictures.clear();
    getChildren().setAll(blocks(text));
  }

  /** Makes a link's words work by mouse and by Enter, or makes them plain text. */
  private static void arm(Node words, Optional<Runnable> action) {
    words.pseudoClassStateChanged(USABLE, action.isPresent());
    words.setFocusTraversable(action.isPresent());
    words.setAccessibleRole(action.isPresent() ? AccessibleRole.HYPERLINK : AccessibleRole.TEXT);
    words.setOnMouseClicked(click -> action.ifPresent(Runnable::run));
    words.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            action.ifPresent(Runnable::run);
          }
        });
  }

  private VBox blocks(Element parent) {
    return styled(
        new VBox(parent.children().stream().map(this::block).toArray(Node[]::new)), "blocks");
  }

  private Region block(Element block) {
    return switch (block.kind()) {
      case HEADING -> heading(block);
      case QUOTE -> styled(blocks(block), "quote");
      case BULLET_LIST -> list(block, index -> "•");
      case NUMBERED_LIST -> list(block, index -> (Integer.parseInt(block.value()) + index) + ".");
      case CODE_BLOCK -> styled(flow(block, "code"), "code-block");
      case RULE -> new Separator();
      case TABLE -> table(block);
      case HEADING_CELL -> styled(flow(block, "strong"), "table-cell-text");
      case CELL -> styled(flow(block), "table-cell-text");
      default -> flow(block);
    };
  }

  private Region heading(Element heading) {
    Region words = styled(flow(heading, "h" + heading.value(), "strong"), "heading");
    headings.add(words);
    return words;
  }

  private Region list(Element list, IntFunction<String> markerOf) {
    GridPane grid = styled(new GridPane(), "list");
    for (int row = 0; row < list.children().size(); row++) {
      Text marker = text(markerOf.apply(row), List.of());
      VBox item = blocks(list.children().get(row));
      GridPane.setValignment(marker, VPos.TOP);
      GridPane.setHgrow(item, Priority.ALWAYS);
      grid.addRow(row, marker, item);
    }
    return grid;
  }

  private Region table(Element table) {
    GridPane grid = styled(new GridPane(), "table");
    for (Element row : table.children()) {
      grid.addRow(
          grid.getRowCount(), row.children().stream().map(this::block).toArray(Node[]::new));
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
                    GridPane.getColumnIndex(cell),
                    Math.sqrt(Math.min(WRAPPING_WIDTH, cell.prefWidth(-1)) + 1),
                    Math::max));
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    for (double weight : weights.values()) {
      ColumnConstraints column = new ColumnConstraints();
      column.setPercentWidth(100 * weight / total);
      table.getColumnConstraints().add(column);
    }
    table.setMaxWidth(Region.USE_PREF_SIZE);
  }

  private TextFlow flow(Element parent, String... styles) {
    return new TextFlow(inlines(parent, List.of(styles)).toArray(Node[]::new));
  }

  private List<Node> inlines(Element parent, List<String> styles) {
    return parent.children().stream().flatMap(child -> inline(child, styles).stream()).toList();
  }

  private List<Node> inline(Element part, List<String> styles) {
    return switch (part.kind()) {
      case TEXT -> List.of(text(part.value(), styles));
      case LINE_BREAK -> List.of(text("\n", styles));
      case PICTURE ->
          pictures
              .computeIfAbsent(part.value(), MarkdownView::decode)
              .map(image -> List.of(fitted(image)))
              .orElseGet(() -> inlines(part, styles));
      case LINK -> {
        List<Node> words = inlines(part, styles);
        words.forEach(piece -> linked.put(piece, part.value()));
        yield words;
      }
      default -> inlines(part, plus(styles, Settings.spelling(part.kind())));
    };
  }

  /** Returns the picture in a {@code data:} address, unless it is damaged or too large. */
  private static Optional<Image> decode(String address) {
    try {
      byte[] bytes = Base64.getDecoder().decode(StringUtils.substringAfter(address, ";base64,"));
      return FloorPlan.sizeOf(bytes)
          .map(
              size ->
                  new Image(
                      new ByteArrayInputStream(bytes),
                      Math.min(LARGEST_SIDE, size.width),
                      Math.min(LARGEST_SIDE, size.height),
                      true,
                      true))
          .filter(image -> !image.isError());
    } catch (IOException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  /** Shows a picture no wider than its paragraph. */
  private static Node fitted(Image image) {
    ImageView view = new ImageView(image);
    view.setPreserveRatio(true);
    view.fitWidthProperty()
        .bind(
            view.parentProperty()
                .flatMap(Node::layoutBoundsProperty)
                .map(room -> Math.max(1, Math.min(image.getWidth(), room.getWidth())))
                .orElse(1.0));
    return view;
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
