// Sightline logger for C# 6 and later. It records a game, and `sightline run.jsonl` plays it back.
//
//   var log = new SightlineLog("run.jsonl");
//   log.Map(tiles, 32);
//   log.Agent(frame, "enemy", x, y, new { heading = 90, target, state = "chase", waypoint = 2 }); // in every frame
//
// A point or a cell is a tuple, an array, or anything with x and y or X and Y, such as a Vector2.
// Headings are in degrees. The logger is tested under Mono, and has not been tried in Unity or Godot.
using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Threading;

/// <summary>One recording. No value makes a call throw, and a file that cannot be written only warns.</summary>
public sealed class SightlineLog : IDisposable
{
    const int FlushMillis = 50;
    const int Deepest = 4; // Deeper lists are cut short, so that a list which holds itself has an end.
    static readonly ConcurrentDictionary<Type, PropertyInfo[]> Properties = new ConcurrentDictionary<Type, PropertyInfo[]>();
    static readonly ConcurrentDictionary<Type, MemberInfo[]> Axes = new ConcurrentDictionary<Type, MemberInfo[]>();

    readonly object gate = new object();
    readonly Timer flusher;
    TextWriter file = TextWriter.Null;

    public SightlineLog(string path = "run.jsonl")
    {
        Use(() => file = new StreamWriter(
            new FileStream(path, FileMode.Create, FileAccess.Write, FileShare.ReadWrite), new UTF8Encoding(false)));
        Map(null);
        // A timer flushes, so that the last lines reach the file even while the game is paused or hangs.
        flusher = new Timer(unused => Use(() => file.Flush()), null, FlushMillis, FlushMillis);
        AppDomain.CurrentDomain.ProcessExit += (sender, exit) => Dispose();
        AppDomain.CurrentDomain.UnhandledException += (sender, crash) => Dispose();
    }

    /// <summary>
    /// Gives the map before the first frame. Rows are text, where # is a wall, or numbers, where 0 is ground; the tiles
    /// may be null. The options are new { walls, origin, shapes, mapFile, picture, yUp, radians, title }.
    /// </summary>
    public void Map(object tiles, double tileSize = 32, object options = null)
    {
        var line = new StringBuilder("{\"recording\":1");
        if (tiles != null) Members(line, "tiles", Rows(tiles), "tileSize", tileSize);
        foreach (var option in PropertiesOf(options))
            Member(line, option.Name == "mapFile" ? "map" : option.Name, Read(option, options));
        Write(line);
    }

    /// <summary>
    /// Says where an agent is. The details are new { heading, target, state, say, radius, teleport }; any other name is
    /// a variable. The target, the state, the radius and the variables hold until given again, and null ends one.
    /// </summary>
    public void Agent(long frame, object agent, double x, double y, object details = null)
    {
        var line = About(frame, agent).Append(",\"at\":[").Append(Text(x)).Append(',').Append(Text(y)).Append(']');
        var vars = new StringBuilder();
        foreach (var detail in PropertiesOf(details))
        {
            string name = detail.Name;
            object value = Read(detail, details);
            if (name == "state" || name == "say") Member(line, name, Text(value));
            else if (name == "heading" || name == "target" || name == "radius" || name == "teleport") Member(line, name, value);
            else Member(vars, name, value);
        }
        if (vars.Length > 0) line.Append(",\"vars\":{").Append(vars.ToString(1, vars.Length - 1)).Append('}');
        Write(line);
    }

    public void Say(long frame, object agent, object text) => Write(Member(About(frame, agent), "say", Text(text)));

    /// <summary>Says that an agent has left the game.</summary>
    public void Gone(long frame, object agent) => Write(Member(About(frame, agent), "at", null));

    /// <summary>Says that a cell has changed: '#' is a wall, and '.' is ground.</summary>
    public void Tile(long frame, object cell, object tile) => Write(Members(At(frame), "cell", cell, "tile", tile));

    // A drawing is shown for one frame. The legend can hide each layer. A box is an array of x, y, width and height.
    public void Line(long frame, object agent, object from, object to, string layer = null) =>
        Draw(frame, agent, layer, "line", new[] { from, to });
    public void Path(long frame, object agent, IEnumerable points, string layer = null) =>
        Draw(frame, agent, layer, "path", Listed(points));
    public void Circle(long frame, object agent, object centre, double radius, string layer = null) =>
        Draw(frame, agent, layer, "circle", centre, "radius", radius);
    public void Box(long frame, object agent, object box, string layer = null) => Draw(frame, agent, layer, "box", box);
    public void Point(long frame, object agent, object at, string layer = null) => Draw(frame, agent, layer, "point", at);
    public void Cell(long frame, object agent, object cell, string layer = null) => Draw(frame, agent, layer, "cell", cell);
    public void Label(long frame, object agent, object text, object at, string layer = null) =>
        Draw(frame, agent, layer, "label", Text(text), "at", at);

    // The steps of a search. A cell is a column and a row. A path of no cells, or null, means that there is no path.
    public void SearchStart(long frame, object agent, object from, object to) =>
        Write(Members(About(frame, agent), "search", "start", "from", from, "to", to));
    public void SearchOpen(long frame, object agent, object cell, double g, double h, object parent = null)
    {
        var line = Members(About(frame, agent), "search", "open", "cell", cell, "g", g, "h", h);
        Write(parent == null ? line : Member(line, "parent", parent));
    }
    public void SearchExpand(long frame, object agent, object cell, double g, double h) =>
        Write(Members(About(frame, agent), "search", "expand", "cell", cell, "g", g, "h", h));
    public void SearchPath(long frame, object agent, IEnumerable cells) =>
        Write(Members(About(frame, agent), "search", "path", "cells", Listed(cells)));

    /// <summary>Ends the recording. It also ends by itself when the game's process exits.</summary>
    public void Dispose()
    {
        flusher.Dispose();
        Use(() =>
        {
            file.Dispose();
            file = TextWriter.Null;
        });
    }

    void Draw(long frame, object agent, string layer, params object[] shape)
    {
        var drawn = Members(new StringBuilder(), shape);
        if (layer != null) Member(drawn, "layer", layer);
        Write(About(frame, agent).Append(",\"draw\":[{").Append(drawn.ToString(1, drawn.Length - 1)).Append("}]"));
    }

    void Write(StringBuilder unclosed) => Use(() => file.Write(unclosed.Append("}\n").ToString()));

    void Use(Action useOfFile)
    {
        lock (gate)
        {
            try { useOfFile(); }
            catch (Exception failure) when (failure is IOException || failure is UnauthorizedAccessException)
            {
                file = TextWriter.Null;
                Console.Error.WriteLine("Sightline cannot record: " + failure.Message);
            }
        }
    }

    static StringBuilder At(long frame) => new StringBuilder("{\"frame\":", 192).Append(Text(frame));
    static StringBuilder About(long frame, object agent) => Member(At(frame), "agent", Text(agent));
    static object[] Listed(IEnumerable items) => items == null ? new object[0] : items.Cast<object>().ToArray();
    static PropertyInfo[] PropertiesOf(object details) =>
        details == null ? new PropertyInfo[0] : Properties.GetOrAdd(details.GetType(), type => type.GetProperties());

    // Returns text as its lines, and an array that is indexed [row, column] as its rows.
    static object Rows(object tiles)
    {
        if (tiles is string) return ((string)tiles).Split(new[] { '\r', '\n' }, StringSplitOptions.RemoveEmptyEntries);
        var grid = tiles as Array;
        if (grid == null || grid.Rank != 2) return tiles;
        var rows = Listed(grid).Select((tile, i) => new { tile, i }).GroupBy(at => at.i / grid.GetLength(1), at => at.tile);
        return rows.Select(row => grid is char[,] ? (object)string.Concat(row) : row.ToArray()).ToArray();
    }

    static StringBuilder Members(StringBuilder line, params object[] namesAndValues)
    {
        for (int i = 0; i < namesAndValues.Length; i += 2) Member(line, (string)namesAndValues[i], namesAndValues[i + 1]);
        return line;
    }

    static StringBuilder Member(StringBuilder line, string name, object value)
    {
        int start = line.Append(",\"").Append(name).Append("\":").Length;
        try { Add(line, value, 0); }
        catch (Exception)
        {
            line.Length = start;
            Quote(line, Text(value));
        }
        return line;
    }

    static void Add(StringBuilder line, object value, int depth)
    {
        if (value == null) line.Append("null");
        else if (value is bool) line.Append((bool)value ? "true" : "false");
        else if (value is string || value is char || value is Enum) Quote(line, Text(value));
        else if (value is char[]) Quote(line, new string((char[])value));
        else if (value is double || value is decimal || value.GetType().IsPrimitive) line.Append(Text(value));
        else if (value is ICollection) // Not any IEnumerable: reading one may run the game's code, or never end.
        {
            int start = line.Append('[').Length;
            if (depth < Deepest)
                foreach (object item in (ICollection)value) Add(line.Length > start ? line.Append(',') : line, item, depth + 1);
            line.Append(']');
        }
        else
        {
            var axes = Axes.GetOrAdd(value.GetType(), type => AxesOf(type));
            if (axes.Length < 2 || depth >= Deepest) Quote(line, Text(value));
            else
            {
                Add(line.Append('['), Read(axes[0], value), depth + 1);
                Add(line.Append(','), Read(axes[1], value), depth + 1);
                line.Append(']');
            }
        }
    }

    static MemberInfo[] AxesOf(Type type) =>
        new[] { "x", "y", "X", "Y", "Item1", "Item2" }
            .Select(name => (MemberInfo)type.GetField(name) ?? type.GetProperty(name))
            .Where(member => member != null).Take(2).ToArray();

    static object Read(MemberInfo member, object owner)
    {
        try { return member is FieldInfo ? ((FieldInfo)member).GetValue(owner) : ((PropertyInfo)member).GetValue(owner, null); }
        catch (Exception) { return null; }
    }

    // The invariant culture writes a decimal point, NaN and Infinity, whatever the player's language is.
    static string Text(object value)
    {
        try { return value == null ? null : value as string ?? Convert.ToString(value, CultureInfo.InvariantCulture) ?? ""; }
        catch (Exception) { return "<" + value.GetType().Name + ">"; }
    }

    static void Quote(StringBuilder line, string text)
    {
        line.Append('"');
        foreach (char c in text)
        {
            if (c < ' ') line.Append("\\u").Append(((int)c).ToString("x4"));
            else (c == '"' || c == '\\' ? line.Append('\\') : line).Append(c);
        }
        line.Append('"');
    }
}
