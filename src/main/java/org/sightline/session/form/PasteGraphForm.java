package org.sightline.session.form;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Form;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Variable;

/** Asks for a graph as text. It comes back, with the reason, if the text is no graph. */
public final class PasteGraphForm extends DialogForm {
  /** A field with more characters than this would hold up a front end. */
  public static final int MOST_SHOWN = 100_000;

  private final String refused;
  private final String why;
  private final Variable<String> text;
  private final Consumer<String> paste;

  /** Opens with a text that was refused and the reason why, or with both empty. */
  public PasteGraphForm(String refused, String why, Consumer<String> paste) {
    super("paste", "Paste a graph", "Make the graph");
    // A field drops carriage returns, which is no change to the text.
    this.refused = refused.replace("\r\n", "\n");
    this.why = why;
    this.paste = paste;
    text = new Variable<>(this.refused);
  }

  @Override
  public List<Block> blocks() {
    Control lines =
        field("text", "The graph", text)
            .sized(Control.Field.Size.SEVERAL_LINES)
            .withExample("S A 3");
    return List.of(
        Block.text(
            "Give a line for each edge, such as “S A 3”. CSV, DOT and Python's lists are read too.",
            Tone.MUTED),
        new Form("paste-rows", List.of(Form.Row.of("Edges", lines))));
  }

  @Override
  Optional<String> refusal() {
    return !why.isEmpty() && text.get().equals(refused) ? Optional.of(why) : Optional.empty();
  }

  @Override
  String summary() {
    return "The graph takes the place of what is shown, and Undo brings that back.";
  }

  @Override
  void accept() {
    paste.accept(text.get());
  }
}
