package killgate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** An element of a POM. One that is missing is empty. */
final class Xml {
    private final Element element;

    private Xml(Element element) {
        this.element = element;
    }

    static Xml read(Path file) throws Exception {
        return new Xml(DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement());
    }

    String name() {
        return element.getTagName();
    }

    String text() {
        return element == null ? "" : element.getTextContent().strip();
    }

    List<Xml> children() {
        List<Xml> children = new ArrayList<>();
        for (Node node = element == null ? null : element.getFirstChild();
                node != null;
                node = node.getNextSibling()) {
            if (node instanceof Element) children.add(new Xml((Element) node));
        }
        return children;
    }

    Xml at(String... names) {
        Xml found = this;
        for (String name : names) {
            found = found.children().stream()
                    .filter(child -> child.name().equals(name))
                    .findFirst()
                    .orElse(new Xml(null));
        }
        return found;
    }

    /** Maven takes a list as elements, or as text with commas. */
    List<String> items() {
        List<String> items = new ArrayList<>();
        for (Xml child : children().isEmpty() ? List.of(this) : children()) {
            for (String item : child.text().split(","))
                if (!item.isBlank()) items.add(item.strip());
        }
        return items;
    }

    Map<String, String> dictionary() {
        Map<String, String> texts = new LinkedHashMap<>();
        for (Xml child : children()) {
            if (child.name().equals("property"))
                texts.put(child.at("name").text(), child.at("value").text());
            else texts.put(child.name(), child.text());
        }
        return texts;
    }
}
