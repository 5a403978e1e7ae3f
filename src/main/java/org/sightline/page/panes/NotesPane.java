package org.sightline.page.panes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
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
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.KeyNames;
import org.sightline.page.shell.Shell;
import org.sightline.scene.Layer;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.edit.Items;
import org.sightline.session.panes.Suggestions;
import org.sightline.session.tools.ToolOption;

/**
 * The scenario's notes. HTML stays text, and links load nothing. A key, a tab, a layer or a tool
 * that they name is a button, since a phone has no keys and little of the rest in view.
 */
final class NotesPane {
  private static final int MOST_CHARACTERS = 20_000;
  private static final int DEEPEST = 20;

  private final Shell shell;
  private final Map<String, String> pictures;
  private List<Object> shownFor = List.of();
  private Tag shown = Tag.NOTHING;

  /** Has the {@code pictures} that came with the page, by their addresses in the notes. */
  NotesPane(Shell shell, Map<String, String> pictures) {
    this.shell = shell;
    this.pictures = pictures;
  }

  Tag tag() {
    String notes = shell.scenario().notes();
    List<Object> wanted =
        List.of(
            notes,
            shell.isLocked(),
            shell.session.picture().legend(),
            shell.session.sideTabs().row().get().tabs(),
            shell.session.suggestions().offered().get());
    if (!wanted.equals(shownFor)) {
      shownFor = wanted;
      Node text =
          Parser.builder()
              .extensions(List.of(TablesExtension.create()))
              .maxOpenBlockParsers(DEEPEST)
              .maxInlineNesting(DEEPEST)
              .build()
              .parse(StringUtils.abbreviate(notes, "…", MOST_CHARACTERS));
      shown =
          notes.isBlank()
              ? Tag.text("p", "This scenario has no notes.").style("muted")
              : Tag.of(
                  "div",
                  Tag.when(
                      shell.isLocked(),
                      () ->
                          Tag.text("p", "The debugger is locked, since it would show the answers.")
                              .style("muted")),
                  wrapped("div", text).id("notes"));
    }
    return shown;
  }

  private Tag wrapped(String name, Node parent) {
    Tag tag = Tag.of(name);
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      tag.add(node instanceof Block ? block(node) : inline(node));
    }
    return tag;
  }

  private Tag block(Node node) {
    if (node instanceof FencedCodeBlock code) {
      return Tag.text("pre", code.getLiteral());
    } else if (node instanceof IndentedCodeBlock code) {
      return Tag.text("pre", code.getLiteral());
    } else if (node instanceof HtmlBlock html) {
      return Tag.text("p", html.getLiteral());
    } else if (node instanceof OrderedList list) {
      return wrapped("ol", list).with("start", "" + list.getMarkerStartNumber());
    } else if (node instanceof BulletList) {
      return wrapped("ul", node);
    } else if (node instanceof ListItem) {
      return wrapped("li", node);
    } else if (node instanceof Heading) {
      return wrapped("h2", node);
    } else if (node instanceof BlockQuote) {
      return wrapped("blockquote", node);
    } else if (node instanceof TableBlock) {
      return wrapped("table", node);
    }
    return wrapped(node instanceof ThematicBreak ? "hr" : "p", node);
  }

  private Tag inline(Node node) {
    if (node instanceof Text words) {
      return Tag.plain(words.getLiteral());
    } else if (node instanceof Code code) {
      return Tag.text("code", code.getLiteral());
    } else if (node instanceof HtmlInline html) {
      return Tag.plain(html.getLiteral());
    } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
      return node instanceof SoftLineBreak ? Tag.plain(" ") : Tag.of("br");
    } else if (node instanceof StrongEmphasis) {
      return orButton(wrapped("strong", node), keyTabOrLayer(wordsOf(node)));
    } else if (node instanceof Emphasis) {
      return orButton(wrapped("em", node), toolOrSuggestion(wordsOf(node)));
    } else if (node instanceof Link link) {
      return wrapped("span", link)
          .add(
              Tag.when(
                  !wordsOf(link).equals(link.getDestination()),
                  () -> Tag.plain(" (" + link.getDestination() + ")")));
    } else if (node instanceof Image image) {
      return picture(image);
    } else if (node instanceof TableCell cell) {
      return wrapped(cell.isHeader() ? "th" : "td", cell);
    }
    return wrapped(node instanceof TableRow ? "tr" : "tbody", node);
  }

  private Tag picture(Image image) {
    String data = pictures.getOrDefault(image.getDestination(), image.getDestination());
    return data.startsWith("data:image/")
        ? Tag.of("img").with("src", data).with("alt", wordsOf(image))
        : Tag.text("span", "[picture: " + wordsOf(image) + "]").style("muted");
  }

  private static String wordsOf(Node node) {
    return node.getFirstChild() instanceof Text words && words.getNext() == null
        ? words.getLiteral()
        : "";
  }

  private Tag orButton(Tag words, Optional<Runnable> action) {
    return action
        .filter(any -> !shell.isLocked())
        .map(run -> Tag.of("button", words).style("mention").onClick(run))
        .orElse(words);
  }

  private Optional<Runnable> keyTabOrLayer(String words) {
    Session session = shell.session;
    if (words.equals("Shift")) {
      return Optional.of(
          () -> {
            shell.showTools(true);
            shell.shiftHeld = true;
          });
    }
    if (words.equals("W A S D")) {
      return Optional.of(
          () -> {
            Items.playerInHand(shell.scenario(), session.selection().item().get())
                .ifPresent(session.edits()::select);
            shell.panelOpen = false;
          });
    }
    Stream<Runnable> keys =
        Stream.of(Action.values())
            .filter(action -> action.keys().stream().map(KeyNames::shown).anyMatch(words::equals))
            .map(action -> () -> shell.actions.run(action));
    Stream<Runnable> tabs =
        session.sideTabs().row().get().tabs().stream()
            .filter(tab -> tab.title().equals(words))
            .map(tab -> () -> shell.openTab(tab.id()));
    Stream<Runnable> layers =
        session.picture().legend().stream()
            .filter(layer -> layer.label().equals(words))
            .map(Layer::id)
            .map(
                layer ->
                    () ->
                        session
                            .view()
                            .setShown(layer, session.view().hiddenLayers().get().contains(layer)));
    return Stream.concat(keys, Stream.concat(tabs, layers)).findFirst();
  }

  private Optional<Runnable> toolOrSuggestion(String words) {
    Suggestions suggestions = shell.session.suggestions();
    Stream<Runnable> tools =
        shell.session.tools().shown().get().stream()
            .filter(tool -> tool.face().name().equals(words))
            .map(tool -> () -> shell.pick(tool));
    Stream<Runnable> offers =
        suggestions.offered().get().stream()
            .filter(offer -> offer.label().equals(words))
            .map(offer -> () -> suggestions.accept(offer.id()));
    Stream<Runnable> options =
        shell.session.tools().shown().get().stream()
            .filter(
                tool ->
                    tool.options().stream()
                        .anyMatch(
                            option ->
                                option instanceof ToolOption.Menu menu
                                    && menu.label().get().equals(words)))
            .map(tool -> () -> shell.pick(tool));
    return Stream.concat(tools, Stream.concat(offers, options)).findFirst();
  }
}
