package org.sightline.course.process.confine;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A filter of Linux's system calls, which refuses what {@link Landlock} does not govern. */
final class Seccomp {
  private static final int NONE = -1;

  /** The system calls that are refused, each with its number on Intel and on Arm. */
  private enum Refused {
    // The network.
    SOCKET(41, 198),
    CONNECT(42, 203),
    BIND(49, 200),
    SENDTO(44, 206),
    SENDMSG(46, 211),
    SENDMMSG(307, 269),
    IO_URING_SETUP(425, 425),
    // Other programs.
    FORK(57, NONE),
    VFORK(58, NONE),
    KILL(62, 129),
    TKILL(200, 130),
    SIGQUEUEINFO(129, 138),
    TGSIGQUEUEINFO(297, 240),
    PIDFD_OPEN(434, 434),
    PIDFD_SEND_SIGNAL(424, 424),
    PTRACE(101, 117),
    UNSHARE(272, 97),
    SETNS(308, 268),
    // What programs share outside the file system.
    SHMGET(29, 194),
    SHMAT(30, 196),
    MSGGET(68, 186),
    SEMGET(64, 190),
    MQ_OPEN(240, 180),
    ADD_KEY(248, 217),
    REQUEST_KEY(249, 218),
    KEYCTL(250, 219),
    // A file's permissions, owner, times, attributes and length.
    CHMOD(90, NONE),
    FCHMOD(91, 52),
    FCHMODAT(268, 53),
    FCHMODAT2(452, 452),
    CHOWN(92, NONE),
    FCHOWN(93, 55),
    LCHOWN(94, NONE),
    FCHOWNAT(260, 54),
    UTIME(132, NONE),
    UTIMES(235, NONE),
    FUTIMESAT(261, NONE),
    UTIMENSAT(280, 88),
    SETXATTR(188, 5),
    LSETXATTR(189, 6),
    FSETXATTR(190, 7),
    SETXATTRAT(463, 463),
    REMOVEXATTR(197, 14),
    LREMOVEXATTR(198, 15),
    FREMOVEXATTR(199, 16),
    REMOVEXATTRAT(466, 466),
    TRUNCATE(76, 45);

    private final int number;

    Refused(int intel, int arm) {
      number = Platform.isARM() ? arm : intel;
    }
  }

  private static final int PROCESSOR = Platform.isARM() ? 0xC00000B7 : 0xC000003E;
  private static final int CLONE = Platform.isARM() ? 220 : 56;
  private static final int TGKILL = Platform.isARM() ? 131 : 234;
  private static final int CLONE3 = 435;
  private static final int CLONE_THREAD = 0x10000;

  /** The bit that is set in the numbers of Intel's second, 32-bit table of calls. */
  private static final int X32 = 0x40000000;

  // The instructions of the filter's language, and the places that it can load.
  private static final int LOAD = 0x20;
  private static final int IF_EQUAL = 0x15;
  private static final int IF_ANY_BIT = 0x45;
  private static final int RETURN = 0x06;
  private static final int NUMBER_OF_CALL = 0;
  private static final int PROCESSOR_OF_CALL = 4;
  private static final int FIRST_ARGUMENT = 16;

  private static final int ALLOW = 0x7FFF0000;
  private static final int ACCESS_DENIED = 0x50000 | 13;
  private static final int NO_SUCH_CALL = 0x50000 | 38;
  private static final long PR_SET_SECCOMP = 22;
  private static final long MODE_FILTER = 2;

  private final ByteBuffer filter = ByteBuffer.allocateDirect(4096).order(ByteOrder.nativeOrder());

  private Seccomp() {}

  static void restrict() throws IOException {
    Seccomp seccomp = new Seccomp();
    seccomp.write(Libc.call("getpid"));
    long[] program = {
      seccomp.filter.position() / Long.BYTES,
      Pointer.nativeValue(Native.getDirectBufferPointer(seccomp.filter))
    };
    try {
      Libc.call("prctl", PR_SET_SECCOMP, MODE_FILTER, program, 0L, 0L);
    } finally {
      Reference.reachabilityFence(seccomp);
    }
  }

  private void write(int ownProcess) {
    add(LOAD, 0, 0, PROCESSOR_OF_CALL);
    add(IF_EQUAL, 1, 0, PROCESSOR);
    add(RETURN, 0, 0, NO_SUCH_CALL);
    add(LOAD, 0, 0, NUMBER_OF_CALL);
    answer(IF_ANY_BIT, X32, NO_SUCH_CALL);
    for (Refused call : Refused.values()) {
      answer(IF_EQUAL, call.number, ACCESS_DENIED);
    }
    // A filter cannot read clone3's flags. Told that there is no such call, the C library uses
    // clone.
    answer(IF_EQUAL, CLONE3, NO_SUCH_CALL);
    allowOnly(CLONE, IF_ANY_BIT, CLONE_THREAD);
    allowOnly(TGKILL, IF_EQUAL, ownProcess);
    add(RETURN, 0, 0, ALLOW);
  }

  private void answer(int test, int value, int answer) {
    add(test, 0, 1, value);
    add(RETURN, 0, 0, answer);
  }

  /** Allows a call only if its first argument passes the test. */
  private void allowOnly(int call, int test, int value) {
    add(IF_EQUAL, 0, 4, call);
    add(LOAD, 0, 0, FIRST_ARGUMENT);
    answer(test, value, ALLOW);
    add(RETURN, 0, 0, ACCESS_DENIED);
  }

  private void add(int instruction, int skipIfTrue, int skipIfFalse, int value) {
    filter
        .putShort((short) instruction)
        .put((byte) skipIfTrue)
        .put((byte) skipIfFalse)
        .putInt(value);
  }
}
