package org.sightline.page.map;

import java.util.List;
import java.util.Optional;
import org.sightline.api.Place;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.dom.Tag;
import org.sightline.page.panes.BlockTags;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.PageView;
import org.sightline.scene.Theme;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.session.Session;
import org.sightline.session.debugger.PlayerSteering;
import org.sightline.session.panes.PlaceNames;
import org.sightline.session.panes.Suggestions;
import org.sightline.session.view.DiagramPane;
import org.sightline.session.view.MapPicture;
import org.sightline.world.Direction;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.setting.Settings;

/** The map, and what lies over it. */
public final class MapArea {
  private final PageView page;
  private final Session session;
  private final PageNotices notices;
  private final InPlaceForm form;
  private final MapPointer pointer;
  private final Legend legend;
  private boolean outdated = true;
  private Theme painted = Theme.LIGHT;

  /** Whether the last key went to one of the controls over the diagram. */
  private boolean keysOnDiagram;

  private Point size = new Point(0, 0);

  public MapArea(PageView page, PageNotices notices) {
    this.page = page;
    this.notices = notices;
    session = page.session;
    form = new InPlaceForm(page);
    pointer = new MapPointer(page);
    legend = new Legend(page);
    session.view().outdated().onChange(() -> outdated = true);
    // A diagram's controls are placed as it is drawn, so they need another picture.
    session.picture().controls().onChange(page.loop::request);
  }

  public Tag tag() {
    Place hovered = session.selection().hovered().get();
    return Tag.div(
        "map-area",
        pointer.listeningTo(
            Tag.of("canvas")
                .id("map")
                .with("tabindex", "0")
                .with("role", "application")
                .with("aria-label", "Map. The menu lists the keys that move a pointer on it.")
                .style(Settings.spelling(session.input().shape().get()))
                .whenMade(canvas -> Browser.watchSize(canvas, resized -> page.loop.request()))
                .whenShown(this::paint)),
        Tag.text("p", hovered == null ? "" : PlaceNames.of(hovered)).id("pointer"),
        diagramControls(),
        suggestions(),
        form.tag(),
        notices.tag());
  }

  public Tag steering() {
    return Tag.when(isSteerable(), this::ways);
  }

  public Tag legend() {
    return legend.tag();
  }

  private void paint(Dom canvas) {
    Box bounds = Browser.boundsOf(canvas);
    Dom buttons = Browser.find("#suggestions");
    if (buttons != null) {
      Box covered = Browser.boundsOf(buttons);
      Point origin = bounds.corners().get(0);
      session
          .picture()
          .setCovered(
              List.of(
                  Box.between(
                      covered.corners().get(0).minus(origin),
                      covered.corners().get(2).minus(origin))));
    }
    Point now = new Point(bounds.width(), bounds.height());
    if (!outdated && now.equals(size) && painted == page.theme()) {
      return;
    }
    outdated = false;
    size = now;
    painted = page.theme();
    CanvasSurface surface = new CanvasSurface(canvas);
    List<MapPicture.Pane> panes = session.picture().draw(size.x(), size.y());
    panes.forEach(pane -> surface.paint(pane, page.theme()));
    legend.list(LayerSample.legend(panes.stream().map(MapPicture.Pane::sketch).toList()));
  }

  private Tag suggestions() {
    List<Suggestions.Offered> offered =
        page.isLocked() ? List.of() : session.suggestions().offered().get();
    return Tag.of("div")
        .id("suggestions")
        .add(
            offered.stream()
                .filter(offer -> !(page.isNarrow() && offer.standing()))
                .map(
                    offer ->
                        Tag.button(offer.label(), () -> session.suggestions().accept(offer.id()))
                            .id(offer.id())));
  }

  private Tag diagramControls() {
    return Tag.of("div")
        .id("diagram-controls")
        .on("keydown", event -> keysOnDiagram = true)
        .whenShown(controls -> keepFocusOnDiagram())
        .add(
            session.picture().controls().get().stream()
                .filter(any -> !page.isLocked())
                .map(this::placed));
  }

  /**
   * If the control with the keyboard's focus goes or is disabled, the first control takes the
   * focus.
   */
  private void keepFocusOnDiagram() {
    if (keysOnDiagram && page.tabbed && Browser.focused().matches("body, :disabled")) {
      Optional.ofNullable(Browser.find("#diagram-controls > *")).ifPresent(Dom::focus);
    }
    keysOnDiagram = keysOnDiagram && Browser.focused().closest("#diagram-controls") != null;
  }

  private Tag placed(DiagramPane.Placed placed) {
    Box box = placed.box();
    return placed
        .control()
        .accept(new BlockTags(page))
        .with(
            "style",
            "left:%spx;top:%spx;width:%spx;height:%spx"
                .formatted(
                    (int) box.left(), (int) box.top(), (int) box.width(), (int) box.height()));
  }

  private boolean isSteerable() {
    Scenario scenario = page.scenario();
    return !session.debugger().board().isAside()
        && !page.toolsOpen
        && !page.isLocked()
        && !session.quiz().isOpen().get()
        && (session.selection().selected().filter(Player.class::isInstance).isPresent()
            || scenario.players().stream().anyMatch(player -> player.exit() != null));
  }

  /** W, A, S and D for a finger. */
  private Tag ways() {
    return Tag.of(
            "div",
            way(Direction.WEST, Icon.LEFT),
            way(Direction.NORTH, Icon.UP),
            way(Direction.SOUTH, Icon.DOWN),
            way(Direction.EAST, Icon.RIGHT))
        .id("steering")
        .style("for-fingers");
  }

  private Tag way(Direction way, Icon icon) {
    PlayerSteering.Key key = new PlayerSteering.Key(way, false);
    return Tag.of("button", icon.tag())
        .id("steer-" + Settings.spelling(way))
        .named("Steer " + Settings.spelling(way))
        .with("tabindex", "-1")
        .on(
            "pointerdown",
            event -> {
              event.getCurrentTarget().setPointerCapture(event.getPointerId());
              session.steering().press(key);
            })
        .on("lostpointercapture", event -> session.steering().release(key))
        .on("contextmenu", DomEvent::preventDefault);
  }
}
