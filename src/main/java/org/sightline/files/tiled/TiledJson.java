package org.sightline.files.tiled;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.JsonValue;

/** Reads Tiled's JSON into the elements that its XML would have had. */
public final class TiledJson {
  private static final Map<String, String> KINDS = Map.of("tilelayer", "layer");

  private TiledJson() {}

  /** Whether a file is Tiled's and not a scenario, though both end in .json. */
  public static boolean isOne(JsonValue root) {
    return !root.has("format") && (root.has("tilewidth") || root.has("tiledversion"));
  }

  public static TiledNode parse(JsonValue root) throws BadInput {
    root.requireObject("");
    TiledNode map = node(root.has("type") ? root.get("type").text() : "map", root);
    addLayers(map, root);
    for (JsonValue tileset : entries(root, "tilesets")) {
      map.children().add(tileset(tileset));
    }
    return map;
  }

  static TiledNode tileset(JsonValue json) throws BadInput {
    TiledNode tileset = node("tileset", json);
    if (json.has("tileoffset")) {
      tileset.children().add(node("tileoffset", json.get("tileoffset")));
    }
    // Before Tiled 1.2 the tiles were not a list, and those are not read.
    for (JsonValue entry :
        json.get("tiles").tree() instanceof List ? entries(json, "tiles") : List.<JsonValue>of()) {
      TiledNode tile = node("tile", entry);
      TiledNode shapes = TiledNode.of("objectgroup", entry::fault);
      for (JsonValue object : entries(entry.get("objectgroup"), "objects")) {
        shapes.children().add(object(object));
      }
      tile.children().add(shapes);
      tileset.children().add(tile);
    }
    return tileset;
  }

  static TiledNode template(JsonValue json) throws BadInput {
    TiledNode template = node("template", json);
    template.children().add(object(json.required("object")));
    if (json.has("tileset")) {
      template.children().add(tileset(json.get("tileset")));
    }
    return template;
  }

  private static void addLayers(TiledNode parent, JsonValue json) throws BadInput {
    for (JsonValue entry : entries(json, "layers")) {
      String type = entry.required("type").text();
      TiledNode layer = node(KINDS.getOrDefault(type, type), entry);
      layer.values().remove("type");
      parent.children().add(layer);
      addLayers(layer, entry);
      if (entry.has("data") || entry.has("chunks")) {
        TiledNode data = data("data", entry);
        layer.children().add(data);
        for (JsonValue chunk : entries(entry, "chunks")) {
          data.children().add(data("chunk", chunk));
        }
      }
      for (JsonValue object : entries(entry, "objects")) {
        layer.children().add(object(object));
      }
    }
  }

  private static TiledNode data(String kind, JsonValue json) throws BadInput {
    TiledNode data = node(kind, json);
    // The properties are the layer's. Among the data they would be taken for a chunk.
    data.children().clear();
    JsonValue tiles = json.get("data");
    data.text().append(tiles.asText());
    if (tiles.tree() instanceof List<?> gids) {
      gids.forEach(gid -> data.text().append(JsonText.inline(gid)).append(','));
    }
    return data;
  }

  private static TiledNode object(JsonValue json) throws BadInput {
    TiledNode object = node("object", json);
    for (String kind : List.of("ellipse", "capsule", "point", "text", "polygon", "polyline")) {
      JsonValue value = json.get(kind);
      if (value.isScalar() ? value.asText().equals("true") : value.tree() != null) {
        TiledNode form = TiledNode.of(kind, value::fault);
        List<JsonValue> points = value.tree() instanceof List ? value.entries() : List.of();
        form.values()
            .put(
                "points",
                points.stream()
                    .map(point -> point.get("x").asText() + "," + point.get("y").asText())
                    .collect(Collectors.joining(" ")));
        object.children().add(form);
      }
    }
    return object;
  }

  private static List<JsonValue> entries(JsonValue json, String key) throws BadInput {
    return json.has(key) ? json.get(key).entries() : List.of();
  }

  private static TiledNode node(String kind, JsonValue json) throws BadInput {
    json.requireObject("");
    TiledNode node = TiledNode.of(kind, json::fault);
    json.keys().stream()
        .filter(key -> json.get(key).isScalar())
        .forEach(key -> node.values().put(key, json.get(key).asText()));
    if (node.has("image")) {
      TiledNode image = TiledNode.of("image", json::fault);
      image
          .values()
          .putAll(Map.of("source", node.get("image"), "trans", node.get("transparentcolor")));
      node.children().add(image);
    }
    if (json.get("properties").tree() instanceof List) {
      TiledNode properties = TiledNode.of("properties", json::fault);
      for (JsonValue property : entries(json, "properties")) {
        properties.children().add(node("property", property));
      }
      node.children().add(properties);
    }
    return node;
  }
}
