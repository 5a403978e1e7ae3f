package org.sightline.course.homework;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;

class CodeMarkTest {
  @Test
  void feedbackGivesAComplaintOnlyOnceHoweverManySentencesItHas() {
    String complaint = "The compiler gave up on this file. Is something nested very deeply?";
    TaskMark mark =
        CodeMark.ofUncompiled(
            new CodeTask("a", "", 10, List.of()),
            new Source("A.java", ""),
            Report.of(new DoesNotCompile(complaint)));
    assertThat(mark.message()).isEqualTo("A.java: It gives no pathfinder. " + complaint);
    assertThat(mark.lead()).isEqualTo("A.java: It gives no pathfinder.");
    assertThat(mark.details()).containsExactly(complaint);
  }
}
