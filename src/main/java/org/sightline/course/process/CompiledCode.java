package org.sightline.course.process;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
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
import org.sightline.trace.Listing;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.NamedValues;
import org.sightline.world.format.Wording;

/** A student's compiled pathfinder or behaviour, ready to be watched or tested. */
public final class CompiledCode implements StudentProgram, AutoCloseable {
  private final Source source;
  private final Map<String, Listing> listings;
  private final Supplier<Child> children;
  private final Child watched;
  private final ChildBehaviour behaviour;
  private final boolean isBehaviour;
  private volatile boolean closed;

  /** Throws {@link BadInput} if it is written in Python, and there is none. */
  public CompiledCode(Source source, Python python, Terms terms) throws DoesNotCompile, BadInput {
    this.source = source;
    listings = source.listings();
    isBehaviour = source.isBehaviour();
    if (source.language() == Language.PYTHON) {
      Python.Found found = python.find();
      new ChildPython(found, source, terms).compile();
      children = () -> new ChildPython(found, source, terms);
    } else {
      Compilation.Compiled code = Compilation.of(source).rewritten(terms.confined());
      children = () -> new ChildJvm(code, terms);
    }
    watched = children.get();
    behaviour = new ChildBehaviour(children.get(), listings);
  }

  /** Compiles a behaviour and tests it, confined. */
  public static Report check(Source source, Python python, int seed, Challenge challenge)
      throws BadInput {
    Source behaviour = source.as(true).orElse(null);
    if (behaviour == null) {
      return ChallengeCheck.ofNoBehaviour(source);
    }
    try (CompiledCode code = new CompiledCode(behaviour, python, Terms.ofMarker())) {
      return code.check(challenge, seed, share -> {});
    } catch (DoesNotCompile refusal) {
      return Report.of(refusal);
    }
  }

  /** Compiles a pathfinder and tests it, confined. */
  public static Report check(Source source, Python python, int seed) throws BadInput {
    if (source.isBehaviour()) {
      throw new BadInput(
          source.name(),
          "this is a tank's behaviour, so it needs check --challenge, with "
              + Wording.oneOf(NamedValues.spellings(List.of(Challenge.values()))));
    }
    try (CompiledCode pathfinder = new CompiledCode(source, python, Terms.ofMarker())) {
      return pathfinder.check(seed, share -> {});
    } catch (DoesNotCompile refusal) {
      return Report.of(refusal);
    }
  }

  public Report check(int seed, DoubleConsumer progress) {
    return using(program -> Checker.check(source, program, seed, progress));
  }

  public Report check(Challenge challenge, int seed, DoubleConsumer progress) {
    try (ChildBehaviour apart = new ChildBehaviour(children.get(), listings)) {
      return ChallengeCheck.check(challenge, apart, seed, progress);
    }
  }

  /** Lends a run of it that is apart from the one being watched. */
  public <T> T using(Function<Program, T> work) {
    try (Child child = children.get()) {
      return work.apply(child);
    }
  }

  public Source source() {
    return source;
  }

  @Override
  public Optional<StudentSearch> search(GridQuery query) {
    if (closed || isBehaviour) {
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
    return isBehaviour ? Optional.of(behaviour) : Optional.empty();
  }

  @Override
  public void close() {
    closed = true;
    behaviour.close();
    watched.close();
  }
}
