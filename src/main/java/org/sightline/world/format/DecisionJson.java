package org.sightline.world.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.sightline.world.Wording;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.Node;
import org.sightline.world.decision.NodeType;
import org.sightline.world.decision.State;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** Reads and writes the states, nodes and conditions of machines and trees. */
final class DecisionJson {
  private static final List<String> NODE_KEYS = NamedValues.spellings(List.of(NodeType.values()));

  private DecisionJson() {}

  static State state(JsonValue json) throws BadInput {
    json.requireObject(", as in { \"id\": \"rest\", \"do\": { \"type\": \"stand\" } }");
    json.allowOnly(List.of("id", "do", "next"));
    List<State.Transition> next = new ArrayList<>();
    for (JsonValue entry : json.has("next") ? json.get("next").entries() : List.<JsonValue>of()) {
      entry.requireObject(", as in { \"when\": \"sees-player\", \"go\": \"chase\" }");
      entry.allowOnly(List.of("when", "go"));
      next.add(
          new State.Transition(condition(entry.required("when")), entry.required("go").text()));
    }
    return new State(json.required("id").text(), action(json.required("do")), List.copyOf(next));
  }

  static Node node(JsonValue json) throws BadInput {
    json.requireObject(", as in { \"do\": { \"type\": \"wander\" } }");
    json.allowOnly(
        Stream.concat(NODE_KEYS.stream(), Stream.of("id", "memory", "times", "frames")).toList());
    List<String> kinds = json.keys().stream().filter(NODE_KEYS::contains).toList();
    if (kinds.size() != 1) {
      throw json.fault(json.subject() + " needs exactly one of " + String.join(", ", NODE_KEYS));
    }
    NodeType type = NamedValues.find(kinds.get(0), List.of(NodeType.values())).orElseThrow();
    String option = optionOf(type);
    json.allowOnly(Stream.of(kinds.get(0), "id", option).distinct().toList());
    JsonValue inner = json.get(kinds.get(0));
    Node node =
        switch (type) {
          case IF -> Node.of(condition(inner));
          case DO -> Node.of(action(inner));
          case INVERT, REPEAT, COOLDOWN -> Node.of(type, List.of(node(inner)));
          case SELECTOR, SEQUENCE -> {
            List<Node> children = new ArrayList<>();
            for (JsonValue child : inner.entries()) {
              children.add(node(child));
            }
            yield Node.of(type, children);
          }
        };
    if (json.has("memory")) {
      node = node.withMemory(json.get("memory").truth());
    } else if (!option.equals("id") && json.has(option)) {
      node = node.withCount(json.get(option).wholeNumber());
    }
    return json.has("id") ? node.withId(json.get("id").text()) : node;
  }

  /** Returns the one optional key that a type of node has besides "id", or "id" if it has none. */
  private static String optionOf(NodeType type) {
    return switch (type) {
      case SELECTOR, SEQUENCE -> "memory";
      case REPEAT -> "times";
      case COOLDOWN -> "frames";
      case INVERT, IF, DO -> "id";
    };
  }

  private static Activity action(JsonValue json) throws BadInput {
    return (Activity) ScenarioReader.value(json, new ValueType.AnyBehaviour(Activity.class));
  }

  private static Condition condition(JsonValue json) throws BadInput {
    boolean word = json.tree() instanceof String;
    if (!word && json.keys().size() != 1) {
      throw json.fault(
          json.subject() + " must be one condition, as in \"sees-player\" or { \"within\": 100 }");
    }
    String typed = word ? json.text() : json.keys().get(0);
    List<String> keys = Stream.of(ConditionType.values()).map(ConditionType::key).toList();
    ConditionType type =
        Stream.of(ConditionType.values())
            .filter(known -> letters(known.key()).equals(letters(typed)))
            .findFirst()
            .orElseThrow(
                () ->
                    json.fault(
                        "unknown condition "
                            + Wording.quoted(typed)
                            + "; "
                            + Wording.advice(typed, keys)));
    if (word == (type.hasAmount() || type.hasParts())) {
      throw json.fault("the condition " + Wording.quoted(typed) + " is written " + example(type));
    }
    JsonValue inner = json.get(typed);
    if (!type.hasParts()) {
      return Condition.of(
          type, word ? 0 : type.countsFrames() ? inner.wholeNumber() : inner.number());
    }
    List<Condition> parts = new ArrayList<>();
    for (JsonValue part : type == ConditionType.NOT ? List.of(inner) : inner.entries()) {
      parts.add(condition(part));
    }
    return Condition.of(type, parts);
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
  }

  private static String example(ConditionType type) {
    String key = Wording.quoted(type.key());
    if (!type.hasAmount() && !type.hasParts()) {
      return key + ", with no braces";
    }
    String parts = type == ConditionType.NOT ? "\"arrived\"" : "[\"arrived\", \"stuck\"]";
    return "{ " + key + ": " + (type.hasAmount() ? String.valueOf(type.usual()) : parts) + " }";
  }

  static Map<String, Object> of(State state) {
    Map<String, Object> object = new LinkedHashMap<>();
    object.put("id", state.id());
    object.put("do", requireNonNull(ScenarioWriter.json(state.action())));
    if (!state.next().isEmpty()) {
      object.put("next", state.next().stream().map(DecisionJson::of).toList());
    }
    return object;
  }

  private static Map<String, Object> of(State.Transition transition) {
    Map<String, Object> object = new LinkedHashMap<>();
    object.put("when", of(transition.when()));
    object.put("go", transition.go());
    return object;
  }

  static Map<String, Object> of(Node node) {
    Map<String, Object> object = new LinkedHashMap<>();
    if (!node.id().isEmpty()) {
      object.put("id", node.id());
    }
    if (node.memory()) {
      object.put("memory", true);
    } else if (node.count() > 0 || node.type() == NodeType.COOLDOWN) {
      object.put(optionOf(node.type()), node.count());
    }
    object.put(
        Settings.spelling(node.type()),
        switch (node.type()) {
          case IF -> of(requireNonNull(node.condition()));
          case DO -> requireNonNull(ScenarioWriter.json(node.action()));
          case INVERT, REPEAT, COOLDOWN -> of(node.children().get(0));
          case SELECTOR, SEQUENCE -> node.children().stream().map(DecisionJson::of).toList();
        });
    return object;
  }

  private static Object of(Condition condition) {
    String key = condition.type().key();
    return switch (condition.type()) {
      case SEES_PLAYER, ARRIVED, STUCK, SQUAD_ALERTED -> key;
      case WITHIN, AFTER, UNSEEN_FOR -> Map.of(key, condition.amount());
      case NOT -> Map.of(key, of(condition.parts().get(0)));
      case ALL, ANY -> Map.of(key, condition.parts().stream().map(DecisionJson::of).toList());
    };
  }
}
