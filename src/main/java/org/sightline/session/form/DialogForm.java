package org.sightline.session.form;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.session.observe.Variable;
import org.sightline.world.Limits;

/**
 * What a dialog asks for, and what it then does. A front end shows the title, the blocks, the
 * {@link #outcome} and a button with the verb. It asks for the blocks and the outcome again after
 * each key or click.
 */
public abstract class DialogForm {
  /** The number of tiles in the largest map that a scenario can have. */
  public static final int ANY_MAP = Limits.TILES_A_SIDE * Limits.TILES_A_SIDE;

  private final String id;
  private final String title;
  private final String verb;
  private final Signal typed = new Signal();

  DialogForm(String id, String title, String verb) {
    this.id = id;
    this.title = title;
    this.verb = verb;
  }

  /**
   * Returns the word with which the ids of the form's parts begin, as "map" begins "map-accept".
   */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  /** Returns the button that accepts the form. It runs {@code close} before it changes anything. */
  public Control.Button acceptButton(Runnable close) {
    Runnable press =
        () -> {
          if (refusal().isEmpty()) {
            close.run();
            accept();
          }
        };
    return Control.button(id + "-accept", verb, press).enabledIf(refusal().isEmpty());
  }

  /** Returns why the form cannot be accepted, or else what accepting it would do. */
  public Block.Text outcome() {
    return refusal()
        .map(why -> Block.text(why, Tone.WRONG))
        .orElseGet(() -> Block.text(summary()))
        .withId(id + "-outcome");
  }

  /** Fires after each key that changes a field. */
  public Source typed() {
    return typed;
  }

  public abstract List<Block> blocks();

  /** Is called when the dialog goes, whether or not the form was accepted. */
  public void closed() {}

  /** Returns a sentence that says why the form cannot be accepted, if it cannot. */
  abstract Optional<String> refusal();

  /** Says what accepting the form would do. It is not called while there is a refusal. */
  String summary() {
    return "";
  }

  abstract void accept();

  /** Makes a field that keeps {@code text} up to date with each key. */
  Control.Field field(String name, String label, Variable<String> text) {
    Consumer<String> take =
        now -> {
          text.set(now);
          typed.fire();
        };
    return Control.field(id + "-" + name, label, text.get(), take).whileTyping(take);
  }
}
