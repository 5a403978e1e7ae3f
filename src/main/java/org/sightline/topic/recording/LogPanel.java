package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Tone;
import org.sightline.session.panes.Panel;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.Sorted;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Recording;
import org.sightline.world.recording.Timed;

/**
 * What the game printed and the watched agent said, round the frame shown, under any remarks on the
 * file.
 */
record LogPanel(Session session) implements Panel {
  private static final int BEFORE = 12;
  private static final int AFTER = 4;

  /** An agent that draws in every frame is searched for its words only this far each way. */
  private static final int MOST_NOTES = 20_000;

  private record Entry(int frame, String text) {}

  @Override
  public Name name() {
    return new Name("log", "Log");
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.OF_BOARD.onlyIf(Recording.isPlayedIn(scenario));
  }

  @Override
  public List<Block> blocks() {
    Moment moment = session.debugger().moment();
    GameLog log = Scenery.of(moment).map(Scenery::log).orElse(GameLog.EMPTY);
    List<Block> blocks = new ArrayList<>();
    log.remarks().forEach(remark -> blocks.add(Block.text(remark, Tone.WARNING)));
    List<Entry> entries = new ArrayList<>(near(log.prints(), moment.frame(), Optional::of));
    Scenery.watchedIn(moment)
        .ifPresent(
            agent ->
                entries.addAll(
                    near(
                        agent.notes(),
                        moment.frame(),
                        note ->
                            note instanceof Note.Said said
                                ? Optional.of(agent.name() + " says “" + said.text() + "”")
                                : Optional.empty())));
    entries.sort(Comparator.comparingInt(Entry::frame));
    if (entries.isEmpty()) {
      blocks.add(
          Block.text(
              "What the game prints, and what the watched agent says with \"say\", appears here.",
              Tone.MUTED));
    }
    int latest = Sorted.lastAtMost(entries.size(), i -> entries.get(i).frame(), moment.frame());
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      blocks.add(
          new Block.Line(
              "Frame " + entry.frame() + ": " + Wording.visible(entry.text()),
              i > latest ? Tone.MUTED : Tone.PLAIN,
              i == latest,
              () -> session.playback().pauseAt(Position.endOf(entry.frame()))));
    }
    return blocks;
  }

  private static <T> List<Entry> near(
      Timed<T> all, int frame, Function<T, Optional<String>> words) {
    int count = all.countBy(frame);
    IntFunction<Stream<Entry>> entryAt =
        i -> words.apply(all.get(i)).map(text -> new Entry(all.frame(i), text)).stream();
    List<Entry> entries =
        new ArrayList<>(
            IntStream.range(0, Math.min(count, MOST_NOTES))
                .mapToObj(back -> count - 1 - back)
                .flatMap(entryAt::apply)
                .limit(BEFORE)
                .toList());
    Collections.reverse(entries);
    entries.addAll(
        IntStream.range(count, Math.min(all.size(), count + MOST_NOTES))
            .boxed()
            .flatMap(entryAt::apply)
            .limit(AFTER)
            .toList());
    return entries;
  }
}
