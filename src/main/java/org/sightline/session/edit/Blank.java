package org.sightline.session.edit;

import java.util.stream.Stream;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;

/** The empty scenarios that the galleries and the menus offer to start from. */
public enum Blank {
  MAP("blank-map", "A blank map"),
  GRAPH("blank-graph", "A blank graph");

  private final String id;
  private final String label;

  Blank(String id, String label) {
    this.id = id;
    this.label = label;
  }

  /** Returns the id of the button that offers this, which also names its page and its file. */
  public String id() {
    return id;
  }

  public String label() {
    return label;
  }

  public Scenario scenario() {
    return this == MAP ? Scenario.DEFAULTS : Scenario.of(DrawnGraph.DEFAULTS);
  }

  public static boolean isOne(Scenario scenario) {
    return Stream.of(values()).anyMatch(blank -> blank.scenario().equals(scenario));
  }
}
