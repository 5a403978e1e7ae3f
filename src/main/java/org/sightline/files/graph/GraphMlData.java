package org.sightline.files.graph;

import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/** The data of one element of GraphML: values by the names of their keys, and yEd's drawing. */
final class GraphMlData {
  private final Map<String, String> values = new HashMap<>(4);
  private @Nullable Point drawnAt;
  private @Nullable Way arrows;

  /** Returns the element's values, by their names in small letters. */
  Map<String, String> values() {
    return values;
  }

  /** The centre of a node that yEd has drawn. Its y runs downwards, as Sightline's does. */
  @Nullable Point drawnAt() {
    return drawnAt;
  }

  /** The way that yEd has drawn an edge's arrows. */
  @Nullable Way arrows() {
    return arrows;
  }

  void put(String name, String value) {
    if (!value.isBlank()) {
      values.put(name, StringUtils.normalizeSpace(value));
    }
  }

  /** Reads from the start of a {@code data} or {@code default} element to its end. */
  void read(XMLStreamReader xml, String name) throws XMLStreamException {
    StringBuilder own = new StringBuilder();
    StringBuilder label = new StringBuilder(0);
    int labelDepth = -1;
    for (int depth = 1; depth > 0; ) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        depth++;
        switch (xml.getLocalName()) {
          case "NodeLabel", "EdgeLabel", "Label.Text" -> labelDepth = depth;
          case "Label" -> addLabel(attribute(xml, "Text"));
          case "Geometry" -> place(xml, "x", "y", "width", "height");
          case "RectD" -> place(xml, "X", "Y", "Width", "Height");
          case "Arrows" -> arrows = way(attribute(xml, "source"), attribute(xml, "target"));
          default -> {}
        }
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        if (depth-- == labelDepth) {
          addLabel(label.toString());
          label.setLength(0);
          labelDepth = -1;
        }
      } else if (xml.isCharacters() && (depth == 1 || depth == labelDepth)) {
        (depth == 1 ? own : label).append(xml.getText());
      }
    }
    put(name, own.toString());
  }

  /** Adds one of yEd's labels. The first is "label", and the others are "label 2" and so on. */
  private void addLabel(String text) {
    for (int number = 1; number <= 9; number++) {
      String name = number == 1 ? "label" : "label " + number;
      if (!values.containsKey(name)) {
        put(name, text.startsWith("<html>") ? text.replaceAll("<[^<>]*+>", " ") : text);
        return;
      }
    }
  }

  private void place(XMLStreamReader xml, String x, String y, String width, String height) {
    Point corner = GraphBuilder.point(attribute(xml, x), attribute(xml, y));
    Point size = GraphBuilder.point(attribute(xml, width), attribute(xml, height));
    if (drawnAt == null && corner != null) {
      drawnAt = size == null ? corner : corner.plus(size.times(0.5));
    }
  }

  private static Way way(String source, String target) {
    boolean atSource = !source.isEmpty() && !source.equals("none");
    boolean atTarget = !target.isEmpty() && !target.equals("none");
    return atSource == atTarget ? Way.BOTH : atTarget ? Way.FORWARD : Way.BACK;
  }

  static String attribute(XMLStreamReader xml, String name) {
    return StringUtils.defaultString(xml.getAttributeValue(null, name));
  }
}
