package org.sightline.window.files;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** Offers back the work that crashed windows left, newest first, until one copy is taken. */
record RecoveryOffer(Dialogs dialogs, OpenFile current, Autosave autosave) {
  /** Copies that are neither recovered nor discarded are left for another start. */
  void offer(List<RecoveryCopy> copies, Predicate<Origin> wanted) {
    Deque<RecoveryCopy> queue = new ArrayDeque<>();
    for (RecoveryCopy copy : copies) {
      if (wanted.test(copy.origin())) {
        queue.add(copy);
      } else {
        copy.release();
      }
    }
    next(queue);
  }

  private void next(Deque<RecoveryCopy> queue) {
    RecoveryCopy copy = queue.poll();
    if (copy == null) {
      return;
    }
    dialogs.recovery(
        copy,
        () -> {
          queue.forEach(RecoveryCopy::release);
          recover(copy);
        },
        () -> {
          copy.delete();
          next(queue);
        },
        () -> {
          copy.release();
          next(queue);
        });
  }

  private void recover(RecoveryCopy copy) {
    current.open(
        copy.origin(),
        copy::read,
        () -> {
          current.markUnsaved();
          autosave.adopt(copy);
        },
        copy::release);
  }
}
