package org.sightline.page;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.Tag;
import org.sightline.page.homework.KeptHomework;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.KeyNames;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.Shell;
import org.sightline.session.Action;
import org.sightline.session.edit.Generator;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Suggestions;
import org.sightline.world.Scenario;
import org.sightline.world.format.BrowserLimits;
import org.teavm.jso.browser.Window;

/** All that has no button of its own: files, the link, the rarer edits and the list of keys. */
final class MenuDialog {
  private enum Sheet {
    CLOSED,
    MENU,
    DRAFTS,
    GENERATE,
    KEYS,
    LINK
  }

  private static final int LONGEST_SIDE = (int) Math.sqrt(BrowserLimits.TILES);

  private final Shell shell;
  private final PageFiles files;
  private final Address address;
  private final KeptEdits edits;
  private final PageNotices notices;
  private final List<Command> pageCommands;
  private final @Nullable KeptHomework kept;
  private Sheet sheet = Sheet.CLOSED;
  private Generator generator = Generator.MAZE;

  MenuDialog(
      Shell shell,
      PageFiles files,
      Address address,
      KeptEdits edits,
      PageNotices notices,
      List<Command> pageCommands,
      @Nullable KeptHomework kept) {
    this.kept = kept;
    this.pageCommands = pageCommands;
    this.shell = shell;
    this.files = files;
    this.address = address;
    this.edits = edits;
    this.notices = notices;
  }

  void open() {
    shell.session.playback().pause();
    sheet = Sheet.MENU;
  }

  private void close() {
    sheet = Sheet.CLOSED;
    Window.requestAnimationFrame(time -> shell.focusMap());
  }

  Tag tag() {
    return switch (sheet) {
      case CLOSED -> Tag.NOTHING;
      case MENU -> dialog("Sightline", menu());
      case DRAFTS -> dialog("Earlier changes", drafts());
      case GENERATE -> dialog("Generate map", generate());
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
        .key(sheet)
        .with("aria-label", title)
        .whenMade(Dom::showModal)
        .on("cancel", event -> close())
        .on(
            "click",
            event -> {
              if (event.getTarget().matches("dialog")) {
                close();
              }
            });
  }

  private Tag menu() {
    Variable<Boolean> following = shell.session.momentLayer().following();
    Suggestions suggestions = shell.session.suggestions();
    boolean onMap = shell.scenario().hasTiles() && !shell.session.debugger().board().isAside();
    return Tag.div(
            "menu",
            Tag.text("h3", "File"),
            Tag.when(
                shell.homework == null, () -> item("Copy link", this::copyLink).id("copy-link")),
            (kept == null
                    ? item("Download", files::download)
                    : item("Download my work", kept::download))
                .id("download"),
            item(
                    kept == null ? "Open…" : "Carry on from a file…",
                    () -> Optional.ofNullable(Browser.find("#file")).ifPresent(Dom::click))
                .id("open"),
            Tag.when(
                shell.homework == null,
                () -> item("Start again", this::startAgain).id("start-again")),
            Tag.when(
                shell.homework == null && !edits.drafts().isEmpty(),
                () ->
                    Tag.button("Earlier changes…", () -> sheet = Sheet.DRAFTS)
                        .id("earlier-changes")),
            Tag.text("h3", "Edit"))
        .add(
            EnumSet.range(Action.UNDO, Action.DRAW_DOOR).stream()
                .filter(action -> action != Action.DESELECT && shell.actions.enabled(action).get())
                .map(this::item))
        .add(
            shell.session.commands().stream()
                .filter(command -> command.home() == Command.Home.EDIT && command.enabled().get())
                .map(command -> item(command.text().get(), command.action())))
        .add(
            Tag.when(
                onMap,
                () -> Tag.button("Generate map…", () -> sheet = Sheet.GENERATE).id("generate")))
        .add(
            pageCommands.stream()
                .filter(command -> command.enabled().get())
                .map(command -> item(command.text().get(), command.action()).id(command.id())))
        .add(Tag.text("h3", "View"))
        .add(
            suggestions.offered().get().stream()
                .filter(Suggestions.Offered::standing)
                .map(
                    offer ->
                        item(offer.label(), () -> suggestions.accept(offer.id()))
                            .id("menu-" + offer.id())))
        .add(
            Tag.checkbox(
                "Follow the action", following.get(), () -> following.set(!following.get())),
            Tag.text("h3", "Help"),
            Tag.button("Keys, mouse and touch", () -> sheet = Sheet.KEYS).id("keys"),
            Tag.text(
                    "p",
                    "This page sends nothing, and loads nothing but Python when you run some. The"
                        + " licences of Sightline and of its libraries are in its script.")
                .style("muted"));
  }

  private Tag item(Action action) {
    return item(shell.actions.text(action).get(), () -> shell.actions.run(action));
  }

  private Tag item(String text, Runnable action) {
    return Tag.button(
        text,
        () -> {
          close();
          action.run();
        });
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
                      shell.loop.request();
                    }),
            () -> notices.complain("A link to this " + Link.TOO_LONG + "."));
  }

  /** The browser itself holds the numbers to their ranges. */
  private Tag generate() {
    Scenario scenario = shell.scenario();
    List<Generator> kinds = List.of(Generator.values());
    return Tag.of(
            "form",
            Tag.of(
                "label",
                Tag.plain("Kind"),
                Tag.select(
                    "Kind",
                    kinds.stream().map(Generator::label).toList(),
                    kinds.indexOf(generator),
                    i -> generator = kinds.get(i))),
            number("Width", scenario.tiles().width(), Generator.SMALLEST, LONGEST_SIDE),
            number("Height", scenario.tiles().height(), Generator.SMALLEST, LONGEST_SIDE),
            number("Seed", scenario.seed(), Integer.MIN_VALUE, Integer.MAX_VALUE),
            Tag.text("p", generator.summary(scenario)),
            Tag.text("button", "Generate").id("map-accept").style("accent"))
        .on(
            "submit",
            event -> {
              event.preventDefault();
              Generator kind = generator;
              List<Integer> typed =
                  Stream.of("width", "height", "seed")
                      .map(
                          name ->
                              (int)
                                  Double.parseDouble(
                                      requireNonNull(Browser.find("#map-" + name)).getValue()))
                      .toList();
              close();
              shell
                  .session
                  .editActions()
                  .remake(
                      "generate map",
                      now -> kind.replaceMap(now, typed.get(0), typed.get(1), typed.get(2)));
            });
  }

  private static Tag number(String name, int usual, int least, int most) {
    return Tag.of(
        "label",
        Tag.plain(name),
        Tag.of("input")
            .id("map-" + name.toLowerCase(Locale.ROOT))
            .with("type", "number")
            .flag("required", true)
            .with("min", "" + least)
            .with("max", "" + most)
            .with("value", "" + Math.max(least, Math.min(most, usual))));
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
                Stream.of(Action.values())
                    .filter(action -> !action.keys().isEmpty())
                    .map(
                        action ->
                            Tag.row(
                                "td",
                                List.of(action.label(), KeyNames.shown(action.keys().get(0))))))
            .add(
                shell.session.tools().shown().get().stream()
                    .map(
                        tool ->
                            Tag.row(
                                "td", List.of(tool.face().name() + " tool", tool.face().key())))));
  }
}
