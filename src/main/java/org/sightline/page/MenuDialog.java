package org.sightline.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.graph.GraphLayout;
import org.sightline.files.graph.paste.GraphCommands;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.dom.Fields;
import org.sightline.page.dom.Tag;
import org.sightline.page.homework.KeptHomework;
import org.sightline.page.panes.BlockTags;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.KeyNames;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.PageView;
import org.sightline.session.Action;
import org.sightline.session.Menus;
import org.sightline.session.block.Control;
import org.sightline.session.edit.Blank;
import org.sightline.session.form.DialogForm;
import org.sightline.session.form.NewMapForm;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Suggestions;
import org.sightline.world.Scenario;
import org.sightline.world.format.BrowserLimits;
import org.teavm.jso.browser.Window;

/**
 * The page's one dialog. It shows the menu of all that has no button of its own, or a sheet or form
 * that the menu opens.
 */
final class MenuDialog {
  private enum Sheet {
    CLOSED,
    MENU,
    DRAFTS,

    KEYS,
    LINK
  }

  private final PageView page;
  private final Menus menus;
  private final GraphCommands graphs;
  private final PageFiles files;
  private final Address address;
  private final KeptEdits edits;
  private final PageNotices notices;
  private final List<Command> pageCommands;
  private final @Nullable KeptHomework kept;
  private Sheet sheet = Sheet.CLOSED;

  /** The form that is shown in place of any sheet, or null. */
  private @Nullable DialogForm form;

  MenuDialog(
      PageView page,
      PageFiles files,
      Address address,
      KeptEdits edits,
      PageNotices notices,
      List<Command> pageCommands,
      @Nullable KeptHomework kept) {
    this.kept = kept;
    this.pageCommands = pageCommands;
    this.page = page;
    this.files = files;
    this.address = address;
    this.edits = edits;
    this.notices = notices;
    menus = new Menus(page.session, page.actions, this::show, BrowserLimits.TILES);
    graphs =
        new GraphCommands(page.session, () -> "", this::askForGraph, BrowserLimits::objectionTo);
    Browser.listen("paste", this::pasted);
  }

  private void show(DialogForm opened) {
    form = opened;
    page.loop.request();
  }

  /** A pasted graph gets a draft of its own, so that the draft of what it replaces is kept. */
  private void askForGraph(DialogForm asking) {
    edits.drafts().beginAnother();
    show(asking);
  }

  /** Text that is pasted on a graph, and not into a field, is another graph. */
  private void pasted(DomEvent event) {
    if (page.homework == null
        && GraphLayout.canTidy(page.scenario())
        && Browser.find("dialog") == null
        && !Browser.focused().matches("input[type=text], textarea")) {
      edits.drafts().beginAnother();
      graphs.paste(Browser.pastedText(event));
    }
  }

  void open() {
    page.session.playback().pause();
    sheet = Sheet.MENU;
  }

  private void close() {
    if (form != null) {
      // A field hands over its text as it is left, which must not happen after the form has closed.
      Fields.leave();
      form.closed();
      form = null;
    }
    sheet = Sheet.CLOSED;
    Window.requestAnimationFrame(time -> page.focusMap());
  }

  Tag tag() {
    if (form != null) {
      return dialog(form.title(), formTag(form));
    }
    return switch (sheet) {
      case CLOSED -> Tag.NOTHING;
      case MENU -> dialog("Sightline", menu());
      case DRAFTS -> dialog("Earlier changes", drafts());

      case KEYS -> dialog("Keys, mouse and touch", keys());
      case LINK ->
          dialog(
              "Copy this link",
              Tag.of("input")
                  .with("type", "text")
                  .with("aria-label", "Link")
                  .flag("readonly", true)
                  .id("link")
                  .value(address.link().orElse(""))
                  .whenMade(Dom::select));
    };
  }

  private Tag dialog(String title, Tag content) {
    return Tag.of(
            "dialog",
            Tag.div(
                "sheet",
                Tag.div(
                    "strip",
                    Tag.text("h2", title),
                    Tag.button("", this::close)
                        .add(Icon.CLOSE.tag())
                        .named("Close")
                        .id("close-menu")),
                content))
        .key(title)
        .with("aria-label", title)
        .whenMade(this::showModal)
        .on("cancel", event -> close())
        .on(
            "click",
            event -> {
              if (event.getTarget().matches("dialog")) {
                close();
              }
            });
  }

  /**
   * A form begins with the focus in its first field, unless that would bring up a keyboard over it.
   */
  private void showModal(Dom dialog) {
    dialog.showModal();
    // A diagram in the dialog has a size, and so can be drawn, only from now on.
    page.loop.request();
    if (form != null && !page.touched) {
      Optional.ofNullable(Browser.find("dialog input, dialog textarea")).ifPresent(Dom::focus);
    }
  }

  private Tag menu() {
    Suggestions suggestions = page.session.suggestions();
    List<Command> view = new ArrayList<>();
    suggestions.offered().get().stream()
        .filter(Suggestions.Offered::standing)
        .forEach(
            offer ->
                view.add(
                    Command.of(
                        "menu-" + offer.id(),
                        offer.label(),
                        () -> suggestions.accept(offer.id()))));
    view.add(menus.follow());
    view.add(page.look.command());
    return Tag.div("menu")
        .add(section("File", fileCommands()))
        .add(section("Edit", editCommands()))
        .add(section("Bookmarks", page.homework == null ? menus.bookmarks() : List.of()))
        .add(section("View", view))
        .add(
            section(
                "Help",
                List.of(
                    Command.of("manual", "Manual", Browser::openManual),
                    Command.of("keys", "Keys, mouse and touch", () -> sheet = Sheet.KEYS))))
        .add(
            Tag.text(
                    "p",
                    "This page sends nothing, and loads nothing but Python when you run some. The"
                        + " licences of Sightline and of its libraries are in its script.")
                .style("muted"));
  }

  private List<Command> fileCommands() {
    Runnable open = () -> Optional.ofNullable(Browser.find("#file")).ifPresent(Dom::click);
    if (kept != null) {
      return List.of(
          Command.of("download", "Download my work", kept::download),
          Command.of("open", "Carry on from a file…", open));
    }
    return List.of(
        Command.of(
            "new-map",
            "New map…",
            () -> show(new NewMapForm(BrowserLimits.TILES, map -> startBlank("new map", map)))),
        Command.of("new-graph", "New graph", () -> startBlank("new graph", Blank.GRAPH.scenario())),
        Command.of("copy-link", "Copy link", this::copyLink),
        Command.of("download", "Download", files::download),
        Command.of("open", "Open…", open),
        Command.of("start-again", "Start again", this::startAgain),
        Command.of("earlier-changes", "Earlier changes…", () -> sheet = Sheet.DRAFTS)
            .enabledWhen(Observable.constant(!edits.drafts().isEmpty())));
  }

  private List<Command> editCommands() {
    List<Command> commands =
        new ArrayList<>(menus.edit(page.homework == null ? graphs.all() : List.of()).commands());
    commands.removeIf(command -> command.id().equals(Action.DESELECT.id()));
    if (page.homework != null) {
      commands.removeIf(command -> command.id().equals(Menus.RESIZE));
    }
    commands.addAll(pageCommands);
    return commands;
  }

  /**
   * Returns a heading and those of its commands that are enabled. With none, it returns nothing.
   */
  private Stream<Tag> section(String title, List<Command> commands) {
    List<Tag> items =
        commands.stream().filter(command -> command.enabled().get()).map(this::item).toList();
    return items.isEmpty()
        ? Stream.empty()
        : Stream.concat(Stream.of(Tag.text("h3", title)), items.stream());
  }

  private Tag item(Command command) {
    Variable<Boolean> switched = command.switched();
    Tag item =
        switched == null
            ? item(command.text().get(), command::run)
            : Tag.checkbox(command.text().get(), switched.get(), command::run);
    // A command that has a key may also have a button on the page, and that button has its id.
    return item.id(command.keys().isEmpty() ? command.id() : "menu-" + command.id());
  }

  private Tag item(String text, Runnable action) {
    return Tag.button(
        text,
        () -> {
          close();
          action.run();
        });
  }

  private void startBlank(String edit, Scenario blank) {
    files.startBlank(edit, blank);
    page.showTools(true);
  }

  private void startAgain() {
    files.startAgain();
    edits.decline();
  }

  private Tag drafts() {
    List<Drafts.Draft> drafts = edits.drafts().all();
    return Tag.div(
            "drafts",
            Tag.text("p", "This browser keeps your latest versions of this lesson.").style("muted"))
        .add(
            IntStream.range(0, drafts.size())
                .mapToObj(i -> draft(drafts.get(i)).id("draft-" + (i + 1))))
        .add(item("Delete them all", edits.drafts()::forgetAll).id("forget-drafts").style("wrong"));
  }

  private Tag draft(Drafts.Draft draft) {
    return item(
        Stream.of(Browser.timeText(draft.time()), draft.title(), draft.file())
            .filter(part -> !part.isBlank())
            .collect(Collectors.joining(" · ")),
        () -> edits.bringBack(draft));
  }

  private void copyLink() {
    address
        .link()
        .ifPresentOrElse(
            link ->
                Browser.copy(
                    link,
                    copied -> notices.say("Copied a link that holds your changes and your place."),
                    refused -> {
                      sheet = Sheet.LINK;
                      page.loop.request();
                    }),
            () -> notices.complain("A link to this " + Link.TOO_LONG + "."));
  }

  private Tag formTag(DialogForm shown) {
    BlockTags tags = new BlockTags(page);
    Control.Button accept = shown.acceptButton(this::close);
    return Tag.div(
            "asking",
            tags.of(shown.id() + "-form", shown.blocks()),
            Tag.div("outcome", tags.text(shown.outcome())).with("role", "status"),
            tags.button(accept).style("accent"))
        .on(
            "keydown",
            event -> {
              if (KeyNames.bare(event).equals("Enter") && event.getTarget().matches("input")) {
                event.preventDefault();

                accept.press().run();
              }
            });
  }

  private Tag keys() {
    return Tag.of(
        "div",
        Tag.text(
            "p",
            "The wheel zooms, and a drag on empty ground pans. Two fingers do both, and one moves"
                + " things once Edit is pressed. W, A, S and D"
                + " steer the selected player. Tab goes from control to control, and Escape drops"
                + " what is typed in a field, or leaves a question."),
        Tag.of("table")
            .add(
                page.actions.withKeys().stream()
                    .map(
                        command ->
                            Tag.row(
                                "td",
                                List.of(command.name(), KeyNames.shown(command.keys().get(0)))))));
  }
}
