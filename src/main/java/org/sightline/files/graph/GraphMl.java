package org.sightline.files.graph;

import static org.sightline.files.graph.GraphMlData.attribute;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.files.TextFile;
import org.sightline.files.XmlFile;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Imports GraphML as yEd, networkx, OSMnx and Gephi write it. */
public final class GraphMl {
  private static final int DEEPEST = 500;
  private static final int MOST_ATTRIBUTES = 500;

  /** The data of an edge that says how it is drawn, as Gephi's colour does. */
  private static final Set<String> DRAWING = Set.of("r", "g", "b", "size");

  private final XmlFile file;

  /** The name of each key, in small letters, by its id. */
  private final Map<String, String> keys = new HashMap<>();

  /** The names of the edges' keys, kept apart because some files give a node's key the same id. */
  private final Map<String, String> edgeKeys = new HashMap<>();

  private final GraphMlData nodeDefaults = new GraphMlData();
  private final GraphMlData edgeDefaults = new GraphMlData();
  private final GraphMlData graphData = new GraphMlData();
  private final Map<String, FileGraph.Node> nodes = new LinkedHashMap<>();
  private final Set<String> groups = new HashSet<>();
  private final List<FileGraph.Edge> edges = new ArrayList<>();
  private final List<Map<String, String>> edgeValues = new ArrayList<>();
  private final Set<String> edgeAttributes = new TreeSet<>();
  private boolean inDegrees;
  private boolean directed;
  private int redirected;

  private GraphMl(TextFile text) {
    file = new XmlFile(text);
  }

  public static GraphDraft read(TextFile text) throws BadInput {
    GraphMl reader = new GraphMl(text);
    return reader.file.read(reader::read);
  }

  private GraphDraft read(XMLStreamReader xml) throws XMLStreamException, BadInput {
    if (nextChild(xml) && !xml.getLocalName().equals("graphml")) {
      throw here(xml).fault("this holds a " + Wording.quoted(xml.getLocalName()) + ", not GraphML");
    }
    int graphs = 0;
    while (nextChild(xml)) {
      if (xml.getLocalName().equals("key")) {
        key(xml);
      } else if (xml.getLocalName().equals("graph") && ++graphs == 1) {
        directed = isDirected(xml, true);
        graph(xml, directed, 0);
      } else {
        skip(xml);
      }
    }
    // Whatever follows the root is a fault, which the parser finds only by reading on.
    while (xml.hasNext()) {
      xml.next();
    }
    return draft(graphs);
  }

  private void key(XMLStreamReader xml) throws XMLStreamException {
    String id = attribute(xml, "id");
    String name =
        StringUtils.defaultIfEmpty(attribute(xml, "attr.name"), id).toLowerCase(Locale.ROOT);
    String domain = StringUtils.defaultIfEmpty(attribute(xml, "for"), "all");
    (domain.equals("edge") ? edgeKeys : keys).put(id, name);
    GraphMlData given = new GraphMlData();
    while (nextChild(xml)) {
      if (xml.getLocalName().equals("default")) {
        given.read(xml, name);
      } else {
        skip(xml);
      }
    }
    String value = given.values().getOrDefault(name, "");
    if (domain.equals("node") || domain.equals("all")) {
      nodeDefaults.put(name, value);
    }
    if (domain.equals("edge") || domain.equals("all")) {
      edgeDefaults.put(name, value);
    }
  }

  private void graph(XMLStreamReader xml, boolean arrows, int depth)
      throws XMLStreamException, BadInput {
    if (depth > DEEPEST) {
      throw here(xml).fault("groups are nested too deeply: the limit is " + DEEPEST);
    }
    while (nextChild(xml)) {
      Cancellation.check();
      switch (xml.getLocalName()) {
        case "node" -> node(xml, arrows, depth);
        case "edge" -> edge(xml, arrows, depth);
        case "key" -> key(xml);
        case "data" -> graphData.read(xml, keyName(xml, "graph"));
        case "hyperedge" ->
            throw here(xml).fault("a hyperedge joins more than two nodes, and cannot be searched");
        default -> skip(xml);
      }
    }
  }

  private void node(XMLStreamReader xml, boolean arrows, int depth)
      throws XMLStreamException, BadInput {
    GraphBuilder.Here here = here(xml);
    String id = attribute(xml, "id");
    if (nodes.size() == Limits.NODES) {
      throw here.fault(Wording.tooMany("nodes", Limits.NODES));
    }
    // The node takes its place in the order before any nodes that it holds.
    if (nodes.put(id, new FileGraph.Node(id, "", null, null, here)) != null) {
      throw here.fault("the id " + Wording.quoted(id) + " is used by two nodes");
    }
    // Graph Online writes a node's label and position on the element itself.
    String mainText = attribute(xml, "mainText");
    Point drawnAt = GraphBuilder.point(attribute(xml, "positionX"), attribute(xml, "positionY"));
    int before = nodes.size();
    GraphMlData data = content(xml, arrows, depth);
    if (nodes.size() > before) {
      groups.add(id);
    }
    data.put("label", mainText);
    Map<String, String> values = data.values();
    nodeDefaults.values().forEach(values::putIfAbsent);
    String h = values.get("h");
    Double estimate = h == null ? null : GraphBuilder.amount("h", h, here);
    Point at = data.drawnAt() != null ? data.drawnAt() : drawnAt;
    String label = first(values, "label", "node label", "name");
    nodes.put(
        id, new FileGraph.Node(id, label, estimate, at != null ? at : position(values), here));
  }

  private @Nullable Point position(Map<String, String> values) {
    Point at = GraphBuilder.northUp(first(values, "x"), first(values, "y"));
    if (at == null) {
      at =
          GraphBuilder.northUp(first(values, "lon", "longitude"), first(values, "lat", "latitude"));
      inDegrees |= at != null;
    }
    return at;
  }

  private void edge(XMLStreamReader xml, boolean arrows, int depth)
      throws XMLStreamException, BadInput {
    GraphBuilder.Here here = here(xml);
    if (edges.size() == Limits.EDGES) {
      throw here.fault(Wording.tooMany("edges", Limits.EDGES));
    }
    String from = attribute(xml, "source");
    String to = attribute(xml, "target");
    // Graph Online writes isDirect and weight on the element itself.
    String own =
        StringUtils.defaultIfEmpty(attribute(xml, "directed"), attribute(xml, "isDirect")).strip();
    String weight = attribute(xml, "weight");
    GraphMlData data = content(xml, arrows, depth);
    if (!data.values().containsKey("weight")) {
      data.put("weight", weight);
    }
    if (!own.isEmpty() && !own.matches("(?i)true|false|1|0")) {
      throw here.fault("\"directed\" is " + Wording.quoted(own) + ", but must be true or false");
    }
    boolean oneWay = own.isEmpty() ? arrows : own.equals("1") || own.equalsIgnoreCase("true");
    Way way = oneWay ? Way.FORWARD : Way.BOTH;
    // yEd calls every graph directed, so only its arrows say what was meant.
    Way drawn = data.arrows();
    if (own.isEmpty() && oneWay && drawn != null && drawn != way) {
      way = drawn;
      redirected++;
    }
    // OSMnx's line is most of its file, and would stay in memory.
    data.values().remove("geometry");
    edgeAttributes.addAll(data.values().keySet());
    if (edgeAttributes.size() > MOST_ATTRIBUTES) {
      throw here.fault(Wording.tooMany("kinds of attribute", MOST_ATTRIBUTES));
    }
    edges.add(new FileGraph.Edge(from, to, way, here));
    edgeValues.add(data.values());
  }

  /** Reads to the end of a node or an edge, and reads any graph that is inside it too. */
  private GraphMlData content(XMLStreamReader xml, boolean arrows, int depth)
      throws XMLStreamException, BadInput {
    String domain = xml.getLocalName();
    GraphMlData data = new GraphMlData();
    while (nextChild(xml)) {
      switch (xml.getLocalName()) {
        case "data" -> data.read(xml, keyName(xml, domain));
        case "graph" -> graph(xml, isDirected(xml, arrows), depth + 1);
        default -> skip(xml);
      }
    }
    return data;
  }

  private GraphDraft draft(int graphs) throws BadInput {
    for (FileGraph.Edge edge : edges) {
      for (String end : List.of(edge.from(), edge.to())) {
        if (!nodes.containsKey(end)) {
          throw edge.here()
              .fault("this edge names " + Wording.quoted(end) + ", but no node has that id");
        }
        // A group with an edge of its own stays, as a node.
        groups.remove(end);
      }
    }
    nodes.keySet().removeAll(groups);
    edgeAttributes.addAll(edgeDefaults.values().keySet());
    edgeAttributes.removeAll(DRAWING);
    return new FileGraph(
        file.name(),
        onFlatMap(List.copyOf(nodes.values())),
        edges,
        directed,
        edgeAttributes.stream().map(this::edgeAttribute).toList(),
        remarks(graphs));
  }

  private EdgeAttribute edgeAttribute(String name) {
    String usual = edgeDefaults.values().getOrDefault(name, "");
    return new EdgeAttribute(
        name,
        edgeValues.stream().map(values -> values.getOrDefault(name, usual)).toList(),
        (edge, cause) ->
            edges.get(edge).here().fault("the " + Wording.quoted(name) + " of this edge " + cause));
  }

  /** Narrows a map in degrees, since a degree of longitude is shorter away from the equator. */
  private List<FileGraph.Node> onFlatMap(List<FileGraph.Node> all) {
    Point some = all.isEmpty() ? null : all.get(0).at();
    if (some == null
        || Math.abs(some.y()) > 85
        || !(inDegrees || first(graphData.values(), "crs").contains("4326"))) {
      return all;
    }
    double squeeze = StrictMath.cos(Math.toRadians(some.y()));
    return all.stream()
        .map(
            node ->
                new FileGraph.Node(
                    node.id(),
                    node.label(),
                    node.h(),
                    node.at() == null ? null : new Point(node.at().x() * squeeze, node.at().y()),
                    node.here()))
        .toList();
  }

  private List<String> remarks(int graphs) {
    List<String> remarks = new ArrayList<>();
    if (graphs > 1) {
      remarks.add(FileGraph.onlyTheFirstOf(graphs));
    }
    if (!groups.isEmpty()) {
      remarks.add(
          "Left out: the frame of "
              + Wording.count(groups.size(), "group")
              + ". The nodes inside are kept.");
    }
    if (redirected > 0) {
      remarks.add(
          "The arrows as drawn decide the direction of "
              + Wording.count(redirected, "edge")
              + "; an edge with no arrow, or with two, goes both ways.");
    }
    if (!directed && edgeAttributes.contains("oneway")) {
      remarks.add("The graph is undirected, so \"oneway\" is left out.");
    }
    return remarks;
  }

  private String keyName(XMLStreamReader xml, String domain) {
    String id = attribute(xml, "key");
    String name = (domain.equals("edge") ? edgeKeys : keys).get(id);
    return name != null
        ? name
        : keys.getOrDefault(id, edgeKeys.getOrDefault(id, id.toLowerCase(Locale.ROOT)));
  }

  private static boolean isDirected(XMLStreamReader xml, boolean otherwise) {
    String given = attribute(xml, "edgedefault").strip();
    return given.isEmpty() ? otherwise : !given.equalsIgnoreCase("undirected");
  }

  private static String first(Map<String, String> values, String... names) {
    for (String name : names) {
      String value = values.get(name);
      if (value != null) {
        return value;
      }
    }
    return "";
  }

  /** Moves to the start of the element's next child, or else to the element's end. */
  private static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
    int event;
    do {
      event = xml.next();
    } while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT);
    return event == XMLStreamConstants.START_ELEMENT;
  }

  private static void skip(XMLStreamReader xml) throws XMLStreamException {
    for (int depth = 1; depth > 0; ) {
      depth += nextChild(xml) ? 1 : -1;
    }
  }

  private GraphBuilder.Here here(XMLStreamReader xml) {
    String name = file.name();
    int line = file.lineOf(xml);
    return cause -> new BadInput(name, line, cause);
  }
}
