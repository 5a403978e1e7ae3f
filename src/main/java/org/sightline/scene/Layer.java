package org.sightline.scene;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.sightline.world.LayerId;

/** A group of marks that one entry of the legend explains and switches. */
public final class Layer {
  /** The shape of the sample that the legend draws. */
  public enum Glyph {
    SQUARE,
    LINE,
    ARROW,
    RING,
    NONE
  }

  public static final Comparator<Layer> IN_LEGEND_ORDER = Comparator.comparing(Layer::id);

  private final LayerId id;
  private final String label;
  private final Glyph glyph;
  private final Look look;
  private final Role main;
  private final Map<String, Layer> renamed = new HashMap<>();

  /** The {@code look} is that of the layer's main role, and so of its sample. */
  public Layer(LayerId id, String label, Glyph glyph, Look look) {
    this.id = id;
    this.label = label;
    this.glyph = glyph;
    this.look = look;
    main = new Role(this, look);
  }

  public LayerId id() {
    return id;
  }

  public String label() {
    return label;
  }

  public Glyph glyph() {
    return glyph;
  }

  /**
   * Returns this layer under a name that a user has given. One name always gives the same layer, so
   * the legend holds still.
   */
  public synchronized Layer named(String name) {
    return renamed.computeIfAbsent(name, first -> new Layer(id, name, glyph, look));
  }

  /** Returns the layer's main role. */
  public Role role() {
    return main;
  }

  /** Makes another role, which is switched with this layer. */
  public Role role(Look look) {
    return new Role(this, look);
  }
}
