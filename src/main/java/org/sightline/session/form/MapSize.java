package org.sightline.session.form;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.session.block.Form;
import org.sightline.trace.Narration;
import org.sightline.world.Limits;
import org.sightline.world.Tiles;

/** The width and height of a map, as they are being typed in a form. */
record MapSize(WholeNumber width, WholeNumber height, int mostTiles) {
  MapSize(Tiles first, int shortestSide, int mostTiles) {
    this(
        new WholeNumber("width", "Width", first.width(), shortestSide, Limits.TILES_A_SIDE),
        new WholeNumber("height", "Height", first.height(), shortestSide, Limits.TILES_A_SIDE),
        mostTiles);
  }

  List<Form.Row> rowsIn(DialogForm form) {
    String unit = mostTiles < DialogForm.ANY_MAP ? "tiles" : "tiles, up to " + Limits.TILES_A_SIDE;
    return Stream.of(width, height)
        .map(side -> Form.Row.of(side.label(), side.fieldIn(form)).withAside(unit))
        .toList();
  }

  Optional<String> refusal() {
    return width.refusal().or(height::refusal).or(this::tooManyTiles);
  }

  private Optional<String> tooManyTiles() {
    int side = (int) Math.sqrt(mostTiles);
    return width.value() * height.value() <= mostTiles
        ? Optional.empty()
        : Optional.of(
            "A map here can have "
                + Narration.count(mostTiles, "tile")
                + ", as in "
                + side
                + " × "
                + side
                + ". Sightline on a desktop makes larger maps.");
  }
}
