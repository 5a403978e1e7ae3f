package org.sightline.algorithm.search.student;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Point;

/**
 * One thing that a student's behaviour asked or did. A call is written as its kind, file, line,
 * text and numbers, separated by tabs. A frame's reply is the frame's calls, separated by {@link
 * #BETWEEN}.
 */
public record TankCall(Kind kind, SourceLine line, String text, List<Double> numbers) {
  public static final String BETWEEN = "\u001e";

  /** The units of work that one frame's thinking may take, in Python. */
  public static final int MOST_WORK = 30_000_000;

  /** The kinds of call, each with how many numbers it carries. */
  public enum Kind {
    RAY(2),
    SEES(2),
    CLEAR(4),
    PATH(0),
    SQUAD(0),
    TURN(1),
    MOVE(2),
    FIRE(0),
    SAY(0),
    LINE(4),
    POINT(2),
    LABEL(2),
    /**
     * The text is a log of the behaviour's fields after the frame. It is the last call of a reply.
     */
    FIELDS(0),
    CRASH(0),
    NEVER_ENDS(0),
    // These carry a Remark of the same kind.
    PASSED_OVER(0),
    REFUSED(0),
    MISSING(0),
    CUT_SHORT(0);

    private final int numbers;

    Kind(int numbers) {
      this.numbers = numbers;
    }

    public boolean stopsTheTank() {
      return this == CRASH || this == NEVER_ENDS;
    }
  }

  /** Returns the reply that stands in when the process, such as the "JVM", has ended. */
  public static String died(String program) {
    return cutShort(Kind.CRASH, Transcript.died(program).detail());
  }

  /** Returns the reply that stands in when the process has not answered in time. */
  public static String outOfTime() {
    return cutShort(Kind.NEVER_ENDS, Transcript.outOfTime().detail());
  }

  private static String cutShort(Kind kind, String text) {
    return fault(kind, text).written() + BETWEEN + fault(Kind.CUT_SHORT, text).written();
  }

  public static TankCall of(Remark remark) {
    return new TankCall(
        Kind.valueOf(remark.kind().name()), remark.line(), remark.text(), List.of());
  }

  /** The remarks that a frame's reply carries. */
  public static List<Remark> remarksIn(String reply) {
    List<Remark> remarks = new ArrayList<>();
    for (Remark.Kind kind : Remark.Kind.values()) {
      // Nearly every reply has none, and need not be parsed.
      if (reply.contains(kind.name())) {
        allIn(reply).stream()
            .filter(call -> call.kind().name().equals(kind.name()))
            .forEach(call -> remarks.add(new Remark(kind, call.line(), call.text())));
      }
    }
    return remarks;
  }

  /** Makes a fault. Its {@code text} is the words that follow "Your code" in the sentence. */
  public static TankCall fault(Kind kind, String text) {
    return new TankCall(kind, SourceLine.UNKNOWN, text, List.of());
  }

  public static List<TankCall> allIn(String reply) {
    return Stream.of(StringUtils.split(reply, BETWEEN)).map(TankCall::of).toList();
  }

  public static TankCall of(String written) {
    List<String> fields = List.of(StringUtils.splitPreserveAllTokens(written, '\t'));
    try {
      Kind kind = Kind.valueOf(fields.get(0));
      List<Double> numbers =
          fields.subList(4, 4 + kind.numbers).stream().map(Double::valueOf).toList();
      if (numbers.stream().allMatch(Double::isFinite)) {
        return new TankCall(
            kind,
            new SourceLine(fields.get(1), Integer.parseInt(fields.get(2))),
            fields.get(3),
            numbers);
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException garbled) {
      // A garbled call is the same fault as a number that is not finite.
    }
    return fault(Kind.CRASH, "gave an answer that cannot be read");
  }

  public String written() {
    return kind.name()
        + "\t"
        + line.file()
        + "\t"
        + line.number()
        + "\t"
        + text
        + numbers.stream().map(number -> "\t" + number).collect(Collectors.joining());
  }

  public double number(int index) {
    return numbers.get(index);
  }

  /** The point whose x is the number at this index. */
  public Point point(int index) {
    return new Point(number(index), number(index + 1));
  }

  /** Describes a fault, as in "At line 4, your code raised KeyError." */
  public String sentence() {
    return (line.isKnown() ? "At " + line + ", your code " : "Your code ") + text + ".";
  }
}
