package org.sightline.files;

import java.io.StringReader;
import java.util.MissingResourceException;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.sightline.world.format.BadInput;

/** Reads XML with entities off, and says where it is at fault. */
public final class XmlFile {
  /** Makes something of the XML. */
  public interface Reader<T> {
    T read(XMLStreamReader xml) throws XMLStreamException, BadInput;
  }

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
      String cause =
          "this is not sound XML: "
              + String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
      throw e.getLocation() == null
          ? new BadInput(file.name(), cause)
          : new BadInput(
              file.name(), Math.max(1, e.getLocation().getLineNumber()) + skipped, cause);
    } catch (MissingResourceException unworded) {
      // The JDK has no message for a stray character in a document type, and throws this instead.
      throw new BadInput(file.name(), "this is not sound XML: its DOCTYPE is damaged");
    }
  }
}
