package org.sightline.session.document;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sightline.session.edit.EditRefused;
import org.sightline.session.edit.Shapes;
import org.sightline.session.observe.Observable;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Tasks;
import org.sightline.world.Item;
import org.sightline.world.Problem;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;

/** Changes the document for a tool or a command, and tells the user why a change is refused. */
public final class Edits {
  /** Work on more tiles than this could be felt, so it goes to the background. */
  private static final int QUICK_TILES = 256 * 256;

  private final Document document;
  public final Selection selection;
  private final Notices notices;
  private final Tasks tasks;
  private boolean previewing;

  public Edits(Document document, Selection selection, Notices notices, Tasks tasks) {
    this.document = document;
    this.selection = selection;
    this.notices = notices;
    this.tasks = tasks;
  }

  public Scenario scenario() {
    return document.scenario();
  }

  /** A value that follows the scenario and the selected item. */
  public <T> Observable<T> derived(Supplier<T> formula) {
    return Observable.derived(formula, document.current(), selection.item());
  }

  public Selection selection() {
    return selection;
  }

  public Optional<Item> selected() {
    return selection.selected();
  }

  public void select(Item item) {
    selection().item().set(item.id());
  }

  /** Whether the change that the document is announcing is a stage of a gesture. */
  public boolean isPreviewing() {
    return previewing;
  }

  /** Shows a stage of a gesture, or returns why it cannot be. */
  public Optional<String> preview(Scenario stage) {
    previewing = true;
    try {
      return document.preview(stage).map(Problem::cause);
    } finally {
      previewing = false;
    }
  }

  /** Shows the scenario with this item added or replaced, or returns why it cannot be. */
  public Optional<String> preview(Item item) {
    return (item instanceof Shape shape ? Shapes.objectionTo(shape) : Optional.<String>empty())
        .or(() -> preview(scenario().with(item)));
  }

  public void commit(String name) {
    document.commit(name);
  }

  /** Adds or replaces an item as one step, selects it, and returns whether that was allowed. */
  public boolean put(String name, Item item) {
    Optional<String> refusal = preview(item);
    if (refusal.isPresent()) {
      refuse(name, refusal.get());
      return false;
    }
    commit(name);
    select(item);
    return true;
  }

  /** Makes one undoable step, and returns whether it was allowed. */
  public boolean apply(String name, Scenario changed) {
    Optional<Problem> problem = document.edit(name, changed);
    problem.ifPresent(found -> refuse(name, found.cause()));
    return problem.isEmpty();
  }

  /**
   * Works something out from the scenario: at once on a small map, and otherwise in the background.
   */
  public <T> void compute(String name, Function<Scenario, T> work, Consumer<T> done) {
    Scenario before = scenario();
    if (before.tiles().width() * before.tiles().height() > QUICK_TILES) {
      inBackground(name, work, done);
      return;
    }
    try {
      done.accept(work.apply(before));
    } catch (EditRefused refused) {
      fail(name, refused);
    }
  }

  /**
   * Works something out in the background. The result is dropped if the scenario has changed
   * meanwhile, since it would undo that change.
   */
  public <T> void inBackground(String name, Function<Scenario, T> work, Consumer<T> done) {
    Scenario before = scenario();
    tasks.run(
        "Working: " + name,
        () -> work.apply(before),
        result -> {
          if (scenario().equals(before)) {
            done.accept(result);
          } else {
            refuse(name, "the scenario changed in the meantime");
          }
        },
        failure -> fail(name, failure));
  }

  private void fail(String name, Throwable failure) {
    refuse(name, failure instanceof EditRefused ? "" + failure.getMessage() : failure.toString());
  }

  /** Makes one undoable step, or returns why it cannot be made. */
  public Optional<String> attempt(String name, Scenario changed) {
    return document.edit(name, changed).map(Problem::cause);
  }

  public void refuse(String name, String why) {
    say("Cannot " + name + ": " + why + ".");
  }

  public void say(String text) {
    notices.say(text);
  }

  /** Ends a gesture as if it had never begun. */
  public void abandon() {
    document.abandon();
  }
}
