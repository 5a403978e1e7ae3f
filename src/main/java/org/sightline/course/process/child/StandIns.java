package org.sightline.course.process.child;

import java.io.FileNotFoundException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.sightline.algorithm.search.student.Remark;

/** The methods that a student's rewritten classes call in place of parts of the JDK. */
@SuppressWarnings("DoNotCallSuggester") // Only rewritten classes call these.
public final class StandIns {
  private static final int MOST_REFUSALS = 10;

  /** The units of work that a sleep is charged, so that an endless loop of sleeps soon ends. */
  private static final int SLEEP = 100;

  private static final Random RANDOM = new Random(0);
  private static final Set<Remark> REFUSALS = new LinkedHashSet<>();
  private static int told;
  private static int ownThreads;

  /** Stops the student's code. It is an Error, so that {@code catch (Exception e)} misses it. */
  static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() {
      super("called System.exit");
    }
  }

  private StandIns() {}

  /** Prepares for a search or a run, so that its random numbers are the same every time. */
  static void begin() {
    RANDOM.setSeed(0);
    ownThreads = ownThreads == 0 ? Thread.activeCount() : ownThreads;
  }

  public static void exit(int status) {
    throw new Exit();
  }

  /** While the code has no other thread to wait for, a sleep ends at once. */
  public static void sleep(long millis) throws InterruptedException {
    Work.spend(SLEEP);
    if (Thread.activeCount() > ownThreads) {
      Thread.sleep(millis);
    }
  }

  public static double random() {
    return RANDOM.nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, RANDOM);
  }

  public static long seed() {
    return RANDOM.nextLong();
  }

  /** Refuses a use of files with an {@link IOException}, which the code is likely to catch. */
  public static void refuseFile(String member) throws FileNotFoundException {
    throw new FileNotFoundException(refusal(member));
  }

  public static void refuse(String member) {
    throw new SecurityException(refusal(member));
  }

  private static synchronized String refusal(String member) {
    if (REFUSALS.size() < MOST_REFUSALS) {
      REFUSALS.add(
          new Remark(
              Remark.Kind.REFUSED,
              CallRecorder.lineIn(new Throwable().getStackTrace()),
              "tried to use " + member + ", which was refused"));
    }
    return "code that is being marked may not use " + member;
  }

  static synchronized void forgetNewRemarks() {
    newRemarks().forEach(REFUSALS::remove);
    told = REFUSALS.size();
  }

  static synchronized List<Remark> newRemarks() {
    List<Remark> fresh =
        told == REFUSALS.size() ? List.of() : REFUSALS.stream().skip(told).toList();
    told = REFUSALS.size();
    return fresh;
  }
}
