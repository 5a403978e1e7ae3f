package org.sightline.session.block;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.session.markdown.Element;
import org.sightline.session.markdown.Links;

/**
 * One part of a panel, described once and drawn by each front end. Blocks are made afresh whenever
 * the session changes, and a front end keeps the focus and the scrolling of those that stay.
 */
public sealed interface Block
    permits Block.Text,
        Block.Line,
        Block.Controls,
        Block.Markdown,
        Block.Scrolling,
        Table,
        Diagram,
        Form {
  /** Draws each kind of block. A front end that lacks a kind does not compile. */
  interface Drawer<T> {
    T text(Text text);

    T line(Line line);

    T controls(Controls row);

    T markdown(Markdown markdown);

    T scrolling(Scrolling part);

    T table(Table table);

    T diagram(Diagram diagram);

    T form(Form form);
  }

  <T> T accept(Drawer<T> drawer);

  /**
   * A paragraph. An empty paragraph takes no room.
   *
   * @param id what tests and style sheets find the paragraph by, or empty
   * @param place what is lit on the map while the pointer is on the text
   */
  record Text(String id, String text, Tone tone, @Nullable Place place) implements Block {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.text(this);
    }

    public Text withId(String name) {
      return new Text(name, text, tone, place);
    }

    public Text pointingAt(Place lit) {
      return new Text(id, text, tone, lit);
    }
  }

  /** A line of text that can be pressed. The {@code current} line is marked, and kept in view. */
  record Line(String text, Tone tone, boolean current, Runnable press) implements Block {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.line(this);
    }
  }

  /**
   * A row of buttons and other controls, which wraps if it must.
   *
   * @param stacked whether the controls stand one under another instead, each as wide as the panel
   */
  record Controls(String id, List<Control> controls, boolean stacked) implements Block {
    public Controls(List<Control> controls) {
      this("", controls, false);
    }

    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.controls(this);
    }
  }

  /** Parsed Markdown. A panel that shows it counts the {@code links} among its sources. */
  record Markdown(String id, Element text, Links links) implements Block {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.markdown(this);
    }
  }

  /**
   * Blocks that scroll by themselves, so that those above them stay in view.
   *
   * @param name what a screen reader calls them
   */
  record Scrolling(String id, String name, List<Block> blocks) implements Block {
    @Override
    public <T> T accept(Drawer<T> drawer) {
      return drawer.scrolling(this);
    }
  }

  static Text text(String text) {
    return text(text, Tone.PLAIN);
  }

  static Text text(String text, Tone tone) {
    return new Text("", text, tone, null);
  }

  static Controls controls(Control... controls) {
    return new Controls(List.of(controls));
  }
}
