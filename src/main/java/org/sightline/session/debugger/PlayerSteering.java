package org.sightline.session.debugger;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Headings;
import org.sightline.session.document.Document;
import org.sightline.session.document.Selection;
import org.sightline.session.edit.Driving;
import org.sightline.session.edit.Items;
import org.sightline.session.work.Notices;
import org.sightline.simulation.DoorHistory;
import org.sightline.simulation.Moment;
import org.sightline.simulation.PlayerState;
import org.sightline.simulation.World;
import org.sightline.world.Direction;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.Obstacles;

/**
 * Steers a player from the keyboard. Each change of keys rewrites its route from the frame shown,
 * and a whole drive, up to the next pause, is one edit.
 */
public final class PlayerSteering {
  /** One of W, A, S and D, or an arrow. */
  public record Key(Direction way, boolean arrow) {}

  private final Document document;
  private final Selection selection;
  private final Notices notices;
  private final Debugger debugger;
  private final Playback playback;
  private final Set<Key> held = new HashSet<>();

  /** Arrows that were held when a drive ended, whose repeats must not start stepping. */
  private final Set<Key> spent = new HashSet<>();

  private @Nullable String driven;
  private int writtenAt;

  public PlayerSteering(
      Document document,
      Selection selection,
      Notices notices,
      Debugger debugger,
      Playback playback) {
    this.document = document;
    this.selection = selection;
    this.notices = notices;
    this.debugger = debugger;
    this.playback = playback;
    playback
        .state()
        .listen(
            (before, now) -> {
              if (now != Playback.State.FORWARDS) {
                park();
              }
            });
    document.loaded().onChange(() -> driven = null);
    debugger
        .shown()
        .listen(
            (before, now) -> {
              if (driven != null
                  && (now.frame() > writtenAt + Driving.FRAMES_AHEAD / 2
                      || !doorsOf(now).equals(doorsOf(before)))) {
                steer();
              }
            });
  }

  /** Returns whether the key steered. An arrow that did not steer is free to step. */
  public boolean press(Key key) {
    if (spent.contains(key)) {
      return true;
    }
    Player player =
        steers(key)
            ? Items.playerInHand(document.scenario(), selection.item().get()).orElse(null)
            : null;
    if (player == null) {
      park();
      return false;
    }
    if (driven == null) {
      driven = player.id();
      if (!player.route().isEmpty() && player.exit() == null) {
        notices.say("Steering " + driven + " rewrites its route from here. Undo takes that back.");
      }
    }
    if (held.add(key)) {
      steer();
      playback.playFrames();
      selection.item().set(driven);
    }
    return true;
  }

  public void release(Key key) {
    spent.remove(key);
    if (held.remove(key)) {
      steer();
    }
  }

  /** Ends the drive. Whatever else the user does must find it already in the undo history. */
  public void park() {
    if (driven != null) {
      rewrite((obstacles, player) -> Driving.parked(cut(obstacles, player)));
      document.commit("steer " + driven);
      driven = null;
      spent.addAll(held);
      held.clear();
    }
  }

  /**
   * Ends the drive and forgets every key, since no release is reported once the keyboard has gone
   * elsewhere.
   */
  public void releaseAll() {
    park();
    spent.clear();
  }

  /** WASD always steer. The arrows step, unless a player is selected and the run is playing. */
  private boolean steers(Key key) {
    return !debugger.board().isAside()
        && (!key.arrow()
            || (playback.state().get() == Playback.State.FORWARDS
                && selection.selected().filter(Player.class::isInstance).isPresent()));
  }

  private void steer() {
    List<Direction> ways = held.stream().map(Key::way).distinct().toList();
    int dx = ways.stream().mapToInt(way -> way.dx).sum();
    int dy = ways.stream().mapToInt(way -> way.dy).sum();
    OptionalDouble heading =
        dx == 0 && dy == 0 ? OptionalDouble.empty() : OptionalDouble.of(Headings.of(dx, dy));
    writtenAt = debugger.moment().frame();
    rewrite(
        (obstacles, player) ->
            document.scenario().collide()
                ? Driving.steeredOn(
                    obstacles.apply(writtenAt),
                    cut(obstacles, player),
                    shownState(player).body().at(),
                    heading)
                : Driving.steered(obstacles, player, writtenAt, heading));
  }

  private void rewrite(BiFunction<IntFunction<Obstacles>, Player, Player> change) {
    Scenario scenario = document.scenario();
    if (scenario.item(driven).orElse(null) instanceof Player player) {
      document.preview(scenario.with(change.apply(obstacles(scenario), player)));
    }
  }

  private static DoorHistory doorsOf(Moment moment) {
    return moment.frameRecord().after().doors();
  }

  private IntFunction<Obstacles> obstacles(Scenario scenario) {
    Moment shown = debugger.moment();
    return (shown.scenario().doors().equals(scenario.doors())
            ? doorsOf(shown)
            : World.withoutTanks(scenario).doors())
        .obstacles(scenario);
  }

  private Player cut(IntFunction<Obstacles> obstacles, Player player) {
    int frame = debugger.moment().frame();
    return document.scenario().collide()
        ? Driving.cutAt(player, shownState(player), frame)
        : Driving.cutAt(obstacles, player, frame);
  }

  private PlayerState shownState(Player player) {
    int index =
        debugger.moment().scenario().players().stream()
            .map(Player::id)
            .toList()
            .indexOf(player.id());
    return index < 0
        ? PlayerState.start(player)
        : debugger.moment().frameRecord().after().players().get(index);
  }
}
