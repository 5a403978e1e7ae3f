package org.sightline.session.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.session.block.Control;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.world.Tiles;
import org.sightline.world.setting.Settings;

/** The mode, brush size and cost that the painting tools share. */
final class PaintOptions {
  private final Variable<PaintMode> mode = new Variable<>(PaintMode.BRUSH);
  private int size = 1;
  private int cost = 3;

  Observable<PaintMode> mode() {
    return mode;
  }

  int size() {
    return size;
  }

  int cost() {
    return cost;
  }

  List<Command> modeCommands() {
    return Stream.of(PaintMode.values())
        .map(
            each ->
                Command.of(Settings.spelling(each), each.label, () -> mode.set(each))
                    .withKeys(each.key))
        .toList();
  }

  List<Control> controls(boolean withCost) {
    List<Control> controls = new ArrayList<>();
    for (PaintMode each : PaintMode.values()) {
      controls.add(
          Control.button(Settings.spelling(each), each.label, () -> mode.set(each))
              .downIf(each == mode.get())
              .withHelp(each.label + "  (" + each.key + ")"));
    }
    // The size and the cost are menus, since a field would keep the keyboard from the tools.
    IntStream sizes =
        mode.get() == PaintMode.FILL ? IntStream.empty() : IntStream.of(1, 2, 3, 5, 9, 15, 31);
    controls.add(menu("brush-size", "Size ", size, sizes, picked -> size = picked));
    if (withCost) {
      controls.add(
          menu(
              "ground-cost",
              "Cost ",
              cost,
              IntStream.rangeClosed(2, Tiles.HIGHEST_COST),
              picked -> cost = picked));
    }
    return controls;
  }

  private static Control.Menu menu(
      String id, String prefix, int now, IntStream numbers, IntConsumer pick) {
    return new Control.Menu(
        id,
        prefix + now,
        numbers
            .mapToObj(number -> new Control.Choice(prefix + number, () -> pick.accept(number)))
            .toList());
  }
}
