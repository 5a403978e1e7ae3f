package org.sightline.course.process.confine;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;

/**
 * The calls into Linux that confinement needs. Each throws {@link IOException} if it is refused.
 */
final class Libc {
  private static final NativeLibrary PROCESS = NativeLibrary.getProcess();

  private Libc() {}

  static int call(String function, Object... arguments) throws IOException {
    int result = PROCESS.getFunction(function).invokeInt(arguments);
    if (result < 0) {
      throw new IOException(function + " failed with error " + Native.getLastError());
    }
    return result;
  }
}
