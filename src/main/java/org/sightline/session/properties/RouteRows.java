package org.sightline.session.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Variable;
import org.sightline.world.Leg;
import org.sightline.world.setting.ValueType;

/**
 * The rows that edit a player's route. They show a page of legs at a time, since a file may hold
 * thousands.
 *
 * @param start where the player stands before the first leg
 * @param shownLeg the index of a leg on the page that is shown
 */
record RouteRows(
    RowInput input, Form.Help help, Point start, List<Leg> legs, Variable<Integer> shownLeg) {
  static final ValueType ROUTE = new ValueType.ListOf(ValueType.Basic.LEG);

  private static final int PAGE = 6;
  private static final int USUAL_WAIT = 60;

  List<Form.Row> rows() {
    List<Control> adders =
        List.of(
            Control.button("add-walk", "Add walk", () -> add(new Leg.Walk(end()))),
            Control.button("add-wait", "Add wait", () -> add(new Leg.Wait(USUAL_WAIT))));
    List<Form.Row> rows = new ArrayList<>();
    rows.add(new Form.Row(input.id(), input.field().key().label(), adders, "", 0, help));
    int first = Math.max(0, Math.min(shownLeg.get(), legs.size() - 1)) / PAGE * PAGE;
    int past = Math.min(legs.size(), first + PAGE);
    IntStream.range(first, past).mapToObj(this::legRow).forEach(rows::add);
    if (legs.size() > PAGE) {
      rows.add(pager(first, past));
    }
    return rows;
  }

  private Form.Row legRow(int index) {
    RowInput leg = input.forRow("leg-" + (index + 1));
    String name = "Leg " + (index + 1);
    List<Control> controls = new ArrayList<>();
    if (legs.get(index) instanceof Leg.Walk walk) {
      controls.addAll(
          leg.point(name + ", walk to", walk.to(), to -> with(index, new Leg.Walk(to))));
    } else if (legs.get(index) instanceof Leg.Wait wait) {
      controls.add(
          leg.box(
              leg.id() + "-frames",
              name + ", frames to wait",
              "" + wait.frames(),
              typed ->
                  () -> with(index, new Leg.Wait(Numbers.whole(Numbers.parse(typed, "frames"))))));
      controls.add(new Control.Words(leg.id() + "-unit", "frames", Tone.MUTED));
    }
    controls.add(
        Control.button(
                "remove-" + leg.id(),
                "×",
                () -> leg.change(() -> edited(route -> route.remove(index))))
            .withHelp("Remove leg " + (index + 1)));
    String verb = legs.get(index) instanceof Leg.Walk ? "Walk" : "Wait";
    return new Form.Row(leg.id(), verb, controls, "", 1, help);
  }

  private Form.Row pager(int first, int past) {
    List<Control> controls =
        List.of(
            Control.button("earlier", "‹", () -> shownLeg.set(first - PAGE))
                .withHelp("Earlier legs")
                .enabledIf(first > 0),
            new Control.Words(
                "legs-shown", (first + 1) + " to " + past + " of " + legs.size(), Tone.MUTED),
            Control.button("later", "›", () -> shownLeg.set(past))
                .withHelp("Later legs")
                .enabledIf(past < legs.size()));
    return new Form.Row("pager", "Legs", controls, "", 1, help);
  }

  /** Returns where the route leaves the player, which is where a new walk leads at first. */
  private Point end() {
    Point end = start;
    for (Leg leg : legs) {
      if (leg instanceof Leg.Walk walk) {
        end = walk.to();
      }
    }
    return end;
  }

  private void add(Leg leg) {
    shownLeg.set(legs.size());
    input.change(() -> edited(route -> route.add(leg)));
  }

  private List<Leg> with(int index, Leg leg) throws Refusal {
    // An undo may have taken the leg away while its value was being typed.
    List<Leg> now = legsOf(input.editor().valueOf(input.field()));
    if (index >= now.size() || !leg.getClass().isInstance(now.get(index))) {
      throw new Refusal("that leg is gone");
    }
    return edited(route -> route.set(index, leg));
  }

  static List<Leg> legsOf(@Nullable Object route) {
    return route instanceof List<?> list ? list.stream().map(Leg.class::cast).toList() : List.of();
  }

  /** Changes the route as it is now, since a box that was just left may have changed a leg. */
  private List<Leg> edited(Consumer<List<Leg>> change) {
    List<Leg> route = new ArrayList<>(legsOf(input.editor().valueOf(input.field())));
    change.accept(route);
    return route;
  }
}
