import java.io.IOException;
import java.io.PrintWriter;

/** Prints the nanoseconds of a logger's call and of a bare print, a pair for each round. */
public class Cost {
  static final int CALLS = 100_000;

  public static void main(String[] arguments) throws IOException {
    SightlineLog log = new SightlineLog("logged.jsonl");
    try (PrintWriter file = new PrintWriter("printed.jsonl", "UTF-8")) {
      for (int round = 0; round < 9; round++) {
        long began = System.nanoTime();
        for (int i = 0; i < CALLS; i++) {
          log.agent(
              i,
              "enemy",
              i * 0.37,
              i * 0.11,
              "heading",
              i * 0.013,
              "target",
              SightlineLog.xy(i, 80),
              "state",
              "chase",
              "waypoint",
              i & 3);
        }
        long between = System.nanoTime();
        for (int i = 0; i < CALLS; i++) {
          file.println(
              "{\"frame\":"
                  + i
                  + ",\"agent\":\"enemy\",\"at\":["
                  + i * 0.37
                  + ","
                  + i * 0.11
                  + "],\"heading\":"
                  + i * 0.013
                  + ",\"target\":["
                  + i
                  + ",80],\"state\":\"chase\",\"vars\":{\"waypoint\":"
                  + (i & 3)
                  + "}}");
        }
        System.out.println(
            "cost " + (between - began) / CALLS + " " + (System.nanoTime() - between) / CALLS);
      }
    }
  }
}
