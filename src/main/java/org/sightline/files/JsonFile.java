package org.sightline.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.world.Limits;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;

/** Parses JSON as people type it, and finds the line and column of any value in it. */
public final class JsonFile implements JsonValue.Source {
  public static final int DEEPEST = 160;

  /** Keeps a file of countless tiny values from filling the memory. */
  static final int MOST_TOKENS = 24_000_000;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(DEEPEST)
                  .maxTokenCount(MOST_TOKENS)
                  .maxStringLength(Limits.FILE_BYTES)
                  .build())
          .build();

  private final TextFile file;

  public JsonFile(TextFile file) {
    this.file = file;
  }

  public JsonValue parse() throws BadInput {
    try (JsonParser parser = parser()) {
      try {
        if (parser.nextToken() == null) {
          throw new BadInput(file.name(), "the file is empty but for comments");
        }
        Object tree = tree(parser);

        if (parser.nextToken() != null) {
          throw file.faultAt(tokenStart(parser), JsonSyntax.AFTER_THE_END);
        }
        return JsonValue.root(this, tree);
      } catch (JsonProcessingException e) {
        throw JsonSyntax.explain(file, parser, e);
      }
    } catch (IOException e) {
      throw FileFault.cannotBe("read", file.name(), e);
    }
  }

  /**
   * Reads the value that the parser has just begun. Jackson's mapper does not compile for a page.
   */
  private @Nullable Object tree(JsonParser parser) throws IOException, BadInput {
    if (parser.isExpectedStartObjectToken()) {
      Map<String, @Nullable Object> object = new LinkedHashMap<String, @Nullable Object>();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        if (object.containsKey(key)) {
          throw JsonSyntax.repeatedKey(file, tokenStart(parser), key);
        }
        parser.nextToken();
        object.put(key, tree(parser));
      }
      return object;
    }
    if (parser.isExpectedStartArrayToken()) {
      List<@Nullable Object> list = new ArrayList<@Nullable Object>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        list.add(tree(parser));
      }
      return list;
    }
    return switch (parser.currentToken()) {
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }

  /** Whether the text reads only when comments are allowed. */
  boolean hasComments() {
    return reads(JSON)
        && !reads(JSON.rebuild().disable(JsonReadFeature.ALLOW_JAVA_COMMENTS).build());
  }

  private boolean reads(JsonFactory rules) {
    try (JsonParser parser = rules.createParser(file.text().toCharArray())) {
      return parser.nextToken() != null && parser.skipChildren().nextToken() == null;
    } catch (IOException e) {
      return false;
    }
  }

  @Override
  public BadInput fault(String pointer, int offset, String cause) {
    try (JsonParser parser = parser()) {
      parser.nextToken();
      int place = tokenStart(parser);
      for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
        // A value that was left to its default is blamed on the object that left it out.
        if (!advanceToChild(parser, rest)) {
          break;
        }
        place = tokenStart(parser);
        if (parser.hasToken(JsonToken.FIELD_NAME)) {
          parser.nextToken();
        }
      }
      return file.faultAt(place + offset, cause);
    } catch (IOException e) {
      throw new UncheckedIOException("Text that parsed once no longer does", e);
    }
  }

  private static boolean advanceToChild(JsonParser parser, JsonPointer child) throws IOException {
    if (!parser.currentToken().isStructStart()) {
      return false;
    }
    for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
      boolean isKey = parser.hasToken(JsonToken.FIELD_NAME);
      if (isKey ? child.matchesProperty(parser.currentName()) : child.matchesElement(index)) {
        return true;
      }
      if (isKey) {
        parser.nextToken();
      }
      parser.skipChildren();
    }
    return false;
  }

  private JsonParser parser() throws IOException {
    // Given one array, the parser's offsets are indexes into the text however long that is.
    return JSON.createParser(file.text().toCharArray());
  }

  private static int tokenStart(JsonParser parser) {
    return (int) parser.currentTokenLocation().getCharOffset();
  }
}
