package org.sightline.session.work;

/** Short messages and the progress of long work. The front end shows them. */
public interface Notices {
  /** Shows a message for a while, in place of the last; an empty one clears it. */
  void say(String text);

  /** Shows work in progress, with a button that runs {@code cancel}, until it is ended. */
  Progress begin(String what, Runnable cancel);

  /** One piece of long work being shown. */
  interface Progress {
    void update(String what);

    /** Shows what share of the work is done, or with NaN, that this is not known. */
    void update(double share);

    void end();
  }
}
