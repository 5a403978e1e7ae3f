package org.sightline.course.process.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.api.TankBehaviour;

/** The child JVM of a behaviour. It halts when its input closes, so it never outlives Sightline. */
public final class TankRunner {
  /** How many runs keep their memory. The run that was used longest ago is forgotten first. */
  private static final int MOST_RUNS = 8;

  private static final int MOST_CHARACTERS_OF_FIELDS = 6000;

  private final BufferedReader in;
  private final PrintStream out = System.out;
  private final Classes classes;
  private final Map<String, Map<String, Memory>> runs = new LinkedHashMap<>(16, 1, true);
  private final AtomicLong turns = new AtomicLong();
  private volatile boolean thinking;

  private TankRunner(Classes classes, BufferedReader in) {
    this.classes = classes;
    this.in = in;
  }

  /** The one argument is how many seconds a frame may take before this JVM halts. */
  public static void main(String[] args) {
    try {
      Classes classes = Protocol.classes(new DataInputStream(System.in));
      TankRunner runner =
          new TankRunner(classes, new BufferedReader(new InputStreamReader(System.in, UTF_8)));
      System.setIn(InputStream.nullInputStream());
      new Thread(() -> runner.haltIfStuckFor(Long.parseLong(args[0]))).start();
      String request = runner.exchange("ready");
      while (true) {
        request = runner.exchange(runner.think(List.of(request.split("\t", -1))));
      }
    } catch (IOException ignored) {
      // Sightline sees the output end, and reports that.
    } finally {
      Runner.halt();
    }
  }

  private void send(String line) {
    out.writeBytes((line + "\n").getBytes(UTF_8));
    out.flush();
  }

  private String exchange(String line) {
    send(line);
    try {
      return Optional.ofNullable(in.readLine()).orElseThrow(EOFException::new);
    } catch (IOException finished) {
      Runner.halt();
      return "";
    }
  }

  /** Runs one frame. The request names a run and a tank, and then gives the tank's pose. */
  private String think(List<String> request) {
    Memory memory = memoryOf(request.get(0), request.get(1));
    LentTank tank = memory.tank;
    tank.begin(request.subList(2, request.size()));
    PrintedLines lines = new PrintedLines(tank::say);
    PrintStream printed = new PrintStream(lines, true, UTF_8);
    System.setOut(printed);
    System.setErr(printed);
    turns.incrementAndGet();
    thinking = true;
    try {
      Work.allow(TankCall.MOST_WORK);
      TankBehaviour behaviour = memory.behaviour();
      // Loading is not charged to the first frame.
      Work.allow(TankCall.MOST_WORK);
      behaviour.think(tank);
      // The student's code may have caught the error that should have stopped it.
      Work.spend(0);
      lines.endLine();
      LogWriter fields = new LogWriter(MOST_CHARACTERS_OF_FIELDS);
      fields.fields(behaviour.getClass(), behaviour);
      fields.fields(behaviour.getClass(), null);
      return "!"
          + tank.reply(
              new TankCall(TankCall.Kind.FIELDS, SourceLine.UNKNOWN, fields.text(), List.of()));
    } catch (Throwable thrown) {
      Throwable cause = Attempt.causeOf(thrown);
      if (cause instanceof OutOfMemoryError) {
        runs.clear();
        String text = "ran out of its " + Runner.MEGABYTES + " MB of memory";
        return "#" + tank.reply(fault(TankCall.Kind.CRASH, text, cause));
      }
      boolean endless = cause instanceof LentTank.TooManyCalls || cause instanceof Work.TooMuch;
      String text =
          endless || cause instanceof StandIns.Exit
              ? String.valueOf(cause.getMessage())
              : Attempt.threw(cause);
      return "!"
          + tank.reply(
              fault(endless ? TankCall.Kind.NEVER_ENDS : TankCall.Kind.CRASH, text, cause));
    } finally {
      thinking = false;
    }
  }

  private Memory memoryOf(String run, String tank) {
    Map<String, Memory> tanks = runs.computeIfAbsent(run, fresh -> new HashMap<>());
    if (runs.size() > MOST_RUNS) {
      runs.remove(runs.keySet().iterator().next());
    }
    return tanks.computeIfAbsent(tank, fresh -> new Memory());
  }

  /** What one tank keeps through one run. */
  private final class Memory {
    final LentTank tank = new LentTank(question -> exchange("?" + question));
    private @Nullable TankBehaviour behaviour;

    /** Each tank loads the classes for itself, so that tanks share no static fields. */
    TankBehaviour behaviour() throws ReflectiveOperationException {
      if (behaviour == null) {
        StandIns.begin();
        behaviour = (TankBehaviour) classes.newMain(classes.loader());
      }
      return behaviour;
    }
  }

  private static TankCall fault(TankCall.Kind kind, String text, Throwable cause) {
    return new TankCall(
        kind, CallRecorder.lineIn(cause.getStackTrace()), LentTank.oneLine(text), List.of());
  }

  /**
   * Halts this JVM if a frame never ends. Sightline usually does that, but if it has died, an
   * endless call into a library would keep this JVM from noticing.
   */
  private void haltIfStuckFor(long seconds) {
    while (true) {
      long before = turns.get();
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(seconds));
      if (thinking && turns.get() == before) {
        Runner.halt();
      }
    }
  }
}
