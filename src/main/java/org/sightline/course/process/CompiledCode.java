package org.sightline.course.process;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.StudentBehaviour;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Language;
import org.sightline.course.check.Program;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.challenge.ChallengeCheck;
import org.sightline.course.check.challenge.TankChallenge;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Outline;
import org.sightline.course.check.shape.Prober;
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
  private final Outline outline;
  private final Fit fit;

  private volatile boolean closed;

  public CompiledCode(Source source, Python python, Terms terms) throws DoesNotCompile, BadInput {
    this(source, python, terms, Prober.Wishes.NONE);
  }

  /**
   * Compiles the code, and finds how to call it. Throws {@link BadInput} if it is Python, and no
   * Python can be found.
   */
  public CompiledCode(Source source, Python python, Terms terms, Prober.Wishes wishes)
      throws DoesNotCompile, BadInput {
    this.source = source;
    listings = source.listings();

    if (source.language() == Language.PYTHON) {
      ChildPython inPython = new ChildPython(python.find(), source, terms);
      outline = inPython.compile();
      launch = inPython;
    } else {
      Compilation.Compiled compiled = Compilation.of(source);
      outline = JavaOutline.of(compiled.classes());
      launch = new ChildJvm(compiled.rewritten(terms.confined()), listings, terms);
    }
    watched = new Child(launch);
    behaviour = new ChildBehaviour(launch, listings);
    try {
      fit =
          source.isBehaviour()
              ? Fit.onGrid(source, wishes.rules())
              : Prober.fit(source, outline, watched, wishes);
    } catch (DoesNotCompile | RuntimeException failed) {
      watched.close();
      throw failed;
    }
  }

  public Fit fit() {
    return fit;
  }

  /** Finds how the pathfinder is called and judged under other rules. */
  public Fit fit(ChosenRules rules) throws DoesNotCompile {
    return rules.equals(fit.chosen())
        ? fit
        : Prober.fit(source, outline, watched, new Prober.Wishes(rules, ""));
  }

  /** Compiles a behaviour and tests it, confined. */
  public static Report check(Source source, Python python, int seed, Challenge challenge)
      throws BadInput {
    Source behaviour = source.as(true).orElse(null);
    return behaviour == null
        ? ChallengeCheck.ofNoBehaviour(source)
        : confined(
            behaviour,
            python,
            Prober.Wishes.NONE,
            code -> code.check(challenge, seed, share -> {}));
  }

  /** Compiles a pathfinder and tests it, confined. */
  public static Report check(Source source, Python python, int seed, Prober.Wishes wishes)
      throws BadInput {
    if (source.isBehaviour()) {
      throw new BadInput(
          source.name(),
          "this is a tank's behaviour, so it needs check --challenge, with "
              + Wording.oneOf(NamedValues.spellings(List.of(Challenge.values()))));
    }
    return confined(source, python, wishes, code -> code.check(seed, share -> {}));
  }

  private static Report confined(
      Source source, Python python, Prober.Wishes wishes, Function<CompiledCode, Report> test)
      throws BadInput {
    try (CompiledCode code = new CompiledCode(source, python, Terms.ofMarker(), wishes)) {
      return test.apply(code);
    } catch (DoesNotCompile refusal) {
      return Report.of(refusal);
    }
  }

  public Report check(int seed, DoubleConsumer progress) {
    return using(program -> Checker.check(fit, program, seed, progress));
  }

  public Report check(TankChallenge challenge, int seed, DoubleConsumer progress) {
    try (ChildBehaviour apart = new ChildBehaviour(launch, listings)) {
      return challenge.check(apart, seed, progress);
    }
  }

  /**
   * Lends the code in a child process. Code that its author may be watching gets a new child for
   * that.
   */
  public <T> T using(Function<Program, T> work) {
    try (Child child = launch.terms.confined() ? watched : new Child(launch)) {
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
    StudentSearch search = fit.watch(watched, query);
    if (closed) {
      watched.close();
      return Optional.empty();
    }
    return Optional.of(search);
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
