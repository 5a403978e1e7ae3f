package org.sightline.world.setting;

import java.util.List;

/** A named value that textbooks also know by other names, as Dijkstra's search is "ucs". */
public interface HasSynonyms {
  /** The other names that files and flags may use for this value. */
  List<String> synonyms();
}
