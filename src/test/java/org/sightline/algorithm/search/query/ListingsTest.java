package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sightline.algorithm.search.RowCondition;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;

/** Links store a breakpoint by its row's title and text, so these must not change by accident. */
class ListingsTest {
  @Test
  void aStarHasTheRowsThatItsSettingsCanRun() {
    assertThat(Listings.of(Pathfind.DEFAULTS, true).rows())
        .containsExactly(
            "open the start, with g = 0",
            "while some node is open",
            "  expand the one with the lowest f = g + h",
            "  if it is the goal: stop",
            "  for each neighbour",
            "    if closed: skip",
            "    if new: open it, set g and parent",
            "    if cheaper this way: change both",
            "    else leave it",
            "follow the parents back, if it was found");
    assertThat(Listings.of(Pathfind.DEFAULTS.withReopen(true), false).rows())
        .contains("while some cell is open")
        .containsSequence(
            "    if a wall or a cut corner: skip",
            "    if closed but cheaper: reopen it",
            "    if closed: skip");
  }

  @Test
  void aBidirectionalSearchOfAGraphGoesByG() {
    Listing code = Listings.of(Pathfind.DEFAULTS.withAlgorithm(Algorithm.BIDIRECTIONAL), true);
    assertThat(code.title()).isEqualTo("bidirectional");
    assertThat(code.rows())
        .containsSequence(
            "while both sides have open nodes",
            "  on the side with fewer, expand the lowest g",
            "  if g ≥ the best meeting: stop");
  }

  @Test
  void aTreeSearchNamesItsFrontierOrItsRepeats() {
    Pathfind tree = Pathfind.DEFAULTS.withTree(true);
    Listing code = Listings.of(tree.withAlgorithm(Algorithm.BFS), false);
    assertThat(code.title()).isEqualTo("breadth-first, tree search");
    assertThat(code.rows()).contains("  expand the one at the front");
    assertThat(Listings.of(tree.withAlgorithm(Algorithm.IDDFS), false).rows())
        .contains("      if on this path already: skip");
  }

  @Test
  void aRowIsLeftOutByItsConditionAndNotByItsWords() {
    Listing code = new Listing("whole");
    code.onlyIf(RowCondition.ON_GRID).text("if blocked: skip");
    Line kept = code.step("reopen the {noun} behind a wall", "");
    Listing variant = code.variant("part", Set.of(), blank -> "node");
    assertThat(variant.rows()).containsExactly("reopen the node behind a wall");
    assertThat(variant.line(kept.id()).row()).isZero();
  }
}
