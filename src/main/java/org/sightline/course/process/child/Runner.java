package org.sightline.course.process.child;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.sightline.course.check.Request;

/**
 * The child JVM: reads requests and writes transcripts. It halts when its input closes, so it never
 * outlives Sightline.
 */
public final class Runner {
  public static final int MEGABYTES = 256;

  private static final long STACK_BYTES = 16 << 20;

  /** Memory that is released when the rest runs out, to leave room for reporting that. */
  private static final List<byte[]> RESERVE = new ArrayList<>(List.of(new byte[8 << 20]));

  private Runner() {}

  public static void main(String[] args) {
    try {
      DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
      DataInputStream requests = new DataInputStream(System.in);
      Classes plain = Protocol.classes(requests);
      Classes reporting = Protocol.classes(requests);
      System.setIn(InputStream.nullInputStream());
      BlockingQueue<Request> inbox = new LinkedBlockingQueue<>();
      new Thread(null, () -> serve(plain, reporting, inbox, out), "student", STACK_BYTES).start();
      while (true) {
        inbox.add(Protocol.request(requests));
      }
    } catch (IOException ignored) {
      // Sightline has finished with this child, or has died.
    } finally {
      halt();
    }
  }

  /** The {@code reporting} classes tell {@link Lines} of each line, which makes them slower. */
  private static void serve(
      Classes plain, Classes reporting, BlockingQueue<Request> inbox, DataOutputStream out) {
    try {
      Classes classes = plain;
      ClassLoader loader = classes.loader();
      while (true) {
        Request request = inbox.take();
        Classes wanted = request.needsLines() ? reporting : plain;
        loader = request.reload() || !wanted.equals(classes) ? wanted.loader() : loader;
        classes = wanted;
        Protocol.write(out, new Attempt(request, loader, classes).run());
        // The code may have interrupted its own thread.
        Thread.interrupted();
      }
    } catch (IOException | InterruptedException ignored) {
      // Sightline sees the output end, and reports that.
    } finally {
      halt();
    }
  }

  static void releaseReserve() {
    RESERVE.clear();
  }

  static void halt() {
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
