package org.sightline.window.properties;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.geometry.Point;
import org.sightline.session.properties.FormField;
import org.sightline.session.properties.Numbers;
import org.sightline.session.properties.Refusal;
import org.sightline.session.properties.SettingsEditor;
import org.sightline.window.block.TypedField;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.Tips;
import org.sightline.world.Agent;
import org.sightline.world.Leg;

/** A player's route as a list of legs, shown a page at a time since a file may hold thousands. */
final class RouteEditor {
  private static final int PAGE = 6;
  private static final int USUAL_WAIT = 60;

  private final SettingsEditor form;
  private final FormField field;
  private final VBox lines = new VBox();
  private final List<Consumer<Leg>> shows = new ArrayList<>();
  private final Label range = Controls.muted("");
  private final Button earlier = icon("earlier", "Earlier legs", Icon.CHEVRON_LEFT);
  private final Button later = icon("later", "Later legs", Icon.CHEVRON_RIGHT);
  private final HBox pager = Controls.line(earlier, range, later);
  private List<Leg> legs = List.of();
  private List<String> layout = List.of();
  private int first;

  RouteEditor(SettingsEditor form, FormField field) {
    this.form = form;
    this.field = field;
    earlier.setOnAction(event -> turnTo(first - PAGE));
    later.setOnAction(event -> turnTo(first + PAGE));
    pager.managedProperty().bind(pager.visibleProperty());
    lines.getStyleClass().add("route");
  }

  Row.Control control() {
    HBox adders =
        Controls.line(
            adder("walk", () -> new Leg.Walk(end())),
            adder("wait", () -> new Leg.Wait(USUAL_WAIT)));
    VBox whole = Controls.named(new VBox(adders, lines, pager), field);
    whole.getStyleClass().add("route");
    return new Row.Control(
        whole,
        value -> {
          legs =
              value instanceof List<?> list
                  ? list.stream().map(Leg.class::cast).toList()
                  : List.of();
          turnTo(first);
        });
  }

  private Button adder(String kind, Supplier<Leg> leg) {
    Button button = new Button("Add " + kind);
    button.setId("add-" + kind);
    button.setOnAction(
        event -> {
          edit(route -> route.add(leg.get()));
          turnTo(legs.size() - 1);
        });
    return button;
  }

  /** Where the route leaves the player, which a new walk starts out as. */
  private Point end() {
    Point end = form.subject().orElse(null) instanceof Agent agent ? agent.at() : new Point(0, 0);
    for (Leg leg : legs) {
      end = leg instanceof Leg.Walk walk ? walk.to() : end;
    }
    return end;
  }

  /** Shows the page that holds this leg, keeping the controls if they still fit the legs. */
  private void turnTo(int index) {
    first = Math.max(0, Math.min(index, legs.size() - 1)) / PAGE * PAGE;
    int past = Math.min(legs.size(), first + PAGE);
    List<String> wanted =
        IntStream.range(first, past).mapToObj(i -> i + legs.get(i).getClass().getName()).toList();
    if (!wanted.equals(layout)) {
      layout = wanted;
      shows.clear();
      lines.getChildren().setAll(IntStream.range(first, past).mapToObj(this::line).toList());
    }
    for (int i = first; i < past; i++) {
      shows.get(i - first).accept(legs.get(i));
    }
    pager.setVisible(legs.size() > PAGE);
    range.setText("legs " + (first + 1) + " to " + past + " of " + legs.size());
    earlier.setDisable(first == 0);
    later.setDisable(past == legs.size());
  }

  private Node line(int index) {
    String id = "leg-" + (index + 1);
    String name = "Leg " + (index + 1);
    Button remove = icon("remove-" + id, "Remove leg " + (index + 1), Icon.CLOSE);
    remove.setOnAction(event -> edit(route -> route.remove(index)));
    boolean walks = legs.get(index) instanceof Leg.Walk;
    Label verb = new Label(walks ? "Walk" : "Wait");
    verb.getStyleClass().add("verb");
    Node values = walks ? walk(index, id, name) : pause(index, id, name);
    HBox.setHgrow(values, Priority.ALWAYS);
    return Controls.line(verb, values, remove);
  }

  private Node walk(int index, String id, String name) {
    PointFields to =
        new PointFields(
            id,
            name + ", walk to",
            entry -> replace(index, () -> new Leg.Walk((Point) requireNonNull(entry.value()))));
    shows.add(leg -> to.show(((Leg.Walk) leg).to()));
    return to;
  }

  private Node pause(int index, String id, String name) {
    TypedField frames =
        new TypedField(
            id + "-frames",
            name + ", frames to wait",
            typed ->
                replace(index, () -> new Leg.Wait(Numbers.whole(Numbers.parse(typed, "frames")))));
    frames.getStyleClass().add("number");
    shows.add(leg -> frames.show(String.valueOf(((Leg.Wait) leg).frames())));
    return Controls.line(frames, new Label("frames"));
  }

  private void replace(int index, SettingsEditor.Entry entry) {
    form.change(
        field,
        () -> {
          Leg leg = (Leg) requireNonNull(entry.value());
          // An undo may have taken the leg away while its value was being typed.
          if (index >= legs.size() || !leg.getClass().isInstance(legs.get(index))) {
            throw new Refusal("that leg is gone");
          }
          List<Leg> route = new ArrayList<>(legs);
          route.set(index, leg);
          return route;
        });
  }

  private void edit(Consumer<List<Leg>> change) {
    List<Leg> route = new ArrayList<>(legs);
    change.accept(route);
    form.change(field, () -> route);
  }

  private static Button icon(String id, String name, Ikon ikon) {
    Button button = new Button(null, new FontIcon(ikon));
    button.setId(id);
    button.setAccessibleText(name);
    Tips.give(button, name);
    button.getStyleClass().addAll(Styles.FLAT, "leg-button");
    return button;
  }
}
