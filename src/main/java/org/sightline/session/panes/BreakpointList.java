package org.sightline.session.panes;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.setting.Settings;

/**
 * The breakpoints as switches: every kind of event, and the rows, places and variables that are
 * set.
 */
public final class BreakpointList {
  public static final String NAME = "stop at";
  public static final String HELP =
      "Where N and Shift+N stop. Click a line of pseudocode, or a cell, to add that.";
  public static final String CLEAR = "Clear all";

  /** One switch. {@code toggle} returns the breakpoints with this one switched on or off. */
  public record Entry(String text, boolean on, UnaryOperator<Breakpoints> toggle) {}

  private BreakpointList() {}

  public static List<Entry> events(Breakpoints now) {
    return Stream.of(EventType.values())
        .map(
            type -> new Entry(meaning(type), now.events().contains(type), all -> all.toggled(type)))
        .toList();
  }

  public static List<Entry> thatAreSet(Breakpoints now) {
    return Stream.of(
            now.rows().stream()
                .map(
                    row ->
                        new Entry(
                            row.title() + ": " + row.code().strip(),
                            true,
                            all -> all.toggled(row))),
            now.places().stream()
                .map(place -> new Entry(PlaceNames.of(place), true, all -> all.toggled(place))),
            now.watches().stream()
                .map(watch -> new Entry(watch.words(), true, all -> all.toggled(watch))))
        .flatMap(entries -> entries)
        .toList();
  }

  private static String meaning(EventType type) {
    return switch (type) {
      case TARGET -> "path tile picked";
      case FAULT -> "fault of original rules or your code";
      case MET -> "bug2 meets an outline";
      case LEFT -> "bug2 leaves an outline";
      case OPENED -> "a door opens";
      case SHUT -> "a door shuts";
      case ENTERED -> "a state or leaf is entered";
      case FINDING -> "something goes wrong";
      case HIT -> "hit by a shell";
      default -> Settings.spelling(type).replace('-', ' ');
    };
  }
}
