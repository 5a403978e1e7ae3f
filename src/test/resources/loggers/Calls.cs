// Makes the calls of every-call.jsonl, and then logs the values that only C# has.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;

class Calls
{
    enum State { Flee }
    struct Vector { public float X, Y; }
    class Broken { public override string ToString() { throw new InvalidOperationException(); } }

    static void Main(string[] arguments)
    {
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        object none = null;
        var log = new SightlineLog(arguments[0]);
        log.Map(new[,] { { '.', '.', '#' }, { '#', '.', '.' } }, 32);
        log.Map(new[,] { { 0, 1 }, { 2, 0 } }, 0.5,
            new { walls = new[] { 1, 2 }, origin = (-8, 4), yUp = true, radians = true, title = "Yard" });
        log.Map(null, options: new { shapes = new[] { new[] { 0, 0, 4, 2 } }, mapFile = "yard.tmx", picture = "yard.png" });
        log.Agent(0, "enemy", 1.5, -2);
        log.Agent(1, "enemy", 1234.25, 16,
            new { heading = 90.5, waypoint = 2, target = (3, 4), state = "chase", say = "hello", radius = 8, seen = true, mode = 'x' });
        log.Agent(2, 7, 0, 0, new { target = (Vector?)null, state = none, teleport = true, mode = none });
        log.Agent(3, "enemy", double.NaN, double.PositiveInfinity, new { heading = float.NegativeInfinity });
        log.Say(3, "a \"b\"", "back\\slash\nline\ttab\u0001 é 敵 😀 100%");
        log.Line(4, "enemy", (0, 1), (2.5, 3), "probe");
        log.Path(4, "enemy", new HashSet<object> { (0, 1), (2, 3), (4, 5) });
        log.Circle(4, "enemy", new { x = 1, y = 2 }, 3.5, "range");
        log.Box(4, "enemy", new[] { 1, 2, 3, 4 });
        log.Point(4, "enemy", (1, 2));
        log.Cell(4, "enemy", (1, 0));
        log.Label(4, "enemy", 12, (1, 2), "notes");
        log.SearchStart(5, "enemy", (0, 0), (1, 1));
        log.SearchOpen(5, "enemy", (0, 0), 0, 1.5);
        log.SearchExpand(5, "enemy", (0, 0), 0, 1.5);
        log.SearchOpen(5, "enemy", (1, 1), 1.5, 0, (0, 0));
        log.SearchPath(5, "enemy", new[] { (0, 0), (1, 1) });
        log.SearchPath(5, "enemy", null);
        log.Tile(6, (2, 0), '.');
        log.Gone(7, "enemy");

        var loop = new List<object>();
        loop.Add(loop);
        log.Agent(8, "odd", 1e300, 1e-7, new { target = new Vector { X = 0.1f, Y = 6 }, state = State.Flee, broken = new Broken() });
        log.Agent(9, "odd", 0, 0, new { state = 3, loop, price = 1.5m });
        Console.WriteLine("logged");
        if (arguments.Length > 1) Thread.Sleep(60000);
    }
}
