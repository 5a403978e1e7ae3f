package org.sightline.session.work;

/** Something that was set going, and that may not have ended yet. */
public interface Job {
  /** Stands for no job at all. */
  Job NONE = () -> {};

  /** Stops the job from calling anything back. It does no harm to cancel a job that has ended. */
  void cancel();
}
