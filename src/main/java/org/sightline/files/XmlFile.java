package org.sightline.files;

import java.io.StringReader;
import java.util.MissingResourceException;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.Strings;
import org.sightline.world.format.BadInput;

/** Reads XML with entities switched off, and reports the line of any fault. */
public final class XmlFile {
  /** Makes something of the XML. */
  public interface Reader<T> {
    T read(XMLStreamReader xml) throws XMLStreamException, BadInput;
  }

  private static final String NOT_XML = "this is not sound XML: ";

  private final TextFile file;
  private final String text;
  private final int skipped;

  public XmlFile(TextFile file) {
    this.file = file;
    // XML allows nothing before its declaration, but people's files have blank lines there.
    text = file.text().stripLeading();
    skipped =
        (int) (file.text().substring(0, file.text().length() - text.length()) + ".").lines().count()
            - 1;
  }

  public String name() {
    return file.name();
  }

  public int lineOf(XMLStreamReader xml) {
    return xml.getLocation().getLineNumber() + skipped;
  }

  public <T> T read(Reader<T> reader) throws BadInput {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    try {
      return reader.read(factory.createXMLStreamReader(new StringReader(text)));
    } catch (XMLStreamException e) {
      Location place = e.getLocation();
      if (place == null) {
        throw new BadInput(file.name(), NOT_XML + e.getMessage());
      }
      // The exception writes the place before its cause, and our message gives the place itself.
      String heading = new XMLStreamException("", place).getMessage();
      throw new BadInput(
          file.name(),
          Math.max(1, place.getLineNumber()) + skipped,
          NOT_XML + Strings.CS.removeStart(e.getMessage(), heading));
    } catch (MissingResourceException unworded) {
      // The JDK has no message for a stray character in a document type, and throws this instead.
      throw new BadInput(file.name(), NOT_XML + "its DOCTYPE is damaged");
    }
  }
}
