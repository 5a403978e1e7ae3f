package org.sightline.world.decision;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** The settings of {@code tree}. */
@SettingsRecord
public record Tree(
    @Setting(label = "Range", help = DecisionBehaviour.RANGE_HELP, unit = "px", min = 0, max = 4096)
        double range,
    @Setting(label = "Cone", help = DecisionBehaviour.CONE_HELP, unit = "°", min = 0, max = 180)
        double cone,
    @Setting(
            label = "Root",
            help = "The node that is ticked first in every frame.",
            required = true)
        Node root)
    implements DecisionBehaviour, TreeSettings {
  public static final Tree DEFAULTS =
      new Tree(200, 45, Node.of(NodeType.SELECTOR, List.of(Node.of(Stand.DEFAULTS))));

  public static Tree around(Activity action) {
    return Tree.DEFAULTS.withRoot(Node.of(NodeType.SELECTOR, List.of(Node.of(action))));
  }

  public Outline outline() {
    return new Outline(root);
  }

  @Override
  public List<Activity> actions() {
    return outline().nodes().stream()
        .filter(node -> node.type() == NodeType.DO)
        .map(node -> requireNonNull(node.action()))
        .toList();
  }

  @Override
  public List<Condition> conditions() {
    return outline().nodes().stream()
        .filter(node -> node.type() == NodeType.IF)
        .map(node -> requireNonNull(node.condition()))
        .toList();
  }
}
