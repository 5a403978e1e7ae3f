package org.sightline.session.tools;

import java.util.List;
import java.util.function.IntConsumer;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;

/** A tool's option that is a whole number from 0 to {@code most}. */
record Count(String id, String label, String help, int value, int most, IntConsumer set) {
  /** Returns the label, a field for the number, and buttons that lower and raise it by a step. */
  List<Control> controls(int step) {
    return List.of(
        new Control.Words(id + "-label", label, Tone.PLAIN),
        Control.field(
                id,
                help,
                String.valueOf(value),
                typed -> take(NumberUtils.toInt(typed.strip(), value)))
            .sized(Control.Field.Size.NUMBER),
        Control.button(id + "-less", "−" + step, () -> take(value - step)).withHelp(help),
        Control.button(id + "-more", "+" + step, () -> take(value + step)).withHelp(help));
  }

  private void take(int wanted) {
    set.accept(Math.max(0, Math.min(most, wanted)));
  }
}
