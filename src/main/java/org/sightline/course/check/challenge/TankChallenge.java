package org.sightline.course.check.challenge;

import java.util.function.DoubleConsumer;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.course.check.Report;
import org.sightline.world.Scenario;

/** What a student's behaviour is tested on: a built-in challenge, or a teacher's scenarios. */
public sealed interface TankChallenge permits Challenge, OwnChallenge {
  /** The name of a task that has no title of its own. */
  String title();

  /** The words that follow "The tank must". */
  String demand();

  /** Returns the scenario on which a student begins. */
  Scenario example();

  /** Returns a text that changes whenever the test does. Hand-ins store a digest of this text. */
  String fingerprint();

  /** Tests a behaviour. The seed picks the maps of a built-in challenge. */
  Report check(StudentBehaviour behaviour, int seed, DoubleConsumer progress);
}
