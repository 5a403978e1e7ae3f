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
    controls.add(
        new Control.Menu(
            "brush-size",
            "Size " + size,
            choices("Size ", sizes, picked -> size = picked),
            "The width of a brush, a line or a hollow rectangle, in tiles"));
    if (withCost) {
      controls.add(
          new Control.Menu(
              "ground-cost",
              "Cost " + cost,
              choices(
                  "Cost ", IntStream.rangeClosed(2, Tiles.HIGHEST_COST), picked -> cost = picked),
              "How many times more expensive than plain ground it is to enter"));
    }
    return controls;
  }

  private static List<Control.Choice> choices(String prefix, IntStream numbers, IntConsumer pick) {
    return numbers
        .mapToObj(number -> new Control.Choice(prefix + number, () -> pick.accept(number)))
        .toList();
  }
}
