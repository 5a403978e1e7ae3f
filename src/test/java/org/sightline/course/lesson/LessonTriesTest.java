package org.sightline.course.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sightline.api.Cell;
import org.sightline.scene.Mark;
import org.sightline.session.Actions;
import org.sightline.session.ControlLinks;
import org.sightline.session.SessionFixture;
import org.sightline.session.ShownPanel;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.markdown.Element;
import org.sightline.session.markdown.MarkdownParser;
import org.sightline.session.panes.Panel;
import org.sightline.session.tools.Tool;
import org.sightline.topic.decision.editor.DiagramPart;
import org.sightline.world.Item;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Part;
import org.sightline.world.decision.Tree;

/** Holds that a lesson's Try can be done with the controls that the session offers. */
class LessonTriesTest extends SessionFixture {

  /** A control's name is a link, or is in italics or bold, and begins with a capital. */
  private static final Pattern CONTROL = Pattern.compile("[A-Z].*[^*]");

  /** Keys, and what each front end has in its own menu or Code tab. */
  private static final Set<String> NOT_THE_SESSIONS =
      Set.of("Shift", "W A S D", "Edit › Generate map", "Find my bug");

  static Stream<String> stems() {
    return EveryLessonTest.stems();
  }

  @ParameterizedTest
  @MethodSource("stems")
  void everyControlThatItNamesIsOffered(String stem) {
    load(lesson(stem));
    List<String> named =
        MarkdownParser.parse(StringUtils.substringAfter(scenario().notes(), "**Try:**"))
            .flattened()
            .stream()
            .filter(
                part -> part.kind() == Element.Kind.STRONG || part.kind() == Element.Kind.EMPHASIS)
            .map(Element::words)
            .filter(words -> CONTROL.matcher(words).matches())
            .toList();
    Set<String> offered = new HashSet<>(NOT_THE_SESSIONS);
    offered.addAll(controlsShown());
    for (Item item : scenario().items()) {
      selection.item().set(item.id());
      offered.addAll(controlsShown());
      for (Part part : partsOf(item)) {
        selection.part().set(new DiagramPart(part));
        offered.addAll(controlsShown());
      }
    }
    assertThat(offered).containsAll(named);
  }

  @ParameterizedTest
  @MethodSource("stems")
  void everyLinkInItsNotesWorksAtSomeBookmark(String stem) {
    session
        .links()
        .connect(
            new Actions(session, (way, opened) -> {}),
            new ControlLinks.Screen() {
              @Override
              public Optional<Runnable> holdShift() {
                return Optional.of(() -> {});
              }
            });
    load(lesson(stem));
    List<String> dead = new ArrayList<>();
    MarkdownParser.parse(scenario().notes()).flattened().stream()
        .filter(part -> part.kind() == Element.Kind.LINK)
        .forEach(link -> dead.add(link.value()));
    // A link with a slip in its brackets is parsed as text.
    assertThat(dead).hasSize(StringUtils.countMatches(scenario().notes(), "sightline:"));
    for (int bookmark = 0;
        bookmark < scenario().bookmarks().size() && !dead.isEmpty();
        bookmark++) {
      session.tour().go(bookmark);
      settle();
      dead.removeIf(address -> session.links().actionOf(address).isPresent());
    }
    assertThat(dead).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("stems")
  void whatIsDeletedCanBeDrawnAgain(String stem) {
    load(lesson(stem));
    List<String> before = toolNames();
    boolean hadTanks = !scenario().tanks().isEmpty();
    for (Item item : scenario().items()) {
      selection.item().set(item.id());
      actions.delete();
      if (hadTanks && scenario().searchesGraph()) {
        // Waypoints with no tank are a graph, until a tank is placed.
        pick("Tank");
        settle();
        sweep(at(((Tank) item).at()));
      }
      assertThat(toolNames()).as("without %s", item.id()).containsAll(before);
    }
  }

  @Test
  void repairOrReplansGateIsDeletedAndAnotherPainted() {
    load(lesson("repair-or-replan"));
    selection.item().set("gate");
    actions.delete();
    assertThat(scenario().doors()).isEmpty();
    assertThat(toolNames()).contains("Door");
    pick("Door");
    sweep(cell(11, 3), cell(12, 3));
    assertThat(scenario().doors().get(0).tiles()).containsExactly(new Cell(11, 3), new Cell(12, 3));
    load(lesson("a-star"));
    assertThat(toolNames()).doesNotContain("Door");
  }

  @Test
  void repairOrReplansGateIsErased() {
    load(lesson("repair-or-replan"));
    Cell gate = scenario().doors().get(0).tiles().get(0);
    pick("Erase");
    sweep(cell(gate.x(), gate.y()), cell(gate.x(), gate.y()));
    assertThat(scenario().doors()).isEmpty();
    assertThat(toolNames()).contains("Door");
  }

  private List<String> toolNames() {
    return session.tools().shown().get().stream().map(tool -> tool.face().name()).toList();
  }

  private static List<Part> partsOf(Item item) {
    Behaviour behaviour = item instanceof Tank tank ? tank.behaviour() : null;
    int count =
        behaviour instanceof Tree tree
            ? tree.outline().nodes().size()
            : behaviour instanceof Machine machine ? machine.states().size() : 0;
    return IntStream.range(0, count).mapToObj(Part::of).toList();
  }

  private List<String> controlsShown() {
    settle();
    List<String> labels = new ArrayList<>(toolNames());
    for (Tool tool : session.tools().shown().get()) {
      for (Control option : tool.options()) {
        if (option instanceof Control.Check flag) {
          labels.add(flag.label());
        } else if (option instanceof Control.Menu menu) {
          labels.add(menu.label());
          menu.choices().forEach(choice -> labels.add(choice.label()));
        }
      }
    }
    session.suggestions().offered().get().forEach(offer -> labels.add(offer.label()));
    session.sideTabs().row().get().tabs().stream().map(Panel.Name::title).forEach(labels::add);
    new ShownPanel(session, "properties")
        .blocks(Form.class)
        .flatMap(form -> form.rows().stream())
        .forEach(row -> labels.add(row.label()));
    new ShownPanel(session, "recorded-variables")
        .blocks(Block.Controls.class)
        .flatMap(row -> row.controls().stream())
        .forEach(control -> labels.add(control.label()));
    // The names in a diagram can be clicked too.
    session.picture().draw(CANVAS.width(), CANVAS.height()).stream()
        .skip(1)
        .flatMap(pane -> pane.sketch().marks().stream())
        .filter(Mark.Caption.class::isInstance)
        .forEach(mark -> labels.add(((Mark.Caption) mark).text()));
    session.picture().controls().get().forEach(placed -> labels.add(placed.control().label()));
    return labels;
  }
}
