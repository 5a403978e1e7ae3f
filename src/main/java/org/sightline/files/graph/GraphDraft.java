package org.sightline.files.graph;

import java.util.List;
import org.sightline.files.Draft;

/** A graph that has been read, and whose costs, directions and names can still be chosen. */
public interface GraphDraft extends Draft {
  /** The columns that may hold the edges' ends. Empty unless the file is a table. */
  List<String> columns();

  /** The columns, or the attributes of edges, that may be chosen as the cost. */
  List<String> costs();

  /** Whether some node has a label that is not its id. */
  boolean hasLabels();
}
