package org.sightline.topic.decision.controller;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.Tree;

/** A tree's pseudocode, which has a row for each node. */
public final class TreeCode {
  private final Tree settings;
  private final Outline outline;
  private final Listing listing = new Listing("tree");
  private final @Nullable GuardSenses senses;
  private final List<Line> lines = new ArrayList<>();

  TreeCode(Tree settings) {
    this.settings = settings;
    outline = settings.outline();
    senses = settings.looks() ? GuardSenses.in(listing, "then it sees it") : null;
    for (int number = 0; number < outline.size(); number++) {
      Node node = outline.node(number);
      lines.add(
          listing.step(
              "  ".repeat(outline.depth(number))
                  + (node.id().isEmpty() ? "" : node.id() + ": ")
                  + node.kind(),
              "{0}"));
    }
  }

  Tree settings() {
    return settings;
  }

  public Outline outline() {
    return outline;
  }

  Optional<GuardSenses> senses() {
    return Optional.ofNullable(senses);
  }

  Line of(int node) {
    return lines.get(node);
  }

  Listing listing() {
    return listing;
  }

  /**
   * Compares only the settings, from which all else follows, so that two runs of a scenario are
   * equal.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof TreeCode code && settings.equals(code.settings));
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }
}
