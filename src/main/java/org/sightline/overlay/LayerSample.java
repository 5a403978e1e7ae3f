package org.sightline.overlay;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.world.Layer;

/** The little picture beside a layer's name in a legend. */
public final class LayerSample {
  public static final Box FRAME = new Box(0, 0, 16, 16);

  private LayerSample() {}

  public static List<Mark> of(Layer layer) {
    Role role =
        Arrays.stream(Role.values())
            .filter(each -> each.layer() == layer)
            .findFirst()
            .orElseThrow();
    Point left = new Point(0, FRAME.height() / 2);
    Mark line = new Mark.Polyline(role, List.of(left, left.plus(FRAME.width(), 0)));
    return switch (layer.glyph()) {
      case SQUARE ->
          (layer == Layer.OPEN
                  ? Stream.of(Role.GROUND, role, Role.OPEN_BORDER)
                  : Stream.of(Role.GROUND, role))
              .<Mark>map(each -> new Mark.Area(each, FRAME.grown(-1.5).corners()))
              .toList();
      case RING -> List.of(new Mark.Disc(role, FRAME.centre(), FRAME.width() / 2 - 2));
      case LINE -> List.of(line);
      case ARROW ->
          List.of(line, new Mark.Polyline(role, List.of(left.plus(5, -4), left, left.plus(5, 4))));
      case NONE -> List.of();
    };
  }
}
