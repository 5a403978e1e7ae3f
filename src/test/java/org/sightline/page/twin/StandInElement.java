package org.sightline.page.twin;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.page.dom.Dom;
import org.sightline.page.dom.DomEvent;

/** An element or a text node on the JVM. It does what twin.js has a browser's elements do. */
final class StandInElement implements InvocationHandler {
  final Dom dom = proxy(Dom.class, this);
  final Map<String, String> attributes = new HashMap<>();

  /** What has been drawn on a canvas since it was cleared. */
  final List<String> marks = new ArrayList<>();

  private final String name;
  private final List<StandInElement> children = new ArrayList<>();
  private final Map<String, DomEvent.Listener> listeners = new HashMap<>();
  private StandInElement parent;
  private String text = "";
  private String value = "";

  StandInElement(String name) {
    this.name = name;
  }

  static StandInElement of(Object dom) {
    return (StandInElement) Proxy.getInvocationHandler(dom);
  }

  static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  /** Returns an object whose getters give these properties, and nothing for any other. */
  private static <T> T withProperties(Class<T> type, Map<String, Object> properties) {
    return proxy(
        type,
        (self, getter, none) ->
            properties.getOrDefault(
                StringUtils.uncapitalize(getter.getName().replaceFirst("^(get|is)", "")),
                nothing(getter.getReturnType())));
  }

  /** Returns what a method of this type gives when the browser has nothing to say. */
  static Object nothing(Class<?> type) {
    return Map.<Class<?>, Object>of(
            String.class, "", boolean.class, false, int.class, 0, double.class, 0.0)
        .get(type);
  }

  @Override
  public Object invoke(Object self, Method method, Object[] given) {
    switch (method.getName()) {
      case "setAttribute" -> attributes.put((String) given[0], (String) given[1]);
      case "removeAttribute" -> attributes.remove((String) given[0]);
      case "addEventListener" -> listeners.put((String) given[0], (DomEvent.Listener) given[1]);
      case "setData" -> text = (String) given[0];
      case "setValue" -> value = (String) given[0];
      case "remove" -> parent.children.remove(this);
      case "appendChild" -> {
        children.add(of(given[0]));
        of(given[0]).parent = this;
      }
      case "replaceWith" -> {
        parent.children.set(parent.children.indexOf(this), of(given[0]));
        of(given[0]).parent = parent;
      }
      case "getValue" -> {
        return value;
      }
      case "closest" -> {
        return dom;
      }
      case "getBoundingClientRect" -> {
        return withProperties(
            Dom.Bounds.class,
            name.equals("canvas") ? Map.of("right", 900.0, "bottom", 600.0) : Map.of());
      }
      default -> {}
    }
    return nothing(method.getReturnType());
  }

  /** Returns this element and all within it, in the document's order. */
  Stream<StandInElement> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(StandInElement::all));
  }

  void fire(String type, Map<String, Object> properties) {
    value = (String) properties.getOrDefault("value", value);
    Map<String, Object> event = new HashMap<>(properties);
    event.putAll(Map.of("target", dom, "currentTarget", dom));
    listeners.get(type).handle(withProperties(DomEvent.class, event));
  }

  /** Returns the text within this element as a reader sees it, with a line for each block. */
  String text() {
    if (name.equals("select")) {
      return children.stream()
          .filter(option -> value.equals(option.attributes.get("value")))
          .map(option -> "[" + option.text() + " ▾] ")
          .collect(Collectors.joining());
    }
    String inside = children.stream().map(StandInElement::text).collect(Collectors.joining());
    return switch (name) {
      case "" -> text;
      case "input", "textarea" -> "[" + value + "] ";
      case "button" -> "<" + inside.replace('\n', ' ') + "> ";
      case "td", "th", "span", "b" -> inside + " | ";
      case "i", "strong", "em", "code", "a", "label" -> inside;
      default -> "\n" + inside + "\n";
    };
  }

  /** Returns what this element itself shows: its text, its field's value or its marks. */
  List<String> shown() {
    return switch (name) {
      case "" -> text.isEmpty() ? List.of() : List.of(text);
      case "input", "textarea", "select" ->
          value.isEmpty() ? List.of() : List.of("[" + value + "]");
      default -> marks;
    };
  }
}
