package org.sightline.world.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.world.Wording;

/**
 * One value of a parsed JSON file, which knows its place and so can say what is wrong with it.
 *
 * @param tree as parsers give it: a map, a list, a string, a number, a boolean or null
 * @param subject what a message calls it
 */
public record JsonValue(Source source, @Nullable Object tree, String pointer, String subject) {
  /** The text that was parsed. */
  public interface Source {
    /**
     * Makes the error for a fault that lies {@code offset} characters into the key or list entry
     * that the JSON pointer names.
     */
    BadInput fault(String pointer, int offset, String cause);
  }

  public static JsonValue root(Source source, @Nullable Object tree) {
    return new JsonValue(source, tree, "", "the file");
  }

  public boolean has(String key) {
    return tree instanceof Map<?, ?> object && object.containsKey(key);
  }

  /** Returns the keys of an object. Any other value has no keys. */
  public List<String> keys() {
    return tree instanceof Map<?, ?> object
        ? object.keySet().stream().map(String::valueOf).toList()
        : List.of();
  }

  /** Returns the value under a key. A missing key gives a value whose tree is null. */
  public JsonValue get(String key) {
    String escaped = key.replace("~", "~0").replace("/", "~1");
    return new JsonValue(
        source,
        tree instanceof Map<?, ?> object ? object.get(key) : null,
        pointer + "/" + escaped,
        Wording.quoted(key));
  }

  public JsonValue required(String key) throws BadInput {
    if (!has(key)) {
      throw fault(subject + " needs the key " + Wording.quoted(key));
    }
    return get(key);
  }

  public void requireObject(String example) throws BadInput {
    expect(tree instanceof Map, "an object in braces" + example);
  }

  public void allowOnly(List<String> allowed) throws BadInput {
    for (String key : keys()) {
      if (!allowed.contains(key)) {
        throw get(key)
            .fault(
                "unknown key "
                    + Wording.quoted(key)
                    + "; "
                    + Wording.advice(
                        key, allowed.stream().filter(known -> !known.startsWith("$")).toList()));
      }
    }
  }

  /** Whether the value is text, a number, true or false. */
  public boolean isScalar() {
    return tree != null && !(tree instanceof Map || tree instanceof List);
  }

  /** Returns a scalar as text. Any other value gives the empty string. */
  public String asText() {
    return isScalar() ? String.valueOf(tree) : "";
  }

  /** Returns the length of a list, or 0 for any other value. */
  public int size() {
    return tree instanceof List<?> list ? list.size() : 0;
  }

  public List<JsonValue> entries() throws BadInput {
    if (!(tree instanceof List<?> list)) {
      throw mustBe("a list in square brackets");
    }
    return IntStream.range(0, list.size())
        .mapToObj(
            i ->
                new JsonValue(
                    source, list.get(i), pointer + "/" + i, "entry " + (i + 1) + " of " + subject))
        .toList();
  }

  /** The x and y of a point or a cell. */
  List<JsonValue> pair() throws BadInput {
    expect(size() == 2, "two numbers, as in [3, 4]");
    return entries();
  }

  public Cell cell() throws BadInput {
    return new Cell(pair().get(0).wholeNumber(), pair().get(1).wholeNumber());
  }

  public String text() throws BadInput {
    expect(tree instanceof String, "text in double quotes");
    return asText();
  }

  public boolean truth() throws BadInput {
    String word = asText().strip().toLowerCase(Locale.ROOT);
    expect(word.equals("true") || word.equals("false"), "true or false");
    return word.equals("true");
  }

  public double number() throws BadInput {
    if (!(tree instanceof Number number)) {
      throw mustBe(asText().matches("-?[\\d.]+") ? "a number without quotes" : "a number");
    }
    if (!Double.isFinite(number.doubleValue())) {
      throw fault(subject + " is too large a number");
    }
    return number.doubleValue() + 0.0; // Turns -0.0 into 0.0, which records tell apart.
  }

  public int wholeNumber() throws BadInput {
    double number = number();
    expect(number == Math.rint(number), "a whole number");
    expect(number == (int) number, "from " + Integer.MIN_VALUE + " to " + Integer.MAX_VALUE);
    return (int) number;
  }

  public <E extends Enum<?>> E named(List<E> choices) throws BadInput {
    List<String> spellings = NamedValues.spellings(choices);
    expect(tree instanceof String, Wording.oneOf(spellings));
    String typed = text();
    return NamedValues.find(typed, choices)
        .orElseThrow(
            () ->
                fault(subject + " cannot be " + shown() + "; " + Wording.advice(typed, spellings)));
  }

  public BadInput fault(String cause) {
    return source.fault(pointer, 0, cause);
  }

  private void expect(boolean holds, String wanted) throws BadInput {
    if (!holds) {
      throw mustBe(wanted);
    }
  }

  private BadInput mustBe(String wanted) {
    return fault(subject + " is " + shown() + ", but must be " + wanted);
  }

  private String shown() {
    if (tree instanceof List) {
      return "a list of " + Wording.count(size(), "value");
    }
    if (tree instanceof Map) {
      return "an object";
    }
    if (tree instanceof String text) {
      return Wording.quoted(text);
    }
    return tree instanceof Double number ? JsonText.number(number) : String.valueOf(tree);
  }
}
