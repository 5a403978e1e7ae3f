package org.sightline.session.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.session.block.Block;
import org.sightline.session.block.Form;
import org.sightline.session.document.Document;
import org.sightline.session.document.SelectedPart;
import org.sightline.session.document.Selection;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.work.Notices;
import org.sightline.world.Agent;
import org.sightline.world.GraphSearch;
import org.sightline.world.Item;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.setting.Described;

/** The settings of whatever is selected, or of the scenario itself when nothing is. */
public final class PropertiesPanel implements Panel {
  /** A longer range says nothing at a glance, and is left to the help. */
  private static final int LONGEST_RANGE = 10;

  private static final int LONGEST_REFUSAL = 240;

  private final Document document;
  private final Selection selection;
  private final Observable<String> watched;
  private final Notices notices;
  private final Variable<Integer> shownLeg = new Variable<>(0);
  private SettingsEditor editor;
  private Scenario lastSeen;
  private String inHand = "";
  private String refusal = "";

  /** {@code watched} is the id of the tank or search whose steps the debugger shows. */
  public PropertiesPanel(
      Document document, Selection selection, Observable<String> watched, Notices notices) {
    this.document = document;
    this.selection = selection;
    this.watched = watched;
    this.notices = notices;
    lastSeen = document.scenario();
    editor = new SettingsEditor(document, null, this::report);
    List.of(document.current(), document.loaded(), selection.item(), selection.part(), watched)
        .forEach(source -> source.onChange(this::catchUp));
  }

  @Override
  public Name name() {
    return SideTabs.PROPERTIES;
  }

  /** {@link SideTabs} has a rule of its own for this tab, so the panel asks for none. */
  @Override
  public Need need(Scenario scenario) {
    return Need.NONE;
  }

  @Override
  public List<Source> sources() {
    return List.of(document.loaded());
  }

  @Override
  public List<Block> blocks() {
    // A front end may hear of a change before this panel does.
    catchUp();
    Described subject = editor.subject().orElseThrow();
    List<Form.Row> rows = new ArrayList<>();
    FormField.of(subject).forEach(field -> rows.addAll(rowsOf(subject, field)));
    String advice = editor.id() == null ? "Select something on the map to see its settings." : "";
    return List.of(
        new Form(
            "settings",
            rows,
            new Form.Guide(editor, headingOf(subject), advice, inHand, refusal, this::takeInHand)));
  }

  private List<Form.Row> rowsOf(Described subject, FormField field) {
    Object value = field.valueIn(subject);
    RowInput input = new RowInput(editor, field, field.id(), this::takeInHand);
    Form.Help help = helpFor(field, value);
    if (field.type().equals(RouteRows.ROUTE) && subject instanceof Agent agent) {
      return new RouteRows(input, help, agent.at(), RouteRows.legsOf(value), shownLeg).rows();
    }
    SettingControls setting = new SettingControls(input, field, value);
    return List.of(
        new Form.Row(
            field.id(),
            field.key().label(),
            setting.controls(),
            setting.unit(),
            field.indent(),
            help));
  }

  private static Form.Help helpFor(FormField field, @Nullable Object value) {
    String sentence = field.key().help();
    if (value instanceof Behaviour behaviour) {
      sentence += " " + behaviour.type().help();
    } else if (field.is("tileSize")) {
      sentence += " Everything keeps its place on the grid.";
    }
    boolean showsRange =
        !field.isDragged()
            && !SettingChoice.suits(field)
            && field.range().length() <= LONGEST_RANGE;
    return new Form.Help(field.summary(), sentence, showsRange ? field.range() : "");
  }

  /** Returns a heading such as "The tank t1". */
  private static String headingOf(Described subject) {
    if (subject instanceof SelectedPart.Rows rows) {
      return rows.heading();
    }
    if (subject instanceof Item item) {
      String noun = item.recordType().noun();
      return "The " + noun + (noun.endsWith(item.id()) ? "" : " " + item.id());
    }
    return "The scenario";
  }

  private void takeInHand(String row) {
    if (!row.equals(inHand)) {
      refusal = "";
    }
    inHand = row;
  }

  /** A refusal is a notice too, since a click on the map may be about to replace the form. */
  private void report(String why) {
    if (!why.isEmpty()) {
      notices.say(why);
    }
    refusal = StringUtils.abbreviate(why, LONGEST_REFUSAL);
  }

  /** Follows the scenario and the selection. Each new subject gets an editor of its own. */
  private void catchUp() {
    Scenario before = lastSeen;
    lastSeen = document.scenario();
    if (!before.equals(lastSeen)) {
      refusal = "";
      followRename(before);
    }
    if (isOutdated()) {
      editor.finishTyping();
    }
    // Finishing is an edit, after which this method has run again.
    if (isOutdated()) {
      editor.close();
      editor =
          new SettingsEditor(document, subjectId(), this::report)
              .narrowedTo(selection.part().get());
      shownLeg.set(0);
      inHand = "";
      refusal = "";
    }
  }

  /**
   * Keeps an item selected through a change of its name, and through the undoing of that change.
   */
  private void followRename(Scenario before) {
    String id = editor.id();
    String name = id == null ? null : Changes.newName(before, lastSeen, id).orElse(null);
    if (name != null) {
      editor.renamedTo(name);
      if (Objects.equals(id, selection.item().get())) {
        selection.item().set(name);
      }
    }
  }

  private boolean isOutdated() {
    return !editor.isOpen()
        || !Objects.equals(editor.id(), subjectId())
        || !Objects.equals(editor.part(), selection.part().get());
  }

  /**
   * Returns the id of the item whose settings are shown, or null for the scenario. A graph's search
   * has no body to click on, so the watched search stands in when nothing is selected.
   */
  private @Nullable String subjectId() {
    Scenario scenario = document.scenario();
    return scenario
        .item(selection.item().get())
        .or(() -> scenario.item(watched.get()).filter(GraphSearch.class::isInstance))
        .map(Item::id)
        .orElse(null);
  }
}
