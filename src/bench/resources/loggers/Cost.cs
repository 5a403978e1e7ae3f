// Prints the nanoseconds of a logger's call and of a bare print, a pair for each round.
using System;
using System.Diagnostics;
using System.IO;

class Cost
{
    const int Calls = 30000;

    static long Each(Stopwatch watch) => watch.Elapsed.Ticks * 100 / Calls;

    static void Main()
    {
        var log = new SightlineLog("logged.jsonl");
        var file = new StreamWriter("printed.jsonl");
        for (int round = 0; round < 9; round++)
        {
            var watch = Stopwatch.StartNew();
            for (int i = 0; i < Calls; i++)
                log.Agent(i, "enemy", i * 0.37, i * 0.11, new { heading = i * 0.013, target = (i, 80), state = "chase", waypoint = i & 3 });
            long logged = Each(watch);
            watch.Restart();
            for (int i = 0; i < Calls; i++)
                file.WriteLine(
                    "{{\"frame\":{0},\"agent\":\"enemy\",\"at\":[{1},{2}],\"heading\":{3},"
                    + "\"target\":[{0},80],\"state\":\"chase\",\"vars\":{{\"waypoint\":{4}}}}}",
                    i, i * 0.37, i * 0.11, i * 0.013, i & 3);
            Console.WriteLine("cost " + logged + " " + Each(watch));
        }
    }
}
