package org.sightline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.geometry.Box;

class CellRasterTest {
  @Test
  void farOutAMazeOfOneCellCorridorsIsNeitherAllWallNorOneShade() {
    Mark.CellRoles maze =
        (x, y) -> (x % 2 == 0 && (y % 2 == 0 || x < 256)) ? Roles.WALL : Roles.GROUND;
    CellRaster raster =
        CellRaster.of(
            new Mark.Cells(512, 512, 32, List.of(maze)),
            Viewport.fitting(new Box(0, 0, 512 * 32, 512 * 32), 400, 400, 32),
            Theme.LIGHT,
            rows -> rows);
    assertThat(raster.width()).isEqualTo(256);
    int wall = Theme.LIGHT.style(Roles.WALL).fill() & 0xFF;
    int ground = Theme.LIGHT.style(Roles.GROUND).fill() & 0xFF;
    assertThat(raster.pixels().get(0) & 0xFF).isCloseTo((wall + ground) / 2, within(1));
    assertThat(raster.pixels().get(255) & 0xFF).isCloseTo((wall + 3 * ground) / 4, within(2));
  }
}
