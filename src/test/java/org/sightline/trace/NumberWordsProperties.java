package org.sightline.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Narration writes numbers with no format, and must get what the JDK's formats give. */
class NumberWordsProperties {
  @Property(seed = "17")
  void wholeNumbersAreGroupedInThousands(@ForAll long number) {
    assertThat(Narration.fill("{0}", Facts.of(number)))
        .isEqualTo(String.format(Locale.ROOT, "%,d", number));
  }

  @Property(seed = "17")
  void columnsAreRoundedHalfUp(@ForAll @IntRange(max = 10_000_000) int thousandths) {
    double number = thousandths / 1000.0;
    assertThat(Narration.inColumn(number)).isEqualTo(String.format(Locale.ROOT, "%.2f", number));
  }
}
