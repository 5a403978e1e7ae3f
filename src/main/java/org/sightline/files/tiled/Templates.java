package org.sightline.files.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;

/** The templates of a Tiled map's objects: files that each hold an object and name its tileset. */
final class Templates {
  private static final int MOST_FILES = 200;

  /** An object, and the tiles among which its {@code gid} counts. */
  record Stamp(TiledNode object, TileImages tiles) {}

  private final @Nullable OnDisk map;
  private final ImageFiles images;
  private final Map<String, Optional<Stamp>> bySource = new HashMap<>();
  private final List<Path> filesRead = new ArrayList<>();
  private boolean anyLost;

  Templates(@Nullable OnDisk map, ImageFiles images) {
    this.map = map;
    this.images = images;
  }

  /** Returns an object with the values that it takes from its template, if it has one. */
  Stamp completed(TiledNode object, TileImages mapsTiles) {
    Optional<Stamp> template =
        object.has("template")
            ? bySource.computeIfAbsent(object.get("template"), this::read)
            : Optional.empty();
    if (template.isEmpty()) {
      anyLost |= object.has("template");
      return new Stamp(object, mapsTiles);
    }
    TiledNode whole = TiledNode.of("object", object.place());
    whole.values().putAll(template.get().object().values());
    whole.values().putAll(object.values());
    return new Stamp(whole, object.has("gid") ? mapsTiles : template.get().tiles());
  }

  private Optional<Stamp> read(String source) {
    if (map == null
        || bySource.size() >= MOST_FILES
        || !source.matches("(?is).*\\.(tx|tj|json|xml)")) {
      return Optional.empty();
    }
    try {
      Optional<Path> file = map.find(source);
      if (file.isEmpty()) {
        return Optional.empty();
      }
      filesRead.add(file.get());
      TextFile text = TextFile.read(file.get());
      TiledNode template =
          text.text().stripLeading().startsWith("<")
              ? Tmx.parse(text)
              : TiledJson.template(new JsonFile(text).parse());
      // A template has one tileset, and many would each be read for nothing.
      TiledNode holder = TiledNode.of("template", template.place());
      template.child("tileset").ifPresent(holder.children()::add);
      Tilesets tilesets = new Tilesets(holder, new OnDisk(file.get(), map.mayRead()));
      filesRead.addAll(tilesets.filesRead());
      return template
          .child("object")
          .map(object -> new Stamp(object, new TileImages(tilesets, images)));
    } catch (BadInput | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  List<Path> filesRead() {
    return filesRead;
  }

  List<String> remarks() {
    return anyLost ? List.of("Objects whose templates cannot be read are not drawn.") : List.of();
  }
}
