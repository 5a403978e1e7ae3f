package org.sightline.session.tools;

import java.util.List;
import java.util.function.IntConsumer;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.session.block.Control;

/** A tool's option that is a whole number from 0 to {@code most}. */
record Count(String id, String label, int value, int most, IntConsumer set) {
  /** Returns a field for the number, and buttons that lower and raise it by {@code step}. */
  List<Control> controls(int step) {
    return List.of(
        Control.field(
                id,
                label,
                String.valueOf(value),
                typed -> take(NumberUtils.toInt(typed.strip(), value)))
            .sized(Control.Field.Size.NUMBER),
        Control.button(id + "-less", "−" + step, () -> take(value - step)).withHelp(label),
        Control.button(id + "-more", "+" + step, () -> take(value + step)).withHelp(label));
  }

  private void take(int wanted) {
    set.accept(Math.max(0, Math.min(most, wanted)));
  }
}
