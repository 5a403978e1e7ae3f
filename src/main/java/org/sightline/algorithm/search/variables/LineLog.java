package org.sightline.algorithm.search.variables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.StringTokenizer;
import org.apache.commons.lang3.StringUtils;
import org.sightline.trace.IntLog;
import org.sightline.world.Wording;

/**
 * The lines that a student's code ran, and every change that they made. It can be moved to any
 * step, forwards or backwards, and its {@link Thing}s then hold what they held after that step. For
 * one thread at a time.
 *
 * <p>The student's process writes the log as words with spaces between them:
 *
 * <pre>
 * N object KIND 'type count value…     a new object
 * S object at removed count value…     some of an object's contents are replaced
 * F call caller function               a function is called; call 0 has the global variables
 * V call name value                    a variable is set
 * L 'file line KIND call               a step ends
 * </pre>
 *
 * A value is a number, {@code 'text}, {@code #object}, {@code (1,2} for a pair, or a word such as
 * {@code None}.
 */
public final class LineLog {
  /** The variable that holds what a call returns. */
  public static final String RETURNED = "return";

  /**
   * Calls that are deeper than this all count as this deep, so that a recursive search is quick to
   * scan.
   */
  private static final int DEEPEST = 50;

  /** What a step did. TRUE and FALSE are the outcomes of a test. */
  public enum Kind {
    PLAIN,
    CALL,
    RETURN,
    TRUE,
    FALSE
  }

  /** One line that has run, in one call. */
  public record Step(String file, int line, Kind kind, Thing call) {
    /** Returns how many calls the line is inside, counting its own. */
    public int depth() {
      int depth = 0;
      for (Thing caller = call.holder; caller != null && depth < DEEPEST; caller = caller.holder) {
        depth++;
      }
      return depth;
    }
  }

  record Edit(Thing thing, int at, List<Object> removed, List<Object> added) {}

  private final Map<Integer, Thing> things = new HashMap<>();
  private final Map<String, Object> values = new HashMap<>();
  private final List<Step> steps = new ArrayList<>();
  private final List<Edit> edits = new ArrayList<>();
  private final IntLog editsByStep = new IntLog();
  private final Thing globals = thing(0);
  private int applied;

  private LineLog() {
    globals.kind = Thing.Kind.CALL;
  }

  /** Reads a log, as far as it makes sense, and leaves it at its end. */
  public static LineLog of(String text) {
    LineLog log = new LineLog();
    StringTokenizer words = new StringTokenizer(text, " ");
    try {
      while (words.hasMoreTokens()) {
        log.read(words);
      }
    } catch (IllegalArgumentException
        | IndexOutOfBoundsException
        | NoSuchElementException garbled) {
      // The student's code shares a process with what writes the log.
    }
    return log;
  }

  private void read(StringTokenizer words) {
    switch (words.nextToken()) {
      case "N" -> {
        Thing made = thing(number(words));
        require(made.type.isEmpty() && made.kind != Thing.Kind.CALL);
        made.kind = Thing.Kind.valueOf(words.nextToken());
        made.type = value(words).toString();
        splice(made, 0, 0, values(words));
      }
      case "S" -> edit(thing(number(words)), number(words), number(words), values(words));
      case "F" -> {
        Thing call = thing(number(words));
        Thing caller = thing(number(words));
        require(
            call.type.isEmpty() && call.kind != Thing.Kind.CALL && caller.kind == Thing.Kind.CALL);
        call.kind = Thing.Kind.CALL;
        call.holder = caller;
        call.type = words.nextToken();
      }
      case "V" -> set(thing(number(words)), words.nextToken(), value(words));
      case "L" -> {
        Step step =
            new Step(
                value(words).toString(),
                number(words),
                Kind.valueOf(words.nextToken()),
                thing(number(words)));
        require(step.call().kind == Thing.Kind.CALL);
        steps.add(step);
        editsByStep.add(edits.size());
      }
      default -> require(false);
    }
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new IllegalArgumentException("the log is garbled");
    }
  }

  private Thing thing(int number) {
    return things.computeIfAbsent(number, first -> new Thing());
  }

  private static int number(StringTokenizer words) {
    return Integer.parseInt(words.nextToken());
  }

  private List<Object> values(StringTokenizer words) {
    List<Object> list = new ArrayList<>(2);
    for (int left = number(words); left > 0; left--) {
      list.add(value(words));
    }
    return list;
  }

  private Object value(StringTokenizer words) {
    String word = words.nextToken();
    return word.charAt(0) == '#'
        ? thing(Integer.parseInt(word.substring(1)))
        : values.computeIfAbsent(word, LineLog::constant);
  }

  private static Object constant(String word) {
    if (word.startsWith("'")) {
      return Wording.visible(word.substring(1).replace('␣', ' '));
    }
    if (word.startsWith("(")) {
      Thing pair = new Thing();
      pair.kind = Thing.Kind.LIST;
      pair.type = Thing.TUPLE;
      pair.contents.add(constant(StringUtils.substringBefore(word.substring(1), ',')));
      pair.contents.add(constant(StringUtils.substringAfter(word, ',')));
      return pair;
    }
    return switch (word) {
      case "inf", "Infinity" -> Double.POSITIVE_INFINITY;
      case "-inf", "-Infinity" -> Double.NEGATIVE_INFINITY;
      case "nan", "NaN" -> Double.NaN;
      case "True", "False", "None", "true", "false", "null" -> new Thing.Word(word);
      default ->
          StringUtils.containsAny(word, '.', 'e', 'E') || word.length() > 18
              ? (Object) Double.valueOf(word)
              : (Object) Long.valueOf(word);
    };
  }

  private void set(Thing call, String name, Object value) {
    int entry = call.entryOf(name);
    if (entry < 0) {
      edit(call, call.contents.size(), 0, List.of(name, value));
    } else {
      edit(call, 2 * entry + 1, 1, List.of(value));
    }
  }

  private void edit(Thing thing, int at, int removed, List<Object> added) {
    Edit edit = new Edit(thing, at, List.copyOf(thing.contents.subList(at, at + removed)), added);
    splice(thing, at, removed, added);
    edits.add(edit);
    applied++;
    for (Thing changed = thing;
        changed != null && changed.kind != Thing.Kind.CALL;
        changed = changed.holder) {
      changed.changes = true;
    }
  }

  private static void splice(Thing thing, int at, int removed, List<Object> added) {
    replace(thing, at, removed, added);
    for (int index = at; index < at + added.size(); index++) {
      if (thing.isCollection()) {
        thing.hold((long) index, thing.contents.get(index));
      } else if (index % 2 == 1) {
        thing.hold(thing.contents.get(index - 1), thing.contents.get(index));
      }
    }
  }

  private static void replace(Thing thing, int at, int removed, List<Object> added) {
    if (removed == 1 && added.size() == 1) {
      thing.contents.set(at, added.get(0));
    } else {
      thing.contents.subList(at, at + removed).clear();
      thing.contents.addAll(at, added);
    }
  }

  public int size() {
    return steps.size();
  }

  public Step step(int index) {
    return steps.get(index);
  }

  public Thing globals() {
    return globals;
  }

  /** Moves to just after a step. */
  public void goTo(int step) {
    int wanted = editsByStep.get(step);
    while (applied < wanted) {
      Edit edit = edits.get(applied++);
      replace(edit.thing(), edit.at(), edit.removed().size(), edit.added());
    }
    while (applied > wanted) {
      Edit edit = edits.get(--applied);
      replace(edit.thing(), edit.at(), edit.added().size(), edit.removed());
    }
  }

  List<Edit> editsOf(int step) {
    return edits.subList(step == 0 ? 0 : editsByStep.get(step - 1), editsByStep.get(step));
  }

  /**
   * Returns the calls that are under way at a step, the innermost first, and last the global
   * variables.
   */
  public List<Thing> callsAt(int step) {
    List<Thing> calls = new ArrayList<>();
    for (Thing call = steps.get(step).call(); call != null; call = call.holder) {
      calls.add(call);
    }
    return calls;
  }
}
