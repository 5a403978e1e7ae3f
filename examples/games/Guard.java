import java.util.ArrayList;
import java.util.List;

/** A guard chases the player, and stops to shoot. Run: java Guard [--live] [FILE] */
public class Guard {
  static final String[] TILES = {
    "####################",
    "#..................#",
    "#.....##.....##....#",
    "#.....##.....##....#",
    "#..................#",
    "#..................#",
    "#..................#",
    "#..................#",
    "#........###.......#",
    "#........###.......#",
    "#..................#",
    "####################"
  };
  static final int TILE = 32;
  static final int FRAMES = 520;
  static final double PLAYER_SPEED = 0.6;
  static final double SPEED = 2.5;
  static final double RANGE = 96;
  static final int FRAMES_TO_AIM = 30;

  double x = 48;
  double y = 304;
  String state = "chase";
  int aimed = 0;

  void update(int frame, double playerX, double playerY, SightlineLog log) {
    double distance = Math.hypot(playerX - x, playerY - y);
    state = distance < RANGE ? "shoot" : "chase";

    if (state.equals("chase")) {
      aimed = 0;
      x += SPEED * (playerX - x) / distance;
      y += SPEED * (playerY - y) / distance;
    } else if (++aimed == FRAMES_TO_AIM) {
      aimed = 0;
      log.say(frame, "guard", "fired");
    }

    Object[] details = {"state", state, "distance", rounded(distance), "aimed", aimed};
    log.agent(frame, "guard", rounded(x), rounded(y), details);
    log.circle(frame, "guard", SightlineLog.xy(rounded(x), rounded(y)), RANGE, "range");
  }

  static double rounded(double value) {
    return Math.round(value * 100) / 100.0;
  }

  static void show(Guard guard, double playerX, double playerY) throws InterruptedException {
    StringBuilder screen = new StringBuilder(String.join("\n", TILES));
    int width = TILES[0].length() + 1;
    screen.setCharAt((int) (playerY / TILE) * width + (int) (playerX / TILE), 'P');
    screen.setCharAt((int) (guard.y / TILE) * width + (int) (guard.x / TILE), 'G');
    System.out.println("\033[H\033[J" + screen + "\n" + guard.state);
    Thread.sleep(1000 / 60);
  }

  public static void main(String[] arguments) throws InterruptedException {
    List<String> words = new ArrayList<>(List.of(arguments));
    boolean live = words.remove("--live");
    SightlineLog log = new SightlineLog(words.isEmpty() ? "run.jsonl" : words.get(0));
    log.map(TILES, TILE, "title", "Guard");

    Guard guard = new Guard();
    double playerX = 272;
    double playerY = 176;
    for (int frame = 1; frame <= FRAMES; frame++) {
      playerX = Math.min(playerX + PLAYER_SPEED, 528);
      log.agent(frame, "player", rounded(playerX), playerY);
      guard.update(frame, playerX, playerY, log);
      if (live) {
        show(guard, playerX, playerY);
      }
    }
  }
}
