package org.sightline.session.view.labels;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sightline.geometry.Box;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Theme;
import org.sightline.session.view.labels.Shown.Text;
import org.sightline.world.Tiles;

/** Finds where one thing in a pane hides another. */
record Covering(Shown pane, Consumer<String> fault) {
  void check() {
    textOverText();
    List<Text> labels = pane.texts.stream().filter(this::isLabel).toList();
    List<Box> walls = walls();
    for (Text label : labels) {
      overBodies(label);
      walls.stream()
          .filter(wall -> coversWholeLength(label.area(), wall))
          .forEach(wall -> fault.accept("“" + label.words() + "” covers the wall " + wall));
      if (!pane.isDiagram && !label.area().corners().stream().allMatch(pane.view()::contains)) {
        fault.accept("“" + label.words() + "” is cut off");
      }
    }
    for (Text text : pane.texts) {
      Box letters = text.area().grown(-text.caption().size() / 4);
      if (text.isNumber()) {
        underShapes(text);
      }
      if (text.isNumber()
          ? letters.left() < pane.view().left() - 1e-6
              || letters.right() > pane.view().right() + 1e-6
          : text.words().endsWith("…")) {
        fault.accept("“" + text.words() + "” is cut short");
      }
    }
  }

  /** The rulers are written along the view's top and left, and before all else. */
  private boolean isLabel(Text text) {
    double edge = pane.sketch.px(24);
    boolean onRuler =
        text.words().matches("-?[\\d.]+|cell|px|units")
            && (text.caption().at().x() < Math.max(0, pane.view().left() + edge)
                || text.caption().at().y() < Math.max(0, pane.view().top() + edge));
    return text.hasPlate() && !onRuler;
  }

  private void textOverText() {
    List<Box> areas = pane.texts.stream().map(Text::area).toList();
    for (int i = 0; i < areas.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (areas.get(i).meets(areas.get(j))) {
          fault.accept(
              "“" + pane.texts.get(i).words() + "” covers “" + pane.texts.get(j).words() + "”");
        }
      }
    }
  }

  /** A cell's own number may lie on the edge of a body that stands there, but not on its middle. */
  private void overBodies(Text label) {
    boolean ofCell =
        pane.isMap() && label.role() == Roles.NAME && label.words().matches("([fgh] )?[\\d.]+");
    pane.bodies()
        .forEach(
            (name, body) -> {
              if (body.gapTo(label.area()) < (ofCell ? -0.6 * body.radius() : 0)) {
                fault.accept("“" + label.words() + "” covers " + name);
              }
            });
    pane.towns()
        .forEach(
            (name, town) -> {
              if (town.gapTo(label.area()) < 0) {
                fault.accept("“" + label.words() + "” covers " + name);
              }
            });
  }

  private void underShapes(Text number) {
    if (pane.marks.stream()
        .skip(number.order())
        .flatMap(mark -> mark instanceof Mark.Art art ? art.marks().stream() : Stream.of(mark))
        .flatMap(mark -> Shown.outline(mark, Covering::isOpaque).stream())
        .anyMatch(shape -> shape.intersects(Shown.rectangle(number.area())))) {
      fault.accept("a body covers the number “" + number.words() + "”");
    }
  }

  private static boolean isOpaque(Role role) {
    return Theme.LIGHT.style(role).fill() >>> 24 > 200;
  }

  private static boolean coversWholeLength(Box label, Box wall) {
    Box most = wall.grown(-0.1 * Math.max(wall.width(), wall.height()));
    return label.meets(wall.grown(-0.01))
        && ((wall.width() >= wall.height()
                && label.left() <= most.left()
                && label.right() >= most.right())
            || (wall.height() >= wall.width()
                && label.top() <= most.top()
                && label.bottom() >= most.bottom()));
  }

  /** The shapes, and the rows and columns of wall tiles that do not only cross a longer wall. */
  private List<Box> walls() {
    List<Box> walls = new ArrayList<>();
    if (!pane.isMap()) {
      return walls;
    }
    pane.scenario().shapes().forEach(shape -> walls.add(Box.enclosing(shape.points())));
    Tiles tiles = pane.scenario().tiles();
    double side = pane.scenario().tileSize();
    for (int y = 0; y < tiles.height(); y++) {
      for (int x = 0; x < tiles.width(); x++) {
        int right = length(x, y, 1, 0);
        int down = length(x, y, 0, 1);
        if (right > 0 && length(x - 1, y, -1, 0) == 0 && right >= down + length(x, y - 1, 0, -1)) {
          walls.add(new Box(x * side, y * side, (x + right) * side, (y + 1) * side));
        }
        if (down > 0 && length(x, y - 1, 0, -1) == 0 && down > right + length(x - 1, y, -1, 0)) {
          walls.add(new Box(x * side, y * side, (x + 1) * side, (y + down) * side));
        }
      }
    }
    return walls;
  }

  private int length(int x, int y, int across, int down) {
    Tiles tiles = pane.scenario().tiles();
    return tiles.contains(x, y) && tiles.cost(x, y) == Tiles.WALL
        ? 1 + length(x + across, y + down, across, down)
        : 0;
  }
}
