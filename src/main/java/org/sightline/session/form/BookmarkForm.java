package org.sightline.session.form;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.block.Tone;
import org.sightline.session.course.BookmarkEdits;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.SideTabs;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.NodeName;
import org.sightline.world.setting.Settings;

/** Asks for a bookmark's caption, and for the question that the bookmark asks. */
public final class BookmarkForm extends DialogForm {
  private enum Asks {
    NOTHING("Nothing"),
    WHAT_HAPPENS_NEXT("What happens next (Sightline asks and marks it)"),
    CHOICE("My question, with choices"),
    PLACE("My question, answered by a click on the map");

    final String label;

    Asks(String label) {
      this.label = label;
    }

    static Asks of(@Nullable Question question) {
      if (question == null) {
        return NOTHING;
      }
      if (question.isAutomatic()) {
        return WHAT_HAPPENS_NEXT;
      }
      return question.places().isEmpty() ? CHOICE : PLACE;
    }
  }

  private final Document document;
  private final BookmarkEdits edits;
  private final PlacePicker picker;
  private final boolean isNew;
  private final Bookmark old;
  private final Variable<String> caption;
  private final Variable<String> text;
  private final Variable<String> choiceLines;
  private final Variable<String> why;
  private final List<Panel.Name> tabs;
  private final Set<Bookmark.Pane> panes = EnumSet.noneOf(Bookmark.Pane.class);
  private @Nullable String tab;
  private Asks asks;

  /** Counted from 1, as in a {@link Question}. */
  private int rightChoice;

  /**
   * Opens a new bookmark, or else the one last visited.
   *
   * @param selected the cell or node that is offered as the right answer, if the question has none
   */
  public BookmarkForm(
      Document document,
      BookmarkEdits edits,
      PlacePicker picker,
      SideTabs.Row row,
      @Nullable Place selected,
      boolean isNew) {
    super("bookmark", "Bookmark", "OK");
    this.document = document;
    this.edits = edits;
    this.picker = picker;
    this.isNew = isNew;
    old = isNew ? Bookmark.DEFAULTS : edits.current();
    Question question = Objects.requireNonNullElse(old.question(), Question.DEFAULTS);
    caption = new Variable<>(old.caption());
    text = new Variable<>(question.text());
    choiceLines = new Variable<>(String.join("\n", question.choices()));
    why = new Variable<>(question.why());
    tabs = row.tabs().stream().filter(name -> !name.equals(SideTabs.NOTES)).toList();
    panes.addAll(old.panes());
    tab = old.tab();
    asks = Asks.of(old.question());
    rightChoice = question.answer();
    picker.pick(
        question.places().isEmpty() && selected != null ? List.of(selected) : question.places());
    picker.clicked().onChange(() -> asks = Asks.PLACE);
    typed().onChange(() -> document.type(edits.withDraft(bookmark(), isNew)));
  }

  @Override
  public List<Block> blocks() {
    List<Control> controls =
        new ArrayList<>(List.of(field("caption", "Caption", caption), kindList()));
    if (asks == Asks.CHOICE) {
      Control choices =
          field("choices", "Choices", choiceLines)
              .sized(Control.Field.Size.SEVERAL_LINES)
              .withExample("One on each line");
      controls.addAll(List.of(questionField(), choices, rightChoiceList(), whyField()));
      return List.of(rows("bookmark-rows", controls), presented());
    }
    // The map comes before the question's rows, so that it stays put when a click brings them out.
    return List.of(
        rows("bookmark-rows", controls),
        presented(),
        Block.text("For a question that is answered on the map, click what is right:"),
        picker.diagram(),
        rows(
            "place-rows",
            asks == Asks.PLACE ? List.of(questionField(), placesField(), whyField()) : List.of()));
  }

  private static Form rows(String id, List<Control> controls) {
    return new Form(
        id, controls.stream().map(control -> Form.Row.of(control.label(), control)).toList());
  }

  /** Returns the controls that choose what is shown beside the map while presenting. */
  private Block presented() {
    List<Control> row =
        new ArrayList<>(List.of(new Control.Words("bookmark-shows", "Present with", Tone.MUTED)));
    for (Bookmark.Pane pane : Bookmark.Pane.values()) {
      String name = Settings.spelling(pane);
      row.add(new Control.Check("bookmark-" + name, name, panes.contains(pane), () -> flip(pane)));
    }
    List<Control.Choice> choices =
        new ArrayList<>(List.of(new Control.Choice("no tab", () -> tab = null)));
    tabs.forEach(
        name -> choices.add(new Control.Choice(name.title() + " tab", () -> tab = name.id())));
    int chosen = tabs.stream().map(Panel.Name::id).toList().indexOf(Objects.toString(tab, "")) + 1;
    row.add(new Control.Select("bookmark-tab", "Tab", choices, chosen));
    return new Block.Controls("bookmark-panes", row, false);
  }

  private void flip(Bookmark.Pane pane) {
    if (!panes.remove(pane)) {
      panes.add(pane);
    }
  }

  private Control kindList() {
    List<Asks> all = List.of(Asks.values());
    return new Control.Select(
        "bookmark-ask",
        "Ask",
        all.stream().map(each -> new Control.Choice(each.label, () -> asks = each)).toList(),
        all.indexOf(asks));
  }

  private Control questionField() {
    return field("question", "Question", text);
  }

  private Control whyField() {
    return field("why", "Why", why);
  }

  private Control placesField() {
    return picker.picksNodes()
        ? field("right-nodes", "Right nodes", picker.text()).withExample("A; B")
        : field("right-cells", "Right cells", picker.text()).withExample("(3, 4) (3, 5)");
  }

  private Control rightChoiceList() {
    List<Control.Choice> entries = new ArrayList<>();
    for (String choice : choices()) {
      int number = entries.size() + 1;
      entries.add(new Control.Choice(choice, () -> rightChoice = number));
    }
    return new Control.Select(
        "bookmark-right-choice",
        "Right choice",
        entries,
        Math.min(rightChoice, entries.size()) - 1);
  }

  private List<String> choices() {
    return Stream.of(choiceLines.get().split("\n", 0))
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private Bookmark bookmark() {
    return old.withCaption(caption.get().strip())
        .withPanes(List.copyOf(panes))
        .withTab(tab)
        .withQuestion(question());
  }

  private @Nullable Question question() {
    Question own = Question.DEFAULTS.withText(text.get().strip()).withWhy(why.get().strip());
    return switch (asks) {
      case NOTHING -> null;
      case WHAT_HAPPENS_NEXT -> Question.DEFAULTS;
      case CHOICE ->
          own.withChoices(choices())
              .withAnswer(Math.max(1, Math.min(rightChoice, choices().size())));
      case PLACE ->
          picker.picksNodes()
              ? own.withNodes(picker.picked().stream().map(Place::toString).toList())
              : own.withCells(picker.picked().stream().map(Cell.class::cast).toList());
    };
  }

  @Override
  Optional<String> refusal() {
    if (caption.get().isBlank()) {
      return Optional.of("A bookmark needs a caption.");
    }
    if (asks == Asks.CHOICE && choices().isEmpty()) {
      return Optional.of("Give the choices, one on each line.");
    }
    Optional<String> badPlaces = asks == Asks.PLACE ? placesRefusal() : Optional.empty();
    return badPlaces.or(
        () ->
            ScenarioCheck.firstProblem(document.scenario().withBookmarks(List.of(bookmark())))
                .map(problem -> StringUtils.capitalize(problem.cause().replace("\"", "")) + "."));
  }

  private Optional<String> placesRefusal() {
    Scenario scenario = document.scenario();
    DrawnGraph graph = scenario.graph();
    if (picker.picked().isEmpty()) {
      return Optional.of(
          picker.picksNodes()
              ? "Click the right nodes."
              : "Click the right cells, or type them as in (3, 4) (3, 5).");
    }
    for (Place place : picker.picked()) {
      if (place instanceof Cell cell && !scenario.tiles().contains(cell.x(), cell.y())) {
        return Optional.of("A right cell is off the map.");
      }
      if (place instanceof NodeName node && graph != null && graph.node(node.id()).isEmpty()) {
        return Optional.of("A right node is not in the graph.");
      }
    }
    return Optional.empty();
  }

  @Override
  void accept() {
    if (isNew) {
      edits.add(bookmark());
    } else {
      edits.replace(bookmark());
    }
  }

  @Override
  public void closed() {
    document.stopTyping();
  }
}
