package org.sightline.course.process;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Language;
import org.sightline.course.check.Program;
import org.sightline.course.check.Report;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.ChallengeCheck;
import org.sightline.course.check.challenge.TankChallenge;
import org.sightline.trace.Listing;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.NamedValues;

/** A student's compiled pathfinder or behaviour, ready to be watched or tested. */
public final class CompiledCode implements StudentProgram, AutoCloseable {
  private final Source source;
  private final Map<String, Listing> listings;
  private final Launch launch;
  private final Child watched;
  private final ChildBehaviour behaviour;

  private volatile boolean closed;

  /** Compiles the code. Throws {@link BadInput} if it is Python, and no Python can be found. */
  public CompiledCode(Source source, Python python, Terms terms) throws DoesNotCompile, BadInput {
    this.source = source;
    listings = source.listings();

    if (source.language() == Language.PYTHON) {
      ChildPython inPython = new ChildPython(python.find(), source, terms);
      inPython.compile();
      launch = inPython;
    } else {
      launch = new ChildJvm(Compilation.of(source).rewritten(terms.confined()), terms);
    }
    watched = new Child(launch);
    behaviour = new ChildBehaviour(launch, listings);
  }

  /** Compiles a behaviour and tests it, confined. */
  public static Report check(Source source, Python python, int seed, Challenge challenge)
      throws BadInput {
    Source behaviour = source.as(true).orElse(null);
    return behaviour == null
        ? ChallengeCheck.ofNoBehaviour(source)
        : confined(behaviour, python, code -> code.check(challenge, seed, share -> {}));
  }

  /** Compiles a pathfinder and tests it, confined. */
  public static Report check(Source source, Python python, int seed) throws BadInput {
    if (source.isBehaviour()) {
      throw new BadInput(
          source.name(),
          "this is a tank's behaviour, so it needs check --challenge, with "
              + Wording.oneOf(NamedValues.spellings(List.of(Challenge.values()))));
    }
    return confined(source, python, code -> code.check(seed, share -> {}));
  }

  private static Report confined(Source source, Python python, Function<CompiledCode, Report> test)
      throws BadInput {
    try (CompiledCode code = new CompiledCode(source, python, Terms.ofMarker())) {
      return test.apply(code);
    } catch (DoesNotCompile refusal) {
      return Report.of(refusal);
    }
  }

  public Report check(int seed, DoubleConsumer progress) {
    return using(program -> Checker.check(source, program, seed, progress));
  }

  public Report check(TankChallenge challenge, int seed, DoubleConsumer progress) {
    try (ChildBehaviour apart = new ChildBehaviour(launch, listings)) {
      return challenge.check(apart, seed, progress);
    }
  }

  /** Lends the code in a new child process, apart from the one that is being watched. */
  public <T> T using(Function<Program, T> work) {
    try (Child child = new Child(launch)) {
      return work.apply(child);
    }
  }

  public Source source() {
    return source;
  }

  @Override
  public Optional<StudentSearch> search(GridQuery query) {
    if (closed || source.isBehaviour()) {
      return Optional.empty();
    }
    Transcript run = watched.run(Request.of(query, true, true));
    if (closed) {
      watched.close();
      return Optional.empty();
    }
    return Optional.of(new StudentSearch(query, listings, run, new Searcher()));
  }

  @Override
  public Optional<StudentBehaviour> behaviour() {
    return source.isBehaviour() ? Optional.of(behaviour) : Optional.empty();
  }

  @Override
  public void close() {
    closed = true;
    behaviour.close();
    watched.close();
  }
}
