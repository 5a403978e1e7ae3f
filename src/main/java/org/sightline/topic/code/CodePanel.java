package org.sightline.topic.code;

import java.util.List;
import org.sightline.session.block.Block;
import org.sightline.session.panes.Panel;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.world.Scenario;

/** The tab for a student's code, whose content each front end supplies. */
public final class CodePanel implements Panel {
  public static final Name NAME = new Name("code", "Code");

  @Override
  public Name name() {
    return NAME;
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.MAIN.onlyIf(scenario.tanks().stream().anyMatch(ComparedSearches::runsOwnCode));
  }

  @Override
  public boolean comesToFront() {
    return true;
  }

  @Override
  public List<Block> blocks() {
    return List.of();
  }
}
