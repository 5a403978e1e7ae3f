package org.sightline.session.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;

/** The open scenario and its undo history. It is always fit to run: a bad edit is refused. */
public final class Document {
  private record Change(String name, Version before, Version after) {}

  private final Variable<Scenario> scenario;
  private final Signal savedChanged = new Signal();
  private Scenario saved;
  private final Signal loaded = new Signal();
  private final Signal replacing = new Signal();
  private final List<Change> done = new ArrayList<>();
  private final List<Change> undone = new ArrayList<>();
  private final Signal historyChanged = new Signal();
  private int loads;

  /** What the text that is being typed would do to the scenario, if the typing ended now. */
  private final Variable<UnaryOperator<Scenario>> typing = new Variable<>(UnaryOperator.identity());

  /** The scenario as of the last finished edit; a gesture under way shows something else. */
  private Version committed;

  private Scenario opened;

  public Document(Scenario first) {
    scenario = new Variable<>(first);
    saved = first;
    committed = new Version(first, "");
    opened = first;
  }

  public Scenario scenario() {
    return scenario.get();
  }

  /** The scenario as it changes, by edits, previews and loads alike. */
  public Observable<Scenario> current() {
    return scenario;
  }

  /** The scenario as of the last finished edit. */
  public Version committed() {
    return committed;
  }

  /** The scenario that was last loaded or put in another's place, without the edits since. */
  public Scenario opened() {
    return opened;
  }

  /** Fires just before an edit puts another scenario in this one's place. */
  public Source replacing() {
    return replacing;
  }

  /** Fires just after another scenario has taken this one's place. */
  public Source loaded() {
    return loaded;
  }

  /**
   * Returns a test of whether the scenario that is open now is still open, edited or not. Work that
   * ends later asks it.
   */
  public BooleanSupplier stillOpen() {
    int load = loads;
    return () -> load == loads;
  }

  public Observable<Boolean> modified() {
    return Observable.derived(() -> !withTyping().equals(saved), scenario, savedChanged, typing);
  }

  /** Notes text that is not yet an edit, so that it counts as unsaved work and can be recovered. */
  public void type(UnaryOperator<Scenario> whenFinished) {
    typing.set(whenFinished);
  }

  public void stopTyping() {
    typing.set(UnaryOperator.identity());
  }

  public Source typed() {
    return typing;
  }

  /** The scenario with what is being typed, unless that would be refused. */
  public Scenario withTyping() {
    Scenario typed = typing.get().apply(scenario());
    return typed.equals(scenario()) || ScenarioCheck.firstProblem(typed).isPresent()
        ? scenario()
        : typed;
  }

  /** Starts afresh with another scenario, unmodified and with nothing to undo. */
  public void load(Scenario other) {
    stopTyping();
    done.clear();
    undone.clear();
    historyChanged.fire();
    committed = new Version(other, "");
    opened = other;
    markSaved(other);
    scenario.set(other);
    loads++;
    loaded.fire();
  }

  /**
   * Puts another scenario in this one's place as loading does, but as an edit that can be undone.
   */
  public void replace(String name, Version other) {
    restore(name, other);
    loads++;
    loaded.fire();
  }

  /** Replaces the scenario with another version of the same lesson, so nothing starts afresh. */
  public void restore(String name, Version other) {
    abandon();
    replacing.fire();
    opened = other.scenario();
    scenario.set(opened);
    commit(name, other);
  }

  public History history() {
    List<Change> all = new ArrayList<>(undone);
    Collections.reverse(all);
    all.addAll(0, done);
    return new History(
        all.isEmpty() ? committed : all.get(0).before(),
        all.stream().map(change -> new History.Edit(change.name(), change.after())).toList(),
        done.size());
  }

  /** Replaces the document's history with a stored one, whose scenarios must be fit to run. */
  public void resume(History history) {
    done.clear();
    undone.clear();
    Version before = history.first();
    for (History.Edit edit : history.edits()) {
      (done.size() < history.done() ? done : undone)
          .add(new Change(edit.name(), before, edit.after()));
      before = edit.after();
    }
    Collections.reverse(undone);
    committed = done.isEmpty() ? history.first() : done.get(done.size() - 1).after();
    scenario.set(committed.scenario());
    historyChanged.fire();
  }

  /**
   * Changes every version of the scenario alike, as when its recording has grown. This is no edit,
   * so there is nothing to undo or to save.
   */
  public void follow(UnaryOperator<Scenario> change) {
    IdentityHashMap<Scenario, Scenario> changed = new IdentityHashMap<>();
    UnaryOperator<Scenario> once = before -> changed.computeIfAbsent(before, change);
    UnaryOperator<Version> inVersion =
        version -> new Version(once.apply(version.scenario()), version.file());
    for (List<Change> changes : List.of(done, undone)) {
      changes.replaceAll(
          edit ->
              new Change(
                  edit.name(), inVersion.apply(edit.before()), inVersion.apply(edit.after())));
    }
    committed = inVersion.apply(committed);
    opened = once.apply(opened);
    saved = once.apply(saved);
    scenario.set(once.apply(scenario()));
  }

  /** Says what is on disk; the document is modified while it differs from that. */
  public void markSaved(Scenario onDisk) {
    saved = onDisk;
    savedChanged.fire();
  }

  /**
   * Makes one undoable edit.
   *
   * @param name what follows "Undo" in the menu, such as "paint walls"
   * @return why it was refused, if it was
   */
  public Optional<Problem> edit(String name, Scenario changed) {
    Optional<Problem> problem = preview(changed);
    if (problem.isEmpty()) {
      commit(name);
    }
    return problem;
  }

  /** Shows, and so re-runs, a stage of a gesture. Returns why it was refused, if it was. */
  public Optional<Problem> preview(Scenario changed) {
    Optional<Problem> problem = ScenarioCheck.firstProblem(changed);
    if (problem.isEmpty() && !changed.equals(scenario())) {
      scenario.set(changed);
    }
    return problem;
  }

  /** Ends a gesture, making all its previews one step of the history. */
  public void commit(String name) {
    commit(name, new Version(scenario(), committed.file()));
  }

  private void commit(String name, Version after) {
    if (!after.equals(committed)) {
      done.add(new Change(name, committed, after));
      undone.clear();
      committed = after;
      historyChanged.fire();
    }
  }

  /** Ends a gesture as if it had never begun. */
  public void abandon() {
    scenario.set(committed.scenario());
  }

  public void undo() {
    travel(done, undone, Change::before);
  }

  public void redo() {
    travel(undone, done, Change::after);
  }

  private void travel(List<Change> from, List<Change> to, Function<Change, Version> side) {
    if (!from.isEmpty()) {
      Change change = from.remove(from.size() - 1);
      to.add(change);
      committed = side.apply(change);
      scenario.set(committed.scenario());
      historyChanged.fire();
    }
  }

  /** The name of the edit that undo would take back; empty if there is none. */
  public Observable<String> undoName() {
    return lastName(done);
  }

  public Observable<String> redoName() {
    return lastName(undone);
  }

  private Observable<String> lastName(List<Change> changes) {
    return Observable.derived(
        () -> changes.isEmpty() ? "" : changes.get(changes.size() - 1).name(), historyChanged);
  }
}
