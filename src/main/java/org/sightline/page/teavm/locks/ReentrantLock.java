package org.sightline.page.teavm.locks;

/** Stands in for the JDK's class. A page has one thread, so the lock is always free. */
public final class ReentrantLock {
  public boolean tryLock() {
    return true;
  }

  public void lock() {}

  public void unlock() {}
}
