package org.sightline.course.process.child;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.shape.Invocation;
import org.sightline.course.check.shape.Invocation.Given;
import org.sightline.course.check.shape.MapForm;

/**
 * Calls a student's method in its own shape, making each argument in the type that the method
 * declares.
 */
final class ShapedCall {
  private final Invocation invocation;
  private final List<Class<?>> types = new ArrayList<>();
  private final Class<?> owner;
  private @Nullable Object instance;

  /** Loads the student's classes, which sets their static fields. */
  ShapedCall(Invocation invocation, Classes classes, ClassLoader loader)
      throws ClassNotFoundException {
    this.invocation = invocation;
    for (String name : new TreeSet<>(classes.byName().keySet())) {
      types.add(loader.loadClass(name));
    }
    owner =
        types.stream()
            .filter(type -> invocation.function().startsWith(type.getSimpleName() + "."))
            .findFirst()
            .orElseThrow();
    Class.forName(owner.getName(), true, loader);
  }

  Class<?> owner() {
    return owner;
  }

  void setStaticFields() throws ReflectiveOperationException {
    for (Given given : invocation.globals()) {
      for (Class<?> type : types) {
        for (Field field :
            LogWriter.fieldsOf(type, true)
                .filter(
                    each ->
                        each.getName().equals(given.name())
                            && !Modifier.isFinal(each.getModifiers()))
                .toList()) {
          field.set(null, valueOf(given, field.getGenericType()));
        }
      }
    }
  }

  /**
   * Calls the method. Returns a log of what it returned and, in case the path is left there, of its
   * object.
   */
  String answer() throws ReflectiveOperationException {
    if (invocation.makesObject()) {
      Constructor<?> constructor =
          taking(invocation.making(), Stream.of(owner.getDeclaredConstructors()));
      instance = constructor.newInstance(arguments(invocation.making(), constructor));
    }
    Method method =
        taking(
            invocation.arguments(),
            Stream.of(owner.getDeclaredMethods())
                .filter(each -> invocation.function().endsWith("." + each.getName())));
    Object returned = method.invoke(instance, arguments(invocation.arguments(), method));
    Lines.stopListening();
    LogWriter log = new LogWriter(Integer.MAX_VALUE);
    log.variable(
        0, "answer", returned instanceof Optional<?> maybe ? maybe.orElse(null) : returned);
    if (returned == null || returned instanceof Boolean) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      LogWriter.fieldsOf(owner, instance == null)
          .forEach(field -> fields.put(field.getName(), LogWriter.read(field, instance)));
      log.variable(0, "self", fields);
    }
    return log.text();
  }

  /** Runs the program's own main, if it has one. */
  void runMain() throws ReflectiveOperationException {
    Optional<Method> main =
        Stream.concat(Stream.of(owner), types.stream())
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(
                method ->
                    method.getName().equals("main")
                        && Modifier.isStatic(method.getModifiers())
                        && method.getParameterCount() == 1)
            .findFirst();
    if (main.isPresent() && main.get().trySetAccessible()) {
      main.get().invoke(null, (Object) new String[0]);
    }
  }

  /** Picks among overloads, which reflection lists in no fixed order. */
  private static <E extends Executable> E taking(List<Given> given, Stream<E> overloads) {
    E chosen =
        overloads
            .filter(each -> each.getParameterCount() == given.size())
            .min(
                Comparator.comparingLong(
                        (E each) ->
                            IntStream.range(0, given.size())
                                .filter(
                                    i ->
                                        each.getParameterTypes()[i].isPrimitive()
                                            != (given.get(i).kind() == Invocation.Kind.LITERAL))
                                .count())
                    .thenComparing(Executable::toString))
            .orElseThrow();
    chosen.setAccessible(true);
    return chosen;
  }

  private @Nullable Object[] arguments(List<Given> given, Executable callee)
      throws ReflectiveOperationException {
    @Nullable Object[] values = new Object[given.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueOf(given.get(i), callee.getParameters()[i].getParameterizedType());
    }
    return values;
  }

  private @Nullable Object valueOf(Given given, Type type) throws ReflectiveOperationException {
    return switch (given.kind()) {
      case MAP ->
          listOf(
              type,
              invocation.form() == MapForm.WALLS ? walls() : invocation.rows(),
              (inner, row) ->
                  inner == String.class
                      ? row.stream()
                          .map(symbol -> symbol.substring(1, 2))
                          .collect(Collectors.joining())
                      : listOf(inner, row, ShapedCall::literal));
      case CELL ->
          cell(
              (Class<?>) type,
              Stream.of(given.text().split(" ", 0)).mapToInt(Integer::parseInt).toArray());
      case LITERAL -> literal(type, given.text());
      default -> null;
    };
  }

  /** Returns the x and the y of each wall. */
  private List<List<String>> walls() {
    List<List<String>> rows = invocation.rows();
    return IntStream.range(0, rows.size())
        .boxed()
        .flatMap(
            y ->
                IntStream.range(0, rows.get(y).size())
                    .filter(x -> rows.get(y).get(x).equals("1"))
                    .mapToObj(x -> List.of("" + x, "" + y)))
        .toList();
  }

  /** Makes an array, or a list, whichever the type is. */
  private static <T> Object listOf(Type type, List<T> items, BiFunction<Type, T, Object> convert) {
    if (type instanceof ParameterizedType list) {
      return items.stream()
          .map(item -> convert.apply(list.getActualTypeArguments()[0], item))
          .collect(Collectors.toCollection(ArrayList::new));
    }
    Class<?> inner = ((Class<?>) type).getComponentType();
    Object array = Array.newInstance(inner, items.size());
    IntStream.range(0, items.size())
        .forEach(index -> Array.set(array, index, convert.apply(inner, items.get(index))));
    return array;
  }

  private static Object literal(Type type, String written) {
    if (written.startsWith("'")) {
      return type == String.class ? written.substring(1, 2) : (Object) written.charAt(1);
    }
    if (type == boolean.class || type == Boolean.class) {
      return Boolean.valueOf(written);
    }
    return type == byte.class ? (Object) Byte.valueOf(written) : (Object) Integer.valueOf(written);
  }

  /** Makes a cell with the constructor's first two ints, and leaves its other arguments blank. */
  private Object cell(Class<?> type, int[] pair) throws ReflectiveOperationException {
    if (type.isArray()) {
      return pair;
    }
    Constructor<?> constructor =
        Stream.of(type.getDeclaredConstructors())
            .filter(
                each -> Collections.frequency(List.of(each.getParameterTypes()), int.class) >= 2)
            .min(
                Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                    .thenComparing(Constructor::toString))
            .orElseThrow();
    constructor.setAccessible(true);
    List<@Nullable Object> values = new ArrayList<>();
    int given = 0;
    for (Class<?> parameter : constructor.getParameterTypes()) {
      Object blank =
          parameter.isInstance(instance) ? instance : Array.get(Array.newInstance(parameter, 1), 0);
      values.add(parameter == int.class && given < 2 ? (Object) pair[given++] : blank);
    }
    return constructor.newInstance(values.toArray());
  }
}
