import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Makes the calls of every-call.jsonl, and then logs the values that only Java has. */
public class Calls {
  enum State {
    FLEE
  }

  record Cell(int x, int y) {}

  static class Vector {
    public float x = 0.1f;
    public float y = 6;
  }

  static class Broken {
    @Override
    public String toString() {
      throw new IllegalStateException();
    }
  }

  static double[] xy(double x, double y) {
    return SightlineLog.xy(x, y);
  }

  public static void main(String[] arguments) throws InterruptedException {
    Locale.setDefault(Locale.GERMANY);
    SightlineLog log = new SightlineLog(arguments[0]);
    log.map(new char[][] {{'.', '.', '#'}, {'#', '.', '.'}}, 32);
    log.map(
        new int[][] {{0, 1}, {2, 0}},
        0.5,
        "walls",
        List.of(1, 2),
        "origin",
        xy(-8, 4),
        "yUp",
        true,
        "radians",
        true,
        "title",
        "Yard");
    log.map(
        null,
        0,
        "shapes",
        new int[][] {{0, 0, 4, 2}},
        "mapFile",
        "yard.tmx",
        "picture",
        "yard.png");
    log.agent(0, "enemy", 1.5, -2);
    log.agent(
        1,
        "enemy",
        1234.25,
        16,
        "heading",
        90.5,
        "waypoint",
        2,
        "target",
        xy(3, 4),
        "state",
        "chase",
        "say",
        "hello",
        "radius",
        8,
        "seen",
        true,
        "mode",
        'x');
    log.agent(2, 7, 0, 0, "target", null, "state", null, "teleport", true, "mode", null);
    log.agent(3, "enemy", Double.NaN, Double.POSITIVE_INFINITY, "heading", Float.NEGATIVE_INFINITY);
    log.say(3, "a \"b\"", "back\\slash\nline\ttab\1 é 敵 😀 100%");
    log.line(4, "enemy", xy(0, 1), xy(2.5, 3), "probe");
    log.path(4, "enemy", List.of(xy(0, 1), xy(2, 3), xy(4, 5)));
    log.circle(4, "enemy", new java.awt.geom.Point2D.Float(1, 2), 3.5, "range");
    log.box(4, "enemy", new int[] {1, 2, 3, 4});
    log.point(4, "enemy", xy(1, 2));
    log.cell(4, "enemy", new Cell(1, 0));
    log.label(4, "enemy", 12, xy(1, 2), "notes");
    log.searchStart(5, "enemy", new Cell(0, 0), new Cell(1, 1));
    log.searchOpen(5, "enemy", new Cell(0, 0), 0, 1.5, null);
    log.searchExpand(5, "enemy", new Cell(0, 0), 0, 1.5);
    log.searchOpen(5, "enemy", new Cell(1, 1), 1.5, 0, new Cell(0, 0));
    log.searchPath(5, "enemy", List.of(new Cell(0, 0), new Cell(1, 1)));
    log.searchPath(5, "enemy", null);
    log.tile(6, new Cell(2, 0), '.');
    log.gone(7, "enemy");

    List<Object> loop = new ArrayList<>();
    loop.add(loop);
    log.agent(
        8, "odd", 1e300, 1e-7, "target", new Vector(), "state", State.FLEE, "broken", new Broken());
    log.agent(9, "odd", 0, 0, "state", 3, "loop", loop, "a name with no value");
    System.out.println("logged");
    if (arguments.length > 1) {
      Thread.sleep(60_000);
    }
  }
}
