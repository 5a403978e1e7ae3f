package org.sightline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.api.Cell;
import org.sightline.files.ScenarioFiles;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.KeepDistance;
import org.sightline.world.behaviour.Wander;
import org.sightline.world.format.BadInput;

/** Tests that need a JVM of their own. */
@Tag("slow")
class HardUseTest {
  private static final List<Scenario> VERSIONS =
      List.of(Maps.empty(900, 900), Maps.withBlock(Maps.empty(700, 1000), 5, 5, 600, 900));

  /** Saves one version and then the other, for ever. */
  public static final class Saver {
    private Saver() {}

    public static void main(String[] args) throws BadInput {
      for (int saves = 0; ; saves++) {
        ScenarioFiles.write(VERSIONS.get(saves % 2), Path.of(args[0]));
        System.out.println("saved");
      }
    }
  }

  /** Plays an hour of guards that patrol, wander and fire, and then looks back at its middle. */
  public static final class Hour {
    private Hour() {}

    public static void main(String[] args) {
      Scenario scenario =
          Maps.withBlock(Maps.empty(30, 20), 12, 8, 4, 4)
              .with(Player.of("p1", Maps.centre(3, 3)))
              .with(
                  new PaintedPath(
                      "beat",
                      List.of(
                          new Cell(25, 15), new Cell(26, 15), new Cell(26, 16), new Cell(25, 16)),
                      true))
              .with(Tank.of("patrol", Maps.centre(25, 15), FollowPath.of("beat")))
              .with(Tank.of("gunner", Maps.centre(7, 3), KeepDistance.DEFAULTS));
      for (int i = 0; i < 6; i++) {
        scenario = scenario.with(Tank.of("w" + i, Maps.centre(20, 2 + i), Wander.DEFAULTS));
      }
      Debuggee run = Topics.ALL.debug(scenario);
      System.out.println(
          run.at(Position.endOf(Integer.MAX_VALUE), null).frame()
              + " "
              + run.at(Position.endOf(100_000), null).frame());
    }
  }

  @Test
  void aProgramKilledWhileItSavesLeavesAWholeFile(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("work.json");
    Random random = new Random(1);
    for (int kills = 0; kills < 4; kills++) {
      Process saver = Jvm.running(Saver.class, file.toString()).start();
      try (BufferedReader said = saver.inputReader()) {
        assertThat(said.readLine()).isEqualTo("saved");
        Thread.sleep(random.nextInt(200));
        saver.destroyForcibly().waitFor();
      }
      assertThat(VERSIONS.contains(ScenarioFiles.read(file))).isTrue();
    }
  }

  @Test
  void anHourOfPlayFitsInASmallHeap() throws Exception {
    ProcessBuilder hour = Jvm.running(Hour.class);
    hour.command().add(1, "-Xmx48m");
    try (BufferedReader said = hour.start().inputReader()) {
      assertThat(said.lines()).containsExactly("216000 100000");
    }
  }
}
