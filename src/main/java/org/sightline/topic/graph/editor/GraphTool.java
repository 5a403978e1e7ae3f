package org.sightline.topic.graph.editor;

import org.sightline.scene.picture.Board;
import org.sightline.session.tools.Tool;
import org.sightline.world.Scenario;

/** A tool that is shown only where a drawn graph is searched. */
interface GraphTool extends Tool {
  @Override
  default Use use(Scenario scenario, Board board) {
    return scenario.searchesGraph() ? Use.SHOWN : Use.NONE;
  }
}
