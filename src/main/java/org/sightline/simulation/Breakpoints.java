package org.sightline.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.trace.AboutPlace;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;

/**
 * Where a run stops. Rows, places and watches stop only the watched lane, while events stop any
 * lane.
 *
 * @param places cells or nodes; a run stops at any step about one, and when the watched tank enters
 *     one
 */
public record Breakpoints(
    Set<Row> rows, Set<Place> places, Set<EventType> events, Set<Watch> watches) {
  /** The events that people most often want explained. */
  public static final Breakpoints USUAL =
      new Breakpoints(
          Set.of(),
          Set.of(),
          Set.of(
              EventType.ALERTED,
              EventType.FAULT,
              EventType.STUCK,
              EventType.UNREACHABLE,
              EventType.FINDING),
          Set.of());

  public static final Breakpoints NONE = new Breakpoints(Set.of(), Set.of(), Set.of(), Set.of());

  /** An endless run is searched for this many frames: a minute. */
  private static final int MOST_FRAMES_AHEAD = 3600;

  /** A row of pseudocode, known by its words, so that a link can name it. */
  public record Row(String title, int index, String code) {
    public Row(Listing listing, int index) {
      this(
          listing.title(),
          index,
          index < 0 || index >= listing.rows().size() ? "" : listing.rows().get(index));
    }
  }

  /**
   * A stop within a frame. Tanks are updated in order, so stops are ordered by tank and then by
   * step.
   */
  private record Hit(int tank, int step, @Nullable String lane) {
    static final Comparator<Hit> IN_ORDER =
        Comparator.comparingInt(Hit::tank).thenComparingInt(Hit::step);
  }

  /**
   * Returns the breakpoint's name for a row of a listing. A breakpoint that is set follows its text
   * if rows have been added above it since. Only rows with the same text go by their index.
   */
  public Row rowOf(Listing listing, int index) {
    Row here = new Row(listing, index);
    for (Row set : rows) {
      if (set.title().equals(here.title())
          && set.code().equals(here.code())
          && listing.rows().stream().filter(here.code()::equals).count() == 1) {
        return set;
      }
    }
    return here;
  }

  public Breakpoints toggled(Row row) {
    return new Breakpoints(toggled(rows, row), places, events, watches);
  }

  public Breakpoints toggled(Place place) {
    return new Breakpoints(rows, toggled(places, place), events, watches);
  }

  public Breakpoints toggled(EventType type) {
    return new Breakpoints(rows, places, toggled(events, type), watches);
  }

  public Breakpoints toggled(Watch watch) {
    return new Breakpoints(rows, places, events, toggled(watches, watch));
  }

  private static <T> Set<T> toggled(Set<T> set, T member) {
    Set<T> changed = new LinkedHashSet<>(set);
    if (!changed.remove(member)) {
      changed.add(member);
    }
    return changed;
  }

  /** Returns the nearest stop after, or before, a moment. */
  public Optional<LanePosition> next(Debuggee run, Moment from, boolean forwards) {
    Moment.Subject subject = from.subject();
    Overview overview = events.contains(EventType.FINDING) ? run.examined() : run.overview();
    // A lane has events that no world has, such as findings.
    Map<Integer, List<Event>> onLanes = new HashMap<>();
    overview
        .lanes()
        .forEach(
            lane ->
                lane.events().stream()
                    .filter(this::stopsAt)
                    .forEach(
                        event ->
                            onLanes
                                .computeIfAbsent(event.frame(), first -> new ArrayList<>())
                                .add(event)));
    Hit here =
        new Hit(
            overview.indexOf(from.lane()), from.index(), subject == null ? null : subject.name());
    Comparator<Hit> order = forwards ? Hit.IN_ORDER : Hit.IN_ORDER.reversed();
    int direction = forwards ? 1 : -1;
    int last = overview.endless() ? from.frame() + MOST_FRAMES_AHEAD : Limits.LAST_FRAME;
    for (int frame = from.frame();
        frame >= overview.firstFrame() && frame <= last;
        frame += direction) {
      Cancellation.check();
      FrameRecord frameRecord = run.frameRecord(frame, here.lane());
      if (frameRecord.frame() < frame) {
        break;
      }
      boolean sameFrame = frame == from.frame();
      int size = frameRecord.trace().size();
      int edge = forwards ? 0 : size - 1;
      int first = sameFrame ? from.index() + direction : edge;
      Stream<Hit> own =
          IntStream.iterate(
                  first,
                  step ->
                      step >= 0
                          && step < size
                          && !(rows.isEmpty() && places.isEmpty() && watches.isEmpty()),
                  step -> step + direction)
              .filter(
                  step ->
                      stopsAt(frameRecord.trace().step(step))
                          || (step == size - 1 && entersCell(from, frameRecord)))
              .limit(1)
              .mapToObj(step -> new Hit(here.tank(), step, here.lane()));
      Optional<Hit> hit =
          Stream.concat(
                  own,
                  Stream.concat(
                          frameRecord.after().events().stream().filter(this::stopsAt),
                          onLanes.getOrDefault(frame, List.of()).stream())
                      .map(event -> hit(run, overview, event, here)))
              .filter(candidate -> !sameFrame || order.compare(candidate, here) > 0)
              .min(order);
      if (hit.isPresent()) {
        return Optional.of(
            new LanePosition(new Position(frame, hit.get().step()), hit.get().lane()));
      }
    }
    return Optional.empty();
  }

  private boolean stopsAt(Step step) {
    // One frame can hold a search of a hundred million steps.
    Cancellation.check();
    return rows.contains(rowOf(step.line().listing(), step.line().row()))
        || step.subject(Watch.Changes.class)
            .filter(changes -> watches.stream().anyMatch(watch -> watch.stopsAt(changes)))
            .isPresent()
        || step.subject(Place.class)
            .or(() -> step.subject(AboutPlace.class).map(AboutPlace::place))
            .filter(places::contains)
            .isPresent();
  }

  /**
   * An alert stops at the guard that noticed the player, whose steps give the reason, and not at
   * the guards that were told.
   */
  private boolean stopsAt(Event event) {
    return events.contains(event.type())
        && (event.type() != EventType.ALERTED || event.agent().equals(event.details().get("by")));
  }

  private boolean entersCell(Moment from, FrameRecord frameRecord) {
    if (from.watched() < 0) {
      return false;
    }
    Cell now = from.scenario().cellAt(frameRecord.after().tanks().get(from.watched()).body().at());
    return places.contains(now)
        && !now.equals(
            from.scenario().cellAt(frameRecord.before().tanks().get(from.watched()).body().at()));
  }

  private static Hit hit(Debuggee run, Overview overview, Event event, Hit here) {
    int tank = overview.indexOf(event.tank());
    String lane = tank < 0 ? here.lane() : event.tank();
    FrameTrace trace = run.frameRecord(event.frame(), lane).trace();
    return new Hit(
        tank < 0 ? here.tank() : tank, trace.stepOf(event).orElse(trace.size() - 1), lane);
  }
}
