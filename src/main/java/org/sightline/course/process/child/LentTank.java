package org.sightline.course.process.child;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.api.Point;
import org.sightline.api.Tank;

/**
 * The tank that a student's {@code think} is given. It is the same object in every frame, so the
 * code may keep it.
 */
final class LentTank implements Tank {
  private static final int MOST_CALLS = 20_000;

  /** The most questions that become steps in a frame, and the most things said and drawn. */
  private static final int MOST_KEPT = 200;

  private static final int LONGEST_TEXT = 300;
  private static final double LARGEST = 1e9;

  /** Stops the student's code. It is an Error, so that {@code catch (Exception e)} misses it. */
  static final class TooManyCalls extends Error {
    private static final long serialVersionUID = 1;

    TooManyCalls() {
      super("called the tank 20,000 times in one frame");
    }
  }

  private final UnaryOperator<String> senses;
  private final List<TankCall> calls = new CopyOnWriteArrayList<>();
  private List<String> pose = List.of();
  private int made;
  private int asked;
  private int shown;

  LentTank(UnaryOperator<String> senses) {
    this.senses = senses;
  }

  void begin(List<String> newPose) {
    pose = newPose;
    calls.clear();
    made = 0;
    asked = 0;
    shown = 0;
  }

  /** Returns the line that reports this frame's calls, followed by {@code more}. */
  String reply(TankCall... more) {
    return Stream.of(
            StandIns.newRemarks().stream().map(TankCall::of), calls.stream(), Stream.of(more))
        .flatMap(part -> part)
        .map(TankCall::written)
        .collect(Collectors.joining(TankCall.BETWEEN));
  }

  static String oneLine(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replaceAll("\\p{Cc}", " ");
  }

  private TankCall call(TankCall.Kind kind, boolean kept, String text, double... numbers) {
    if (++made > MOST_CALLS) {
      throw new TooManyCalls();
    }
    for (double number : numbers) {
      if (!(Math.abs(number) <= LARGEST)) {
        throw new IllegalArgumentException(number + " is no heading, distance or position");
      }
    }
    TankCall call =
        new TankCall(
            kind,
            kept ? CallRecorder.lineIn(Thread.currentThread().getStackTrace()) : SourceLine.UNKNOWN,
            oneLine(text),
            Arrays.stream(numbers).boxed().toList());
    if (kept) {
      calls.add(call);
    }
    return call;
  }

  private double[] ask(TankCall.Kind kind, double... numbers) {
    String answer = senses.apply(call(kind, asked++ < MOST_KEPT, "", numbers).written());
    return answer.isEmpty()
        ? new double[0]
        : Stream.of(answer.split("\t", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  private List<Point> points(TankCall.Kind kind) {
    double[] numbers = ask(kind);
    return IntStream.range(0, numbers.length / 2)
        .mapToObj(i -> new Point(numbers[2 * i], numbers[2 * i + 1]))
        .toList();
  }

  /** Notes an action. Only the last action of each kind in a frame counts. */
  private void act(TankCall.Kind kind, double... numbers) {
    calls.removeIf(earlier -> earlier.kind() == kind);
    call(kind, true, "", numbers);
  }

  private void show(TankCall.Kind kind, String text, double... numbers) {
    call(kind, shown++ < MOST_KEPT, text, numbers);
  }

  private double number(int index) {
    return Double.parseDouble(pose.get(index));
  }

  @Override
  public String name() {
    return pose.get(0);
  }

  @Override
  public int frame() {
    return Integer.parseInt(pose.get(1));
  }

  @Override
  public Point position() {
    return new Point(number(2), number(3));
  }

  @Override
  public double heading() {
    return number(4);
  }

  @Override
  public double speed() {
    return number(5);
  }

  @Override
  public double radius() {
    return number(6);
  }

  @Override
  public @Nullable Point target() {
    return pose.size() > 7 ? new Point(number(7), number(8)) : null;
  }

  @Override
  public OptionalDouble ray(double heading, double length) {
    return Arrays.stream(ask(TankCall.Kind.RAY, heading, length)).findFirst();
  }

  @Override
  public boolean sees(Point point) {
    return ask(TankCall.Kind.SEES, point.x(), point.y()).length > 0;
  }

  @Override
  public boolean isClear(Point from, Point to) {
    return ask(TankCall.Kind.CLEAR, from.x(), from.y(), to.x(), to.y()).length > 0;
  }

  @Override
  public List<Point> path() {
    return points(TankCall.Kind.PATH);
  }

  @Override
  public List<Point> squad() {
    return points(TankCall.Kind.SQUAD);
  }

  @Override
  public void turn(double heading) {
    act(TankCall.Kind.TURN, heading);
  }

  @Override
  public void move(double heading, double distance) {
    act(TankCall.Kind.MOVE, heading, distance);
  }

  @Override
  public void fire() {
    act(TankCall.Kind.FIRE);
  }

  @Override
  public void say(String sentence) {
    show(TankCall.Kind.SAY, String.valueOf(sentence));
  }

  @Override
  public void drawLine(Point from, Point to) {
    show(TankCall.Kind.LINE, "", from.x(), from.y(), to.x(), to.y());
  }

  @Override
  public void drawPoint(Point at) {
    show(TankCall.Kind.POINT, "", at.x(), at.y());
  }

  @Override
  public void drawLabel(Point at, String text) {
    show(TankCall.Kind.LABEL, String.valueOf(text), at.x(), at.y());
  }
}
