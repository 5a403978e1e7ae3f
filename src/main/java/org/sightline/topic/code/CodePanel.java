package org.sightline.topic.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.session.block.Block;
import org.sightline.session.block.Tone;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;

/**
 * The Code tab, and what it says about the run on the map: where the student's code stopped,
 * whether its path is right, and what it has printed. {@code course.code.CodeTab} puts the results
 * of compiling and testing above these blocks.
 */
public record CodePanel(Debugger debugger) implements Panel {
  public static final Name NAME = new Name("code", "Code");

  private static final int MOST_LINES_SHOWN = 6;

  @Override
  public Name name() {
    return NAME;
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.MAIN.onlyIf(StudentTanks.anyIn(scenario));
  }

  @Override
  public boolean comesToFront() {
    return true;
  }

  @Override
  public List<Block> blocks() {
    return blocks(true);
  }

  /** Describes the run, with or without the verdict on the path that the code returned. */
  public List<Block> blocks(boolean withVerdict) {
    List<Block> blocks = new ArrayList<>();
    StudentFault.in(debugger.overview().get()).map(this::line).ifPresent(blocks::add);
    Moment moment = debugger.moment();
    for (Moment pane : Stream.concat(Stream.of(moment), moment.panes().stream()).toList()) {
      SearchMoment shown = pane.search();
      if (shown != null && shown.search() instanceof StudentSearch search) {
        if (withVerdict) {
          String verdict = StringUtils.uncapitalize(search.judgement().sentence());
          blocks.add(Block.text("On this map: " + verdict).withId("on-this-map"));
        }
        blocks.add(
            Block.text(printed(search.printedBy(shown.step())), Tone.LISTING).withId("printed"));
        break;
      }
    }
    return blocks;
  }

  private Block line(StudentFault fault) {
    return new Block.Line(fault.sentence(), Tone.WRONG, false, () -> debugger.go(fault.place()));
  }

  private static String printed(List<String> lines) {
    if (lines.isEmpty()) {
      return "";
    }
    List<String> latest = lines.subList(Math.max(0, lines.size() - MOST_LINES_SHOWN), lines.size());
    String count = Narration.count(lines.size(), "line");
    return "Printed so far, " + count + ":\n" + String.join("\n", latest);
  }
}
