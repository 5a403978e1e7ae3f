package org.sightline.topic.decision.controller;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.decision.Tree;

/**
 * {@code tree}: a behaviour tree, which {@link Tick} ticks from its root in every frame.
 *
 * @param memory what each node that was ticked in the last frame remembers, by the node's number
 * @param readyIn the frame in which each cooling cooldown is ready again, by the node's number
 * @param framesToWait see {@link Awareness#framesToWait}
 */
public record BehaviourTree(
    TreeCode code,
    Map<Integer, NodeMemory> memory,
    Map<Integer, Integer> readyIn,
    Map<Integer, Finish> finishes,
    int current,
    Awareness awareness,
    int framesToWait)
    implements DecisionController {
  static final int NO_LEAF = -1;

  /** Where and how a leaf finished, the last time that it ran. */
  record Finish(Point at, Status status) {}

  public static BehaviourTree of(Tree settings) {
    return new BehaviourTree(
        new TreeCode(settings), Map.of(), Map.of(), Map.of(), NO_LEAF, Awareness.START, 0);
  }

  @Override
  public Optional<GuardSenses> senses() {
    return code.senses();
  }

  @Override
  public Controller update(AgentContext context) {
    return new Tick(this, context).run();
  }

  @Override
  public Tree settings() {
    return code.settings();
  }

  @Override
  public int rank() {
    return (int)
        code.outline().nodes().stream()
            .limit(current)
            .filter(node -> node.action() != null)
            .count();
  }

  @Override
  public String currentName() {
    return current == NO_LEAF ? "" : code.outline().node(current).name();
  }

  @Override
  public Optional<Controller> acting() {
    return Optional.ofNullable(memory.get(current)).map(NodeMemory::action);
  }

  @Override
  public Line stopAt(int node) {
    return code.of(node);
  }

  @Override
  public Listing listing() {
    return code.listing();
  }

  @Override
  public boolean isEndless() {
    return true;
  }

  @Override
  public Controller afterMapChange() {
    Map<Integer, NodeMemory> changed = new TreeMap<>(memory);
    changed.replaceAll((node, kept) -> kept.afterMapChange());
    return new BehaviourTree(code, changed, readyIn, finishes, current, awareness, framesToWait);
  }
}
