package org.sightline.topic.decision.controller;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Narration;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.MyCode;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.Outline;
import org.sightline.world.setting.Settings;

/** One tick of a behaviour tree, from its root. */
final class Tick {
  private final BehaviourTree tree;
  private final Outline outline;
  private final AgentContext context;
  private final Awareness awareness;
  private final Map<Integer, NodeMemory> memory = new TreeMap<>();
  private final Map<Integer, Integer> readyIn;
  private final Map<Integer, BehaviourTree.Finish> finishes;

  /** Nodes that are to begin afresh in the next frame. */
  private final Set<Integer> finished = new HashSet<>();

  private int acting = BehaviourTree.NO_LEAF;
  private boolean frameTaken;
  private int framesToWait;

  Tick(BehaviourTree tree, AgentContext context) {
    this.tree = tree;
    this.context = context;
    outline = tree.code().outline();
    awareness = tree.awareness().next(context);
    finishes = new TreeMap<>(tree.finishes());
    readyIn = new TreeMap<>(tree.readyIn());
    readyIn.values().removeIf(frame -> frame <= context.frame());
  }

  BehaviourTree run() {
    tick(0);
    tree.memory()
        .forEach(
            (node, kept) -> {
              if (kept.outcome() == Outcome.RUNNING && !memory.containsKey(node)) {
                interrupt(node);
              }
            });
    if (acting != tree.current() && acting != BehaviourTree.NO_LEAF) {
      context.log().emit(context.log().event(EventType.ENTERED).with("state", name(acting)));
      say(acting, () -> "So the leaf that acts is now " + name(acting) + ".");
    }
    memory.keySet().removeAll(finished);
    for (int frame : readyIn.values()) {
      framesToWait += frame - context.frame();
    }
    return new BehaviourTree(
        tree.code(), memory, readyIn, finishes, acting, awareness, framesToWait);
  }

  private Outcome tick(int node) {
    return switch (outline.node(node).type()) {
      case SELECTOR -> untilOneIsNot(Outcome.FAILURE, node);
      case SEQUENCE -> untilOneIsNot(Outcome.SUCCESS, node);
      case INVERT -> invert(node);
      case REPEAT -> repeat(node);
      case COOLDOWN -> cooldown(node);
      case IF -> test(node);
      case DO -> act(node);
    };
  }

  /** A selector goes on while its children fail, and a sequence while they succeed. */
  private Outcome untilOneIsNot(Outcome goOn, int node) {
    List<Integer> children = outline.children(node);
    int first = outline.node(node).memory() ? progress(node) : 0;
    reach(
        node,
        () ->
            first > 0
                ? "has memory, so it resumes at " + name(children.get(first))
                : "ticks its children in order, while they "
                    + (goOn == Outcome.FAILURE ? "fail" : "succeed"));
    for (int i = first; i < children.size(); i++) {
      int child = children.get(i);
      Outcome outcome = tick(child);
      if (outcome != goOn) {
        return answer(node, outcome, outcome == Outcome.RUNNING ? i : 0, because(child, outcome));
      }
    }
    String every = goOn == Outcome.FAILURE ? "every child failed" : "every child succeeded";
    return answer(node, goOn, 0, children.isEmpty() ? "it has no children" : every);
  }

  private Outcome invert(int node) {
    reach(node, () -> "ticks its child, to swap success and failure");
    Outcome outcome = tick(node + 1);
    Outcome swapped =
        switch (outcome) {
          case SUCCESS -> Outcome.FAILURE;
          case FAILURE -> Outcome.SUCCESS;
          case RUNNING, INTERRUPTED -> outcome;
        };
    return answer(node, swapped, 0, because(node + 1, outcome));
  }

  private Outcome repeat(int node) {
    int times = outline.node(node).count();
    reach(node, () -> "ticks its child");
    Outcome outcome = tick(node + 1);
    if (outcome != Outcome.SUCCESS) {
      return answer(
          node,
          outcome,
          outcome == Outcome.RUNNING ? progress(node) : 0,
          because(node + 1, outcome));
    }
    IntStream.range(node + 1, outline.end(node)).forEach(finished::add);
    if (times == 0) {
      return answer(node, Outcome.RUNNING, 0, "its child succeeded, and will begin again");
    }
    int done = progress(node) + 1;
    String reason = "its child has succeeded " + done + " of " + Narration.count(times, "time");
    return done == times
        ? answer(node, Outcome.SUCCESS, 0, reason)
        : answer(node, Outcome.RUNNING, done, reason);
  }

  private Outcome cooldown(int node) {
    Integer ready = readyIn.get(node);
    if (ready != null) {
      return answer(
          node,
          Outcome.FAILURE,
          0,
          "it is cooling down for "
              + Narration.count((long) ready - context.frame(), "more frame"));
    }
    reach(node, () -> "is ready, so it ticks its child");
    Outcome outcome = tick(node + 1);
    // A child that fails at once has not run.
    if (outcome == Outcome.SUCCESS || (outcome == Outcome.FAILURE && was(node, Outcome.RUNNING))) {
      coolDown(node);
    }
    return answer(node, outcome, 0, because(node + 1, outcome));
  }

  private void coolDown(int node) {
    readyIn.put(node, context.frame() + 1 + outline.node(node).count());
  }

  private Outcome test(int node) {
    Condition condition = requireNonNull(outline.node(node).condition());
    int here = context.frame() - since(node);
    framesToWait += awareness.framesToWait(condition, context.frame(), here);
    Finding finding =
        new ConditionTest(
                context,
                tree.settings(),
                awareness,
                here,
                "this node",
                (part, found) ->
                    say(
                        node,
                        () ->
                            "The part “"
                                + part.text()
                                + "” "
                                + (found.holds() ? "holds: " : "does not hold: ")
                                + found.reason()
                                + "."))
            .of(condition);
    return answer(node, finding.holds() ? Outcome.SUCCESS : Outcome.FAILURE, 0, finding.reason());
  }

  /**
   * Only one action acts in a frame. An action that is already complete answers at once, and the
   * next action runs in the same frame.
   */
  private Outcome act(int node) {
    if (frameTaken) {
      return answer(
          node,
          Outcome.RUNNING,
          0,
          name(acting) + " has acted in this frame, so it waits for the next");
    }
    Point from = context.at();
    Status before = statusBefore(node);
    Controller next = runAction(node, before);
    Status status = context.log().status();
    boolean wasAlreadyComplete =
        status != Status.ACTIVE && status == before && context.at().equals(from);
    // The user's code thinks only once in a frame, so it always takes the frame.
    frameTaken = !wasAlreadyComplete || outline.node(node).action() instanceof MyCode;
    acting = node;
    return answerWith(node, next, status);
  }

  /**
   * Returns the status that a leaf had in the last frame, or that it finished with on this spot.
   */
  private Status statusBefore(int node) {
    NodeMemory last = tree.memory().get(node);
    if (last != null && last.action() != null) {
      return last.status();
    }
    BehaviourTree.Finish finish = finishes.get(node);
    return finish != null && finish.at().equals(context.at()) ? finish.status() : Status.ACTIVE;
  }

  /** Runs a leaf's behaviour for one frame, afresh unless it also ran in the last. */
  private Controller runAction(int node, Status before) {
    Activity action = requireNonNull(outline.node(node).action());
    NodeMemory last = tree.memory().get(node);
    Controller begun = last == null ? null : last.action();
    reach(
        node,
        () ->
            begun == null
                ? "begins " + Settings.spelling(action.type()) + " afresh"
                : "runs " + Settings.spelling(action.type()));
    context.log().beginTask(before);
    return context
        .log()
        .inside(() -> (begun == null ? context.begin(action) : begun).update(context));
  }

  /** Turns the status of a leaf's behaviour into the leaf's answer, and remembers both. */
  private Outcome answerWith(int node, Controller action, Status status) {
    if (status == Status.ACTIVE) {
      finishes.remove(node);
    } else {
      finishes.put(node, new BehaviourTree.Finish(context.at(), status));
    }
    Outcome outcome =
        switch (status) {
          case ACTIVE -> answer(node, Outcome.RUNNING, 0, "it has not arrived, and is not stuck");
          case ARRIVED -> answer(node, Outcome.SUCCESS, 0, "it has arrived");
          case GOAL_TAKEN ->
              answer(node, Outcome.SUCCESS, 0, "it has stopped beside its taken goal");
          case STUCK -> answer(node, Outcome.FAILURE, 0, "it is stuck");
          case UNREACHABLE -> answer(node, Outcome.FAILURE, 0, "its target is unreachable");
        };
    memory.put(node, new NodeMemory(since(node), outcome, 0, action, status));
    return outcome;
  }

  private void interrupt(int node) {
    if (outline.node(node).type() == NodeType.COOLDOWN) {
      coolDown(node);
    }
    context
        .log()
        .recorder()
        .note(new Ticked(node, Outcome.INTERRUPTED, "it was running, and got no tick"));
    say(
        node,
        () -> subject(node) + " was running and got no tick in this frame, so it is interrupted.");
  }

  private int since(int node) {
    NodeMemory last = tree.memory().get(node);
    return last == null ? context.frame() : last.since();
  }

  private int progress(int node) {
    NodeMemory last = tree.memory().get(node);
    return last == null ? 0 : last.progress();
  }

  private boolean was(int node, Outcome outcome) {
    NodeMemory last = tree.memory().get(node);
    return last != null && last.outcome() == outcome;
  }

  private void reach(int node, Supplier<String> does) {
    context.log().recorder().note(new Ticked(node, null, ""));
    say(node, () -> subject(node) + " " + does.get() + ".");
  }

  private Outcome answer(int node, Outcome outcome, int progress, Object reason) {
    memory.put(node, new NodeMemory(since(node), outcome, progress, null, Status.ACTIVE));
    context.log().recorder().note(new Ticked(node, outcome, reason));
    say(node, () -> subject(node) + " " + outcome.verb() + ": " + reason + ".");
    return outcome;
  }

  private Object because(int child, Outcome outcome) {
    Node own = outline.node(child);
    boolean knownByType = own.id().isEmpty() && own.action() == null && own.condition() == null;
    return Narration.lazily(
        () ->
            "its child "
                + (knownByType ? Settings.spelling(own.type()) : own.name())
                + " "
                + outcome.verb());
  }

  private void say(int node, Supplier<String> sentence) {
    context.step(tree.code().of(node), Narration.lazily(sentence));
  }

  private String name(int node) {
    return outline.node(node).name();
  }

  /** Returns a node's name as the start of a sentence. */
  private String subject(int node) {
    Node own = outline.node(node);
    return switch (own.type()) {
      case IF ->
          "The condition "
              + (own.id().isEmpty()
                  ? "“" + requireNonNull(own.condition()).text() + "”"
                  : own.id());
      case DO -> "The leaf " + own.name();
      default -> ("The " + Settings.spelling(own.type()) + " " + own.id()).strip();
    };
  }
}
