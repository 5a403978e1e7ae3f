package org.sightline.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sightline.scene.Layer;
import org.sightline.session.edit.Items;
import org.sightline.session.markdown.Links;
import org.sightline.session.markdown.Target;
import org.sightline.session.observe.Signal;
import org.sightline.session.panes.SideTabs;
import org.sightline.session.tools.Tool;
import org.sightline.session.view.MapView;
import org.sightline.world.setting.Settings;

/** Finds the control of a session that a link such as {@code sightline:tab/open-list} names. */
public final class ControlLinks implements Links {
  /** Brings a link's result into view. A screen with room for everything needs none of this. */
  public interface Screen {
    default void showPanel() {}

    default void showTools() {}

    default void showMap() {}

    /** Returns what stands in for holding Shift, on a screen that may have no keyboard. */
    default Optional<Runnable> holdShift() {
      return Optional.empty();
    }
  }

  private final Session session;
  private final Signal changed = new Signal();
  private Actions actions;
  private Screen screen = new Screen() {};

  ControlLinks(Session session) {
    this.session = session;
    actions = new Actions(session, (way, opened) -> {});
    List.of(
            session.quiz().compulsory(),
            session.sideTabs().row().map(SideTabs.Row::tabs),
            session.picture().legend(),
            session.tools().shown(),
            session.suggestions().offered())
        .forEach(source -> source.onChange(changed::fire));
    List.of(Action.values()).forEach(action -> actions.enabled(action).onChange(changed::fire));
  }

  /**
   * Makes the links use a front end's actions, which know the neighbouring lessons, and its screen.
   */
  public void connect(Actions ofFrontEnd, Screen shownOn) {
    actions = ofFrontEnd;
    screen = shownOn;
  }

  @Override
  public void onChange(Runnable listener) {
    changed.onChange(listener);
  }

  @Override
  public Optional<Runnable> actionOf(String address) {
    return session.quiz().isCompulsory()
        ? Optional.empty()
        : Target.of(address).flatMap(this::find);
  }

  private Optional<Runnable> find(Target target) {
    String id = target.id();
    return switch (target.kind()) {
      case ACTION -> action(id);
      case KEY -> key(id);
      case TAB -> tab(id);
      case LAYER -> layer(id);
      case TOOL -> tool(tool -> tool.face().id().equals(id));
      case OPTION ->
          tool(tool -> tool.options().stream().anyMatch(option -> option.id().equals(id)));
      case SUGGESTION -> suggestion(id);
    };
  }

  private Optional<Runnable> action(String id) {
    return Stream.of(Action.values())
        .filter(action -> Settings.spelling(action).equals(id) && actions.enabled(action).get())
        .findFirst()
        .map(action -> () -> actions.run(action));
  }

  /** Keys that are held down are no actions, so their links prepare for what the keys would do. */
  private Optional<Runnable> key(String id) {
    return switch (id) {
      case "shift" -> screen.holdShift();
      case "steer" ->
          session.document().scenario().players().isEmpty()
              ? Optional.empty()
              : Optional.of(this::selectPlayer);
      default -> Optional.empty();
    };
  }

  private void selectPlayer() {
    Items.playerInHand(session.document().scenario(), session.selection().item().get())
        .ifPresent(session.edits()::select);
    screen.showMap();
  }

  private Optional<Runnable> tab(String id) {
    return session.sideTabs().row().get().tabs().stream()
        .filter(tab -> tab.id().equals(id))
        .findFirst()
        .map(
            tab ->
                () -> {
                  session.sideTabs().choose(id);
                  screen.showPanel();
                });
  }

  private Optional<Runnable> layer(String id) {
    MapView view = session.view();
    return session.picture().legend().get().stream()
        .map(Layer::id)
        .filter(layer -> Settings.spelling(layer).equals(id))
        .findFirst()
        .map(layer -> () -> view.setShown(layer, view.hiddenLayers().get().contains(layer)));
  }

  private Optional<Runnable> tool(Predicate<Tool> wanted) {
    return session.tools().shown().get().stream()
        .filter(wanted)
        .findFirst()
        .map(
            tool ->
                () -> {
                  screen.showTools();
                  session.tools().pick(tool);
                });
  }

  private Optional<Runnable> suggestion(String id) {
    return session.suggestions().offered().get().stream()
        .filter(offer -> offer.id().equals(id))
        .findFirst()
        .map(offer -> () -> session.suggestions().accept(id));
  }
}
