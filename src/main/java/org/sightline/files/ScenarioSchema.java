package org.sightline.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.BehaviourType;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.NodeType;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.NamedValues;
import org.sightline.world.format.ScenarioReader;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.heuristic.Formula;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.setting.Key;
import org.sightline.world.setting.RecordType;
import org.sightline.world.setting.Settings;
import org.sightline.world.setting.ValueType;

/** The scenario format as a JSON Schema, made from the same settings as the reader. */
public final class ScenarioSchema {
  private static final ObjectMapper TREES = new ObjectMapper();
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

  private final ObjectNode definitions = JSON.objectNode();

  private ScenarioSchema() {}

  public static String text() {
    ScenarioSchema schema = new ScenarioSchema();
    // Draft 7 is the newest that all the common editors understand in full.
    ObjectNode root =
        JSON.objectNode()
            .put("$schema", "http://json-schema.org/draft-07/schema#")
            .put("title", "Sightline scenario");
    root.setAll(
        schema.object(
            Scenario.SETTINGS,
            "format",
            JSON.objectNode()
                .put("description", "The version of the file format.")
                .put("const", ScenarioReader.FORMAT)));
    ArrayNode oneMap = root.putArray("anyOf");
    Stream.of("tiles", "graph", "recording")
        .forEach(key -> oneMap.addObject().putArray("required").add(key));
    root.set("definitions", schema.definitions);
    return JsonText.of(TREES.convertValue(root, Object.class));
  }

  /** Describes a settings record. A {@code firstKey} that is not empty is one more required key. */
  private ObjectNode object(RecordType<?> record, String firstKey, ObjectNode first) {
    ObjectNode object = JSON.objectNode().put("type", "object").put("additionalProperties", false);
    ArrayNode required = object.putArray("required");
    ObjectNode properties = object.putObject("properties");
    if (!firstKey.isEmpty()) {
      required.add(firstKey);
      properties.set(firstKey, first);
    }
    for (Key key : record.keys()) {

      ObjectNode property =
          properties
              .putObject(key.name())
              .put(
                  "description",
                  key.help() + (key.unit().isEmpty() ? "" : " In " + key.unit() + "."));
      ObjectNode value = value(key.type(), key);
      if (!key.isOptional()) {
        property.setAll(value);
      } else {
        property
            .putArray("anyOf")
            .add(value)
            .add(typed("null"))
            .add(
                key.type() == ValueType.Basic.TEXT
                    ? JSON.objectNode().put("const", key.absent())
                    : inAnyCase(List.of(key.absent())));
      }
      if (key.required()) {
        required.add(key.name());
      } else if (key.type() != ValueType.Basic.TILES) {
        property.set("default", node(record.defaults().valueOf(key)));
      }
    }
    return object;
  }

  private ObjectNode value(ValueType type, Key key) {
    if (type instanceof ValueType.ListOf list) {
      return typed("array").set("items", value(list.entry(), key));
    } else if (!key.oneOf().isEmpty()) {
      return JSON.objectNode().set("enum", node(key.oneOf()));
    } else if (type instanceof ValueType.Basic basic) {
      return switch (basic) {
        case TEXT -> typed("string");
        case ESTIMATE ->
            either(
                inAnyCase(NamedValues.spellings(List.of(Heuristic.values()))),
                typed("string")
                    .put("pattern", "[dD][xXyY]|[0-9]")
                    .put("maxLength", Formula.LONGEST));
        case FLAG -> flag();
        case WHOLE_NUMBER -> typed("integer").put("minimum", key.min()).put("maximum", key.max());
        case NUMBER -> typed("number").put("minimum", key.min()).put("maximum", key.max());
        case POINT -> pairOf("number");
        case CELL -> pairOf("integer");
        case TILES -> tiles();
        case LEG -> leg();
        case LINES -> typed("array").set("items", typed("string"));
        case STATE -> defined("State", this::state);
        case NODE -> defined("Node", this::treeNode);
      };
    } else if (type instanceof ValueType.Named named) {
      return inAnyCase(
          named.choices().stream()
              .flatMap(choice -> Settings.spellings(choice).stream())
              .distinct()
              .toList());
    } else if (type instanceof ValueType.AnyBehaviour any) {
      return anyOf(any.choices());
    }
    return reference((RecordType<?>) type, "", JSON.objectNode());
  }

  /**
   * Describes a choice of words: as a list for an editor to offer, and as a pattern for any case.
   */
  private static ObjectNode inAnyCase(List<String> words) {
    return either(JSON.objectNode().set("enum", node(words)), spelled(words));
  }

  /** Describes words in any letter case, for which a schema's patterns have no flag. */
  private static ObjectNode spelled(List<String> words) {
    String any =
        Pattern.compile("[a-z]")
            .matcher(String.join("|", words))
            .replaceAll(
                letter -> "[" + letter.group() + letter.group().toUpperCase(Locale.ROOT) + "]");
    return typed("string").put("pattern", "^\\s*(" + any + ")\\s*$");
  }

  private static ObjectNode either(ObjectNode one, ObjectNode other) {
    ObjectNode either = JSON.objectNode();
    either.putArray("anyOf").add(one).add(other);
    return either;
  }

  private static ObjectNode flag() {
    return either(typed("boolean"), spelled(List.of("true", "false")));
  }

  private static ObjectNode pairOf(String type) {
    return typed("array").put("minItems", 2).put("maxItems", 2).set("items", typed(type));
  }

  private static ObjectNode tiles() {
    return typed("array")
        .put("minItems", 1)
        .put("maxItems", Limits.TILES_A_SIDE)
        .set(
            "items",
            typed("string")
                .put("pattern", "^[" + Tiles.SYMBOLS + "]+$")
                .put("maxLength", Limits.TILES_A_SIDE));
  }

  private static ObjectNode leg() {
    ObjectNode leg =
        typed("object")
            .put("additionalProperties", false)
            .put("minProperties", 1)
            .put("maxProperties", 1);
    leg.putObject("properties")
        .<ObjectNode>set("to", pairOf("number"))
        .set("wait", typed("integer").put("minimum", 0));
    return leg;
  }

  private ObjectNode state() {
    ObjectNode transition = closed("when", "go");
    transition
        .putObject("properties")
        .<ObjectNode>set("when", condition())
        .set("go", typed("string"));
    ObjectNode state = closed("id", "do");
    state
        .putObject("properties")
        .<ObjectNode>set("id", typed("string"))
        .<ObjectNode>set("do", action())
        .set("next", typed("array").set("items", transition));
    return state;
  }

  private ObjectNode treeNode() {
    ObjectNode any = JSON.objectNode();
    ArrayNode choices = any.putArray("anyOf");
    for (NodeType type : NodeType.values()) {
      ObjectNode child = defined("Node", this::treeNode);
      ObjectNode choice = closed(Settings.spelling(type)).put("description", type.help());
      ObjectNode properties = choice.putObject("properties").set("id", typed("string"));
      properties.set(
          Settings.spelling(type),
          switch (type) {
            case IF -> condition();
            case DO -> action();
            case INVERT, REPEAT, COOLDOWN -> child;
            case SELECTOR, SEQUENCE -> typed("array").set("items", child);
          });
      if (type.isComposite()) {
        properties.set("memory", flag());
      } else if (type == NodeType.REPEAT || type == NodeType.COOLDOWN) {
        properties.set(type == NodeType.REPEAT ? "times" : "frames", amount("integer"));
      }
      choices.add(choice);
    }
    return any;
  }

  private ObjectNode action() {
    return anyOf(new ValueType.AnyBehaviour(Activity.class).choices());
  }

  private ObjectNode condition() {
    return defined(
        "Condition",
        () -> {
          ObjectNode any = JSON.objectNode();
          ArrayNode choices = any.putArray("anyOf");
          for (ConditionType type : ConditionType.values()) {
            choices.add(conditionOf(type).put("description", type.help()));
          }
          return any;
        });
  }

  private ObjectNode conditionOf(ConditionType type) {
    if (!type.hasAmount() && !type.hasParts()) {
      return inAnyCase(List.of(type.key()));
    }
    ObjectNode object = closed(type.key());
    object
        .putObject("properties")
        .set(
            type.key(),
            switch (type) {
              case NOT -> condition();
              case ALL, ANY -> typed("array").put("minItems", 1).set("items", condition());
              default -> amount(type.countsFrames() ? "integer" : "number");
            });
    return object;
  }

  private static ObjectNode amount(String type) {
    return typed(type).put("minimum", 0).put("maximum", Condition.LARGEST_AMOUNT);
  }

  private static ObjectNode closed(String... required) {
    return typed("object")
        .put("additionalProperties", false)
        .set("required", node(List.of(required)));
  }

  private ObjectNode anyOf(List<BehaviourType> behaviours) {
    ObjectNode any = JSON.objectNode();
    ArrayNode choices = any.putArray("anyOf");
    for (BehaviourType behaviour : behaviours) {
      choices.add(
          reference(
              behaviour.settings(),
              "type",
              inAnyCase(List.of(Settings.spelling(behaviour)))
                  .put("description", behaviour.help())));
    }
    return any;
  }

  private ObjectNode reference(RecordType<?> record, String firstKey, ObjectNode first) {
    return defined(record.name(), () -> object(record, firstKey, first));
  }

  private ObjectNode defined(String name, Supplier<ObjectNode> definition) {
    if (!definitions.has(name)) {
      // Its place is taken first, since a definition may refer to itself.
      definitions.putObject(name);
      definitions.set(name, definition.get());
    }
    return JSON.objectNode().put("$ref", "#/definitions/" + name);
  }

  private static ObjectNode typed(String type) {
    return JSON.objectNode().put("type", type);
  }

  private static JsonNode node(@Nullable Object value) {
    return TREES.valueToTree(ScenarioWriter.json(value));
  }
}
