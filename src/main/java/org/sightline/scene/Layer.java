package org.sightline.scene;

import java.util.Comparator;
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
  private final Role main;

  /** The {@code look} is that of the layer's main role, and so of its sample. */
  public Layer(LayerId id, String label, Glyph glyph, Look look) {
    this.id = id;
    this.label = label;
    this.glyph = glyph;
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

  /** Returns the layer's main role. */
  public Role role() {
    return main;
  }

  /** Makes another role, which is switched with this layer. */
  public Role role(Look look) {
    return new Role(this, look);
  }
}
