package org.sightline.page.twin;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sightline.course.check.Language;
import org.sightline.course.check.Starters;
import org.sightline.page.Page;
import org.sightline.world.format.BadInput;
import org.teavm.jso.browser.AnimationFrameCallback;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * Answers the page's calls to a browser on the JVM, as twin.js has a real browser answer them. The
 * screen is wide, the clock stands still, and storage is empty.
 */
public final class StandInBrowser {
  private static final Queue<AnimationFrameCallback> FRAMES = new ArrayDeque<>();

  /** The Java value that each of TeaVM's opaque strings and arrays stands for. */
  private static final IdentityHashMap<Object, Object> MEANT = new IdentityHashMap<>();

  private static StandInElement body;
  private static StandInElement canvas;
  private static double now;

  private StandInBrowser() {}

  /** Starts the page in an empty document, and returns the body once the page has settled. */
  static StandInElement open(String pageData) {
    FRAMES.clear();
    now = 0;
    body = new StandInElement("body");
    try {
      Page.main(new String[] {pageData});
    } catch (BadInput bad) {
      throw new AssertionError(bad);
    }
    settle();
    return body;
  }

  /** Gives an element an event, and waits for the page to settle. */
  static void fire(String id, String type, Map<String, Object> properties) {
    byId(id).orElseThrow().fire(type, properties);
    settle();
  }

  /** Draws pictures until the page asks for no more. */
  private static void settle() {
    while (!FRAMES.isEmpty()) {
      now += 100;
      FRAMES.remove().onAnimationFrame(now);
    }
  }

  static Optional<StandInElement> byId(String id) {
    return body.all().filter(element -> id.equals(element.attributes.get("id"))).findFirst();
  }

  /** Is called by the JVM, to link one of the native methods that {@link StandInLoader} rewrote. */
  public static CallSite link(MethodHandles.Lookup caller, String name, MethodType type)
      throws ReflectiveOperationException {
    MethodType general =
        MethodType.methodType(Object.class, String.class, Class.class, Object[].class);
    return new ConstantCallSite(
        MethodHandles.insertArguments(
                MethodHandles.lookup().findStatic(StandInBrowser.class, "answer", general),
                0,
                name,
                type.returnType())
            .asCollector(Object[].class, type.parameterCount())
            .asType(type));
  }

  public static Object answer(String name, Class<?> type, Object[] given)
      throws ReflectiveOperationException {
    switch (name) {
      case "requestAnimationFrame" -> FRAMES.add((AnimationFrameCallback) given[0]);
      case "fill" -> mark("fill", given[1]);
      case "stroke" -> mark("stroke", given[1], given[2], given[3]);
      case "write" -> {
        if (given[7] != null) {
          mark("fill", given[7]);
        }
        mark(
            "text",
            given[1],
            given[2],
            (double) given[3] + (int) given[5] * 0.05,
            given[4],
            given[8]);
      }
      case "drawPixels" -> {
        int[] pixels = (int[]) MEANT.remove(given[1]);
        mark("cells", "" + Arrays.hashCode(pixels), given[3], given[4], given[5], given[6]);
      }
      default -> {
        return made(name, type, given);
      }
    }
    return StandInElement.nothing(type);
  }

  private static Object made(String name, Class<?> type, Object[] given)
      throws ReflectiveOperationException {
    return switch (name) {
      case "element" -> new StandInElement((String) given[0]).dom;
      case "textNode" -> new StandInElement("").dom;
      case "find" ->
          (given[0].equals("body") ? Optional.of(body) : byId(((String) given[0]).substring(1)))
              .map(found -> found.dom)
              .orElse(null);
      case "cleared" -> pen(StandInElement.of(given[0]));
      case "starter" -> Starters.of(Language.PYTHON, (boolean) given[0]);
      case "tokensOf" -> ((String) given[0]).length() + " ";
      case "store", "keep" -> true;
      case "copyFromJavaArray" -> standingFor(given[0], new Int32Array(0));
      case "valueOf" -> {
        Constructor<JSString> empty = JSString.class.getDeclaredConstructor();
        empty.setAccessible(true);
        yield standingFor(given[0], empty.newInstance());
      }
      default -> StandInElement.nothing(type);
    };
  }

  private static Object standingFor(Object value, Object token) {
    MEANT.put(token, value);
    return token;
  }

  private static CanvasRenderingContext2D pen(StandInElement cleared) {
    canvas = cleared;
    canvas.marks.clear();
    return StandInElement.proxy(
        CanvasRenderingContext2D.class,
        (self, method, given) -> {
          if (List.of("lineTo", "arc", "rect", "closePath").contains(method.getName())) {
            mark(method.getName(), given == null ? new Object[0] : given);
          }
          return null;
        });
  }

  private static void mark(String kind, Object... parts) {
    canvas.marks.add(
        Stream.of(parts)
            .map(
                // In hundredths of a pixel, rounded at a place where no common fraction lies.
                part ->
                    part instanceof Double number
                        ? "" + (long) Math.floor(100 * number + 0.4637)
                        : "" + MEANT.getOrDefault(part, part))
            .collect(Collectors.joining(" ", kind + " ", "")));
  }
}
