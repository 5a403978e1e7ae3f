package org.sightline.files.tiled;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.files.XmlFile;
import org.sightline.world.Cancellation;
import org.sightline.world.format.BadInput;

/** Reads Tiled's XML. */
public final class Tmx {
  private static final int MOST_ELEMENTS = 1_000_000;

  private Tmx() {}

  public static TiledNode parse(TextFile text) throws BadInput {
    XmlFile file = new XmlFile(text);
    return file.read(xml -> tree(xml, file));
  }

  private static TiledNode tree(XMLStreamReader xml, XmlFile source)
      throws XMLStreamException, BadInput {
    String file = source.name();
    Deque<TiledNode> open =
        new ArrayDeque<>(List.of(TiledNode.of("file", cause -> new BadInput(file, cause))));
    for (int elements = 0; xml.hasNext(); ) {
      int event = xml.next();
      TiledNode parent = open.getFirst();
      if (event == XMLStreamConstants.START_ELEMENT) {
        Cancellation.check();
        int line = source.lineOf(xml);
        TiledNode node = TiledNode.of(xml.getLocalName(), cause -> new BadInput(file, line, cause));
        IntStream.range(0, xml.getAttributeCount())
            .forEach(
                i -> node.values().put(xml.getAttributeLocalName(i), xml.getAttributeValue(i)));
        open.push(node);
        // An element for each tile is kept as the CSV that says the same, in far less memory.
        if (node.kind().equals("tile") && List.of("data", "chunk").contains(parent.kind())) {
          parent.text().append(node.has("gid") ? node.get("gid") : "0").append(',');
        } else if (++elements > MOST_ELEMENTS || open.size() > JsonFile.DEEPEST) {
          throw node.fault(
              "the limit is " + MOST_ELEMENTS + " elements, nested " + JsonFile.DEEPEST + " deep");
        } else {
          parent.children().add(node);
        }
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        open.pop();
      } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        parent.text().append(xml.getText());
      }
    }
    return open.getLast().children().get(0);
  }
}
