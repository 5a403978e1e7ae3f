package org.sightline.page.shell;

import org.sightline.page.dom.Tag;

/** The page's icons, as SVG outlines on a square of 24 by 24. */
public enum Icon {
  PLAY("M8 5v14l11-7z"),
  REWIND("M16 5v14L5 12z"),
  PAUSE("M8 5v14M16 5v14"),
  START("M6 5v14M18 6v12l-8-6z"),
  END("M18 5v14M6 6v12l8-6z"),
  LEFT("M15 5l-7 7 7 7"),
  RIGHT("M9 5l7 7-7 7"),
  UP("M5 15l7-7 7 7"),
  DOWN("M5 9l7 7 7-7"),
  FAR_LEFT("M12 6l-6 6 6 6M19 6l-6 6 6 6"),
  FAR_RIGHT("M12 6l6 6-6 6M5 6l6 6-6 6"),
  UNDO("M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3"),
  REDO("M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3"),
  PLUS("M12 5v14M5 12h14"),
  MINUS("M5 12h14"),
  FIT("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
  MENU("M4 6h16M4 12h16M4 18h16"),
  GALLERY("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"),
  PRESENT("M3 4h18v12H3zM12 16v4M8 20h8"),
  CLOSE("M6 6l12 12M18 6L6 18");

  private final String outline;

  Icon(String outline) {
    this.outline = outline;
  }

  public Tag tag() {
    return Tag.of("svg", Tag.of("path").with("d", outline))
        .with("viewBox", "0 0 24 24")
        .with("aria-hidden", "true");
  }
}
