package org.sightline.format;

/** A file that has been read, and becomes a scenario once any choices about it are made. */
public sealed interface Draft permits Imported, TiledMap, FloorPlan {
  /** May be asked again and again, as for a preview. */
  Imported finish(ImportOptions options) throws BadInput;
}
