package org.sightline.session.form;

import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.session.block.Control;
import org.sightline.session.observe.Variable;

/** A whole number that is being typed in a form, and the range that it must lie in. */
record WholeNumber(String id, String label, Variable<String> text, int least, int most) {
  WholeNumber(String id, String label, int first, int least, int most) {
    this(id, label, new Variable<>(String.valueOf(Math.max(least, first))), least, most);
  }

  Control.Field fieldIn(DialogForm form) {
    return form.field(id, label, text).sized(Control.Field.Size.NUMBER);
  }

  Optional<String> refusal() {
    long typed = NumberUtils.toLong(text.get().strip(), Long.MIN_VALUE);
    return typed >= least && typed <= most
        ? Optional.empty()
        : Optional.of(label + " must be a whole number from " + least + " to " + most + ".");
  }

  /** Returns the number, which must have no refusal. */
  int value() {
    return Integer.parseInt(text.get().strip());
  }
}
