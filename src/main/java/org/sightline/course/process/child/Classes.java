package org.sightline.course.process.child;

import java.util.Map;
import org.sightline.api.Pathfinder;

/** A student's compiled classes by name. {@code main} names the pathfinder or the behaviour. */
public record Classes(Map<String, byte[]> byName, String main) {
  static final String LOADER = "student";

  /** Returns a loader that loads the classes afresh. Loading runs none of their code. */
  public ClassLoader loader() {
    return new ClassLoader(LOADER, Pathfinder.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = byName.get(name);
        if (code == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length);
      }
    };
  }

  /** Makes an object of the main class, which runs the student's code. */
  Object newMain(ClassLoader loader) throws ReflectiveOperationException {
    var constructor = loader.loadClass(main).getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
